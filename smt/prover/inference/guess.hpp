// Candidates for an invariant: implications between linear conditions on the state of a recursion.
#pragma once

#include <span>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

/// The numbers and the truth values that are watched in a recursion, at one index.
using State = std::vector<Node>;

/// `∑ factors[i] * state[i]`, compared with a constant. A truth value counts as 0 or 1, and only
/// stands alone in an equation.
struct Condition {
  enum class Is { atMost, equal, unequal, congruent };
  Is is = Is::atMost;
  std::vector<Int> factors;
  Int constant = -1;
  Int modulus = 0;

  static Condition thatIs(std::size_t quantity, Int value);

  /// Not of a residue.
  [[nodiscard]] Condition negated() const;
  /// These throw `Overflow`.
  [[nodiscard]] Int sumIn(std::span<const Int> values) const;
  [[nodiscard]] bool holdsIn(std::span<const Int> values) const;
  /// The quantities that it speaks of.
  [[nodiscard]] std::vector<std::size_t> places() const;
};

struct Guess {
  std::vector<Condition> premises;
  Condition conclusion;
};

/// That all the guesses hold in all the states.
Node holdIn(Circuit& circuit, std::span<const Guess> guesses, std::span<const State> states);

/// Their conjunction as a person would write it, with a term for each quantity.
TermPtr propositionOf(std::span<const Guess> guesses, std::span<const TermPtr> quantities);

}  // namespace advocate::smt
