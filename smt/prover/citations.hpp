// What a proof by Z3 has used, in terms that a person or Lean can follow.
#pragma once

#include "smt/prover/question.hpp"

namespace advocate::smt {

/// A lemma, a hypothesis or the induction hypothesis, as a formula.
struct Premise {
  engines::Citation::Of of;
  std::size_t index;        ///< As in a `Citation`.
  std::vector<Link> links;  ///< Those of its statement.
  Node formula;
  std::optional<engines::Lemma::Source> source;  ///< Of a lemma.
};

/// The places of the premises in the unsat core of a refuted question. The user's own theorems are
/// among them only where they have to be.
Places premisesNeeded(Question& question, std::span<const Premise> premises);

/// A minimal core of instances, chosen to be easy for Lean. Of the user's theorems, it has only
/// those that are `needed`.
std::vector<engines::Citation> citationsNeeded(Question& question, const Origins& origins,
                                               std::span<const Premise> premises,
                                               const Places& needed);

}  // namespace advocate::smt
