// `check --disproof`: a Lean file for each refuted theorem, which Lean checks if there is a
// workspace or if Lean has read the theorem.
#pragma once

#include "cli/check/checked.hpp"
#include "cli/outputs.hpp"
#include "lean-export/certify/kernel.hpp"

namespace advocate::cli {

std::string disproofFile(const std::string& folder, const std::string& stem);

class Disproofs {
 public:
  /// Either may be empty. With `checksAll`, Lean checks each file even without a workspace.
  Disproofs(std::string folder, std::string workspace, bool checksAll = false)
      : folder_(std::move(folder)),
        checksAll_(checksAll || !workspace.empty()),
        kernel_(std::move(workspace)) {}

  /// Nothing, unless there is a folder and the theorem is refuted. Throws `InputError` if the file
  /// cannot be written.
  std::optional<LeanFile> write(const Checked& checked, const Rules& rules, const std::string& stem,
                                const Outputs& outputs, const Stop& stop);

 private:
  std::string folder_;
  bool checksAll_;
  lean::Kernel kernel_;
};

}  // namespace advocate::cli
