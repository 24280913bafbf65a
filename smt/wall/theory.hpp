// The wall game for the prover. A play is three unknown functions: the wall after i steps, and the
// lists of visited squares and of burns after n rounds. Its other names are written in terms of
// those, and `wall::rulesText` says how they go from one step or round to the next.
#pragma once

#include "smt/prover/question.hpp"

namespace advocate::smt {

/// A `Theory`.
std::optional<Symbolic> wallMeaning(Abstraction& a, const Builtin& builtin, const Term& term,
                                    const Args& args);

/// What a statement with this name is about: the `play`, `Nice`, or the Angel's `jumps`.
std::vector<std::string> wallSubjectsOf(const Builtin& builtin);

/// The symbols of the walls and of the lists of burns, whose arguments are the Devil and a number.
Int walkSymbol(Abstraction& a);
Int burnsSymbol(Abstraction& a);
Symbolic traceObstaclesOf(Abstraction& a, const Symbolic& devil, Node index);

// failed_step.cpp
/// `claims` are the conclusion at `number - 1` and at `number`, which has its value in `scope`.
/// There is nothing to show if they speak of something that the prover knows too little about,
/// since the step may then be impossible for a reason that is plain to the user.
std::optional<engines::FailedStep> stepShown(Abstraction& a, Question& question, const Scope& scope,
                                             const Variable& number,
                                             const std::array<Node, 2>& claims);

}  // namespace advocate::smt
