// Membership, and the operations on finsets that bind no variable. A finset that is a hole has a
// Boolean hole for each element of a window, so that asking about one element decides no other.
#pragma once

#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

/// Of a list or a finset.
Word member(State& state, Word element, Word collection);
Word toFinset(State& state, Word list);
/// A count above `enough` may be given as that.
Word card(State& state, Word finset, Int enough);
Word unite(State& state, Word a, Word b);
Word powerset(State& state, Word finset);

}  // namespace advocate::interpreter
