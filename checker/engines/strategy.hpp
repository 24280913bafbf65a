// A strategy that a user has defined in Lean, asked for one move at a time.
#pragma once

#include <functional>
#include <span>

#include "checker/language/claim.hpp"
#include "checker/rules/board.hpp"
#include "checker/rules/rules.hpp"
#include "checker/support/stop.hpp"

namespace advocate::engines {

/// The value of a term on those of a claim's variables, if it can be worked out.
std::optional<language::Value> valueOn(const language::Claim& claim,
                                       const language::Assignment& values,
                                       const language::TermPtr& term, const Stop& stop);

/// Each of these throws `Unsupported` if the term has another type. What they give throws
/// `std::invalid_argument` for a move that has no value.

/// A Devil is given the Angel's squares that he has seen, from the origin on.
using Devil = std::function<Burn(std::span<const Point> seen)>;

/// A `DevilStrategy`.
Devil historyDevil(const language::TermPtr& term, const Stop& stop);

/// A function like `sigma`, `sigmaHat` or `bigSigma .fresh`: of `n` and `m`, of `n` or of neither,
/// then of her columns or her squares, and of the turn. It gives a square or a column of row `n`,
/// or an `Option` of one.
Devil turnDevil(const language::TermPtr& term, const Rules& rules, const Stop& stop);

/// Her square after so many moves, from `Nat → Int × Int`, or from the columns of a rising Angel.
std::function<Point(Int moves)> pathAngel(const language::TermPtr& term, const Stop& stop);

}  // namespace advocate::engines
