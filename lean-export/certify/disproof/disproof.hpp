// A counterexample as a Lean proof that its theorem is false, in the form that Prove2Me takes.
#pragma once

#include "checker/language/claim.hpp"
#include "lean-export/certify/submission.hpp"
#include "lean-export/certify/theorem_file.hpp"

namespace advocate::lean {

/// A claim of some theorem, with its counterexample or its witness, or with no values at all.
struct Evidence {
  const language::Claim& claim;
  const language::Assignment& values;
};

/// Shows by computing, in the namespace `Disproof`, that the theorem has this truth value under the
/// default rules. Throws `language::Unsupported` if no script can be written.
Script byComputing(const language::Theorem& theorem, const Evidence& evidence, bool truth);

/// One file. Throws as `byComputing` does.
std::string disproof(const language::Theorem& theorem, const Evidence& counterexample);

/// The text, below a comment for each thing in it that Prove2Me may refuse.
std::string withWarnings(const std::string& text, Submission kind = Submission::disproof);

}  // namespace advocate::lean
