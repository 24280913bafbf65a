// A claim about σ_n as a question of arithmetic, with the invariants in place of the game.
#pragma once

#include <optional>

#include "smt/sigma/induction/summaries.hpp"

namespace advocate::smt {

/// Every instance of the claim that meets its hypotheses makes `premises` true, for some values of
/// the variables, and then `conclusion` is the claim's.
struct Consequence {
  Node premises;
  Node conclusion;
};

/// Whether the claim is a ∀ over a path that meets `Columns`, and otherwise over numbers and flags.
bool isForInduction(const Claim& claim);

/// For such a claim; none if the summaries cannot express its conclusion. A hypothesis that they
/// cannot express is left out. Throws `Unsupported` and `Overflow` as lowering does.
std::optional<Consequence> consequenceOf(Circuit& circuit, const Invariants& invariants,
                                         const Claim& claim, const Rules& rules);

}  // namespace advocate::smt
