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
  std::optional<engines::Lemma::Source> source;  ///< Of a lemma.
};

/// The places of the premises that a question without a model needs. The user's own theorems are
/// among them only where they have to be.
Places premisesNeeded(Question& question, std::span<const Premise> premises);

/// Some few instances that are enough, and easy for Lean. They are of the premises that are needed,
/// and of any other that is no theorem of the user's.
std::vector<engines::Citation> citationsNeeded(Question& question, const Origins& origins,
                                               std::span<const Premise> premises,
                                               const Places& needed);

}  // namespace advocate::smt
