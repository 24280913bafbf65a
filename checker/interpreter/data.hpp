// Values of any type, with holes in them: deciding them in full, comparing them, and matching them.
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

}  // namespace advocate::interpreter
