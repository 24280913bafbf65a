// The prover's plan as Lean tactics: the same induction, and in each case the same instances.
#pragma once

#include <functional>

#include "checker/engines/proof.hpp"
#include "lean-export/certify/theorem_file.hpp"

namespace advocate::lean {

/// The name under which the file has one of the user's theorems.
using NameOfLemma = std::function<std::string(const engines::Lemma&)>;

/// The proof must have a plan. If that has no cases, the tactics have no instances to go by.
Script scriptFollowing(const engines::Proof& proof, const language::Theorem& theorem,
                       const NameOfLemma& nameOf);

}  // namespace advocate::lean
