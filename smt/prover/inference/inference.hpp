// Guessing the invariant that an induction lacks. Nothing here is trusted: what it finds is only a
// statement, which the prover has yet to prove.
#pragma once

#include "smt/prover/inference/guess.hpp"
#include "smt/prover/inference/watch.hpp"
#include "smt/prover/question.hpp"

namespace advocate::smt {

/// A Horn clause on the invariant. Where the question's facts hold and the invariant holds in the
/// `given` states, it must hold in the `next`. With no next state, that must never happen.
struct HornClause {
  std::unique_ptr<Question> question;
  std::vector<State> given;
  std::vector<State> next;  ///< One at most.

  /// That these guesses do not meet it.
  Node breaks(Circuit& circuit, std::span<const Guess> guesses) const {
    const Node after = next.empty() ? Node::no : holdIn(circuit, guesses, next);
    return circuit.both(holdIn(circuit, guesses, given), circuit.negation(after));
  }
};

struct HornProblem {
  Watch watch;
  /// The base and the step of the invariant, and then those of the claim.
  std::vector<HornClause> clauses;
  Node assumed = Node::yes;  ///< That the invariant has all the claim's hypotheses.
};

// houdini.cpp
/// Simple guesses that are inductive together. They may not be enough for the claim.
std::vector<Guess> simpleInvariants(Circuit& circuit, const HornProblem& problem);

// spacer.cpp
/// Further guesses that solve the problem, or none.
std::vector<Guess> spacerInvariants(Circuit& circuit, const HornProblem& problem,
                                    std::span<const Guess> known);

// inference.cpp
/// A lemma without a proof yet, with which the statement's induction is likely to go through.
/// Throws what `engines::attempt` catches.
std::optional<engines::Lemma> guessInvariant(const TermPtr& statement,
                                             const std::vector<engines::Lemma>& lemmas,
                                             const Rules& rules, const Stop& stop);

}  // namespace advocate::smt
