// `check --proof`: a Lean file for each proved theorem, which is written only once Lean accepts it.
#pragma once

#include "cli/check/checked.hpp"
#include "cli/outputs.hpp"
#include "lean-export/certify/kernel.hpp"
#include "lean-export/certify/proof/proof_book.hpp"

namespace advocate::cli {

std::string proofFile(const std::string& folder, const std::string& stem);

class Proofs {
 public:
  /// Either may be empty.
  Proofs(std::string folder, std::string workspace)
      : folder_(std::move(folder)), kernel_(std::move(workspace)) {}

  /// Nothing, unless there is a folder and the theorem is proved or has an older file. Throws
  /// `InputError` if the file cannot be written.
  std::optional<LeanFile> write(const Checked& checked, const Rules& rules, const std::string& stem,
                                const Outputs& outputs, const Stop& stop);

 private:
  /// The text that Lean accepts. Throws `language::Unsupported` with the reason if there is none.
  std::string accepted(const Checked& checked, const std::string& stem, const Stop& stop);

  std::string folder_;
  lean::Kernel kernel_;
  lean::ProofBook book_;
};

}  // namespace advocate::cli
