// Results that are worked out once: the calls of a recursion that branches, and the helpers without
// parameters. No count of steps may depend on which thread came to one first.
#pragma once

#include <functional>
#include <map>

#include "checker/interpreter/program.hpp"
#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

/// For numbers and truth values, as in a game in which ∃ and ∀ take turns. It lasts for one run.
class Memo {
 public:
  using Key = std::vector<Int>;

  /// Calls `run` unless the result is known. It is not kept if an argument is long or has a part
  /// that is not decided.
  Word recall(const Routine& routine, std::span<const Word> arguments, State& state,
              const std::function<Word()>& run);

 private:
  std::map<Key, Value> results_;
  std::size_t numbersKept_ = 0;
};

/// These last as long as the interpreter, so the steps that one takes are refunded.
class Constants {
 public:
  /// Unknown, if it has not been kept.
  [[nodiscard]] Word find(const Routine& routine) const {
    const auto index = static_cast<std::size_t>(routine.constant);
    return index < values_.size() ? values_[index] : unknown();
  }
  /// Gives the lasting copy, or unknown if the value is very deep or has an unknown part.
  Word keep(const Routine& routine, Word value, const Fuel& fuel);

 private:
  Arena arena_;
  std::vector<Word> values_;
};

}  // namespace advocate::interpreter
