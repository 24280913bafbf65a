// `check --disproof`: a Lean file for each refuted theorem, which Lean checks if there is a
// workspace or if Lean has read the theorem.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "cli/check/checked.hpp"
#include "cli/outputs.hpp"
#include "lean-export/reading/project.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::cli {

std::string disproofFile(const std::string& folder, const std::string& stem);

class Disproofs {
 public:
  /// Either may be empty.
  Disproofs(std::string folder, std::string workspace)
      : folder_(std::move(folder)), workspaceFolder_(std::move(workspace)) {}

  /// Nothing, unless there is a folder and the theorem is refuted. Throws `InputError` if the file
  /// cannot be written.
  std::optional<Disproof> write(const Checked& checked, const Rules& rules, const std::string& stem,
                                const Outputs& outputs, const Stop& stop);

 private:
  /// Why Lean has not accepted the text, if it has not.
  std::optional<std::string> objectionTo(const std::string& text, const language::Theorem& theorem,
                                         const Stop& stop);
  lean::Workspace& workspaceFor(const language::Theorem& theorem, const Stop& stop);

  std::string folder_;
  std::string workspaceFolder_;
  std::optional<lean::Workspace> workspace_;
  std::map<lean::Project, lean::Workspace> projects_;  ///< For the theorems that Lean has read.
};

}  // namespace advocate::cli
