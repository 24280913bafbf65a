// Running a built-in name, by its record. The host makes the play that it speaks of from the moves
// of the claim's player, which are a sequence that is fixed as far as the play is needed.
#pragma once

#include <functional>

#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

class Builtins {
 public:
  struct Player {
    std::size_t variable;
    Word moves;  ///< A table, unless they are given.
    std::optional<Value> given;
  };

  void forgetPlay() { play_.reset(); }

  /// `has` says whether an argument that is a set has an element.
  Word call(State& state, const language::Builtin& builtin, std::span<const Word> arguments,
            const std::function<Word(Word set, Word element)>& has);

  std::optional<Player> player;

 private:
  void extendPlay(State& state, Int rounds);

  std::unique_ptr<language::Play> play_;
};

}  // namespace advocate::interpreter
