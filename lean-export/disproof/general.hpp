// The disproof of a theorem that Lean has read.
#pragma once

#include <string>

#include "checker/language/claim.hpp"
#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// The claim is `peel`'s if `isPeeled`, and otherwise that of `narrow` and `normalise`. Nothing is
/// evaluated here, so only Lean can tell whether the text is a proof. Throws
/// `language::Unsupported` if the statement cannot be repeated in another file.
std::string generalDisproof(const language::Theorem& theorem, const language::Claim& claim,
                            const language::Assignment& counterexample, bool isPeeled);

}  // namespace advocate::lean
