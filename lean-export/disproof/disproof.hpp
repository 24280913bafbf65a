// A counterexample as a Lean proof that its theorem is false, in the form that Prove2Me takes.
#pragma once

#include <string>

#include "checker/language/claim.hpp"
#include "checker/language/theorem.hpp"
#include "lean-export/prove2me.hpp"

namespace advocate::lean {

inline constexpr const char* disproofTheorem = solutionName;

/// One file, which imports only Definitions and Mathlib. The counterexample must be one under the
/// default rules. Throws `language::Unsupported` if no proof can be written.
std::string disproof(const language::Theorem& theorem, const language::Claim& claim,
                     const language::Assignment& counterexample);

/// A disproof, below a comment for each thing in it that Prove2Me may refuse.
std::string withWarnings(const std::string& text);

}  // namespace advocate::lean
