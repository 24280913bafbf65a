// Lazy narrowing, as in Lazy SmallCheck: a hole is decided only as far as something looks at it.
// Each decision is a `split` of a range of numbers or of constructors, with one half on the trail.
#pragma once

#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

/// Takes all but its type from `like`. Unknown, for a finset whose elements cannot be listed.
Word newHole(State& state, const Type& type, Hole like);
/// For messages: the outermost variable that it is part of.
std::string nameOf(const State& state, const Hole& hole);

/// Whether it is at most `pivot`. `isFree` says that only finitely many such splits can follow each
/// other.
Word split(State& state, Hole& hole, Int pivot, bool isFree = false);
/// Splits it down to one number or constructor, unless that has no end.
bool fix(State& state, Hole& hole);

/// Decides the hole's constructor, and gives that with new holes for its fields. A finset is
/// decided in full.
Word expand(State& state, Hole& hole, bool isFree);
/// The value with its constructor known, or unknown.
inline Word head(State& state, Word value, bool isFree = false) {
  return value.is(Tag::hole) ? expand(state, *value.hole(), isFree) : value;
}

/// Whether a finset that is a hole has this element of its window.
inline bool hasElement(State& state, const Hole& finset, std::size_t index) {
  return split(state, *finset.bits[index].hole(), 0) == no;
}
/// Notes that an answer rests on its having nothing outside the window.
void noteWindow(State& state, const Hole& finset);

}  // namespace advocate::interpreter
