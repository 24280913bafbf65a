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

/// Any values for the spine's variables, as far as the prover has unknowns for them.
Scope scopeOf(Abstraction& a, const language::Spine& spine);

/// Of those lemmas that it can express.
std::vector<Premise> premisesFrom(Abstraction& a, std::span<const engines::Lemma> lemmas);

/// How many of them are theorems that the prover was given. Those come before the game's own.
std::size_t countGiven(std::span<const Premise> premises);

/// The places of the premises in the unsat core of a refuted question. Open lemmas, then cited
/// ones and then the user's are among them only where they have to be.
Places premisesNeeded(Question& question, std::span<const Premise> premises);

/// A minimal core of instances, chosen to be easy for Lean. Of those three kinds, it has only
/// the lemmas that are `needed`.
std::vector<engines::Citation> citationsNeeded(Question& question, const Origins& origins,
                                               std::span<const Premise> premises,
                                               const Places& needed);

}  // namespace advocate::smt
