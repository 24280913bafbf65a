// Values of any type, with holes in them: deciding, comparing and matching them, and looking
// inside.
#pragma once

#include "checker/interpreter/numbers.hpp"

namespace advocate::interpreter {

/// The value without holes of frames from `level` on, or unknown.
Word settle(State& state, Word value, int level = 0);
/// For a value that could not be settled: tells its frames which numbers are wanted. Gives unknown.
Word askForValues(State& state, Word value);

/// Without `maySplit` it is unknown, unless what is decided already tells.
Word same(State& state, Word a, Word b, bool maySplit);
/// A difference that is plain already saves splitting the holes before it.
inline Word equal(State& state, Word a, Word b) {
  if (a.node == nullptr && b.node == nullptr) return truthWord(a.number == b.number);
  const Word plainly = same(state, a, b, false);
  return plainly.node == nullptr ? plainly : same(state, a, b, true);
}

/// Whether the subject fits the pattern, whose variables it then puts in their slots.
Word fits(State& state, const Shape& shape, Word subject, Word* slots);

// finsets.cpp
/// Of a list or a finset.
Word member(State& state, Word element, Word collection);
Word toFinset(State& state, Word list);
/// A count above `enough` may be given as that.
Word card(State& state, Word finset, Int enough);
Word unite(State& state, Word a, Word b);
Word powerset(State& state, Word finset);

// tables.cpp
Word lookUp(State& state, Hole& table, Word argument);

}  // namespace advocate::interpreter
