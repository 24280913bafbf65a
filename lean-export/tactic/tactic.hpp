// Advocate.lean, which gives Lean the tactic `advocate` and the command `#advocate_eval`.
#pragma once

#include <string>

namespace advocate::lean {

std::string tacticText();

/// Whether the file is absent, or is one that some version of this program wrote.
bool mayBeReplacedByTactic(const std::string& file);

/// What that file sends with each request. It changes whenever the file does.
std::string tacticFingerprint();

}  // namespace advocate::lean
