// A model of an induction's step, as walls and obstacles that can be drawn.
#pragma once

#include "smt/prover/question.hpp"

namespace advocate::smt {

/// `claims` are the conclusion at `number - 1` and at `number`, which has its value in `scope`.
/// There is nothing to show if they speak of something that the prover knows too little about,
/// since the step may then be impossible for a reason that is plain to the user.
std::optional<engines::FailedStep> stepShown(Abstraction& a, Question& question, const Scope& scope,
                                             const Variable& number,
                                             const std::array<Node, 2>& claims);

}  // namespace advocate::smt
