// What a proof by Z3 has used, in terms that a person or Lean can follow.
#pragma once

#include "checker/engines/proof.hpp"
#include "smt/prover/question.hpp"

namespace advocate::smt {

/// Something known, as a formula.
struct Premise {
  engines::Citation::Of of;
  std::size_t index;        ///< As in an `Citation`.
  std::vector<Link> links;  ///< Those of its statement.
  Node formula;
};

/// The places of the premises that a question without a model needs. It does without the earlier
/// ones where it can, among the first `tries`.
std::vector<std::size_t> premisesNeeded(Question& question, std::size_t premises, std::size_t tries);

/// A set of their instances that is enough, and of which none can be left out.
std::vector<engines::Citation> instancesNeeded(Question& question, const Origins& origins,
                                               std::span<const Premise> premises,
                                               const std::vector<std::size_t>& needed);

}  // namespace advocate::smt
