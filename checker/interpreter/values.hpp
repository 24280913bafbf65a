// Words to and from the language's values.
#pragma once

#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

/// What a table that can still grow gives for the arguments that nothing has looked at.
enum class Filling {
  simplest,
  likely,  ///< What hypotheses about functions often want: `true`, or the last term of a sequence.
};

Word squareOf(Arena& arena, Point v);
/// These two are for a number of any size, without a hole.
Word numberWord(Arena& arena, const Value& number);
Value valueOfNumber(Word number);
Word wordOf(State& state, const Value& value, const Type& type);
/// The simplest value in the word's region. Nothing, if a part is unknown or is a closure.
std::optional<Value> exported(State& state, Word word, const Type& type,
                              Filling filling = Filling::simplest);

}  // namespace advocate::interpreter
