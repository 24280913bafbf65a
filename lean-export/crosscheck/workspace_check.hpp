// `check --workspace`: verdicts are about the user's definitions only if Lean finds them to be
// ours.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/language/theorem.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"

namespace advocate::lean {

class WorkspaceCheck {
 public:
  /// Cross-checks the definitions in the folder, unless that is empty.
  WorkspaceCheck(const std::string& workspace, const Stop& stop);

  /// Says which definitions the verdicts are about.
  [[nodiscard]] const std::string& note() const { return note_; }
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  /// The theorem, made unsupported if it speaks of a game with a definition that did not pass. The
  /// definitions of a game rest on each other, so one that fails puts them all in doubt.
  [[nodiscard]] language::Theorem screened(language::Theorem theorem) const;

 private:
  std::string note_;
  std::vector<Finding> findings_;
};

}  // namespace advocate::lean
