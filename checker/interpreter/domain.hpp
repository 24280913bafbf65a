// The values of a type that lie within a scope.
#pragma once

#include <functional>

#include "checker/interpreter/arena.hpp"

namespace advocate::interpreter {

/// All of them, as a finset. Nothing, if there are more than `most` or the type has functions.
/// With `draw`, each place for a number has only the one that it gives.
std::optional<Word> valuesWithin(const Type& type, const Extent& extent, Int most, Arena& arena,
                                 Cuts& cuts, const std::function<Word(Kind)>& draw = {});

/// Throws `Unsupported` if the type has no value.
Value simplestValue(const Type& type);

/// Throws `Unsupported` if the type or any within it has no value, since a hole must stand for one.
void requireValues(const Type& type);

}  // namespace advocate::interpreter
