// Arithmetic past 64 bits, on numbers without holes. Past `mostBits` it throws `TooLarge`.
#pragma once

#include "checker/interpreter/state.hpp"
#include "checker/language/big.hpp"

namespace advocate::interpreter {

using language::Big;

inline Big bigOf(Word number) { return language::bigOf(number.number, number.fields()); }
Big bigOf(Wide number);
Word wordOf(State& state, const Big& number);
/// Those beyond ±2¹²⁶ become that.
Wide clamped(const Big& number);

/// Lean's `+`, `-` on `Int`, `*`, `/` or `%`, and otherwise `^`.
Word calculateExactly(State& state, Op op, Word left, Word right);

}  // namespace advocate::interpreter
