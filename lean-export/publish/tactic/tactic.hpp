// Advocate.lean, which gives Lean the tactic `advocate` and the command `#advocate_eval`.
#pragma once

#include <string>

namespace advocate::lean {

std::string tacticText();

/// What that file sends with each request. It changes whenever the file does.
std::string tacticFingerprint();

}  // namespace advocate::lean
