// `check --workspace`: verdicts are about the user's definitions only if Lean finds them to be
// ours.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/language/theorem.hpp"
#include "cli/command.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"

namespace advocate::cli {

class Vouching {
 public:
  /// Cross-checks the definitions in the folder, unless that is empty.
  Vouching(const std::string& workspace, const Stop& stop);

  /// Says which definitions the verdicts are about.
  [[nodiscard]] const std::string& note() const { return note_; }
  [[nodiscard]] Exit exit() const { return exit_; }

  /// The theorem, made unsupported if it speaks of a game with a definition that did not pass. The
  /// definitions of a game rest on each other, so one that fails puts them all in doubt.
  [[nodiscard]] claims::Theorem screened(claims::Theorem theorem) const;

 private:
  std::string note_;
  Exit exit_ = Exit::success;
  std::optional<lean::Finding> failedWall_;
  std::optional<lean::Finding> failedSigma_;
};

}  // namespace advocate::cli
