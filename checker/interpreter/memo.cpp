// Remembering the calls of a recursion that branches, such as a game in which ∃ and ∀ take turns.
#include "checker/interpreter/interpreter.hpp"

namespace advocate::interpreter {
namespace {

constexpr std::size_t longestKey = 200;
constexpr std::size_t numbersInEntry = 12;
constexpr std::size_t mostNumbersKept = std::size_t{1} << 22U;

}  // namespace

// Within one type, different values are spelled differently, and none is the start of another.
// Returns false for a value that is long, or has a part which is not decided.
bool Interpreter::spell(Word value, std::vector<Int>& key) {
  if (value.isUnknown() || key.size() > longestKey) return false;
  if (value.is(Tag::hole) || value.is(Tag::scaled)) {
    const Hole* hole = value.is(Tag::hole) ? static_cast<const Hole*>(value.node) : nullptr;
    if (hole != nullptr && !isScalar(*hole->type))
      return !isFunction(*hole->type) && !isPlayer(*hole->type) && spell(hole->decided.value, key);
    const Affine number = affineOf(value);
    return number.hole == nullptr && spell({number.offset, nullptr}, key);
  }
  if (value.is(Tag::squares)) return false;
  key.insert(key.end(), {value.number, std::ssize(value.fields())});
  return std::ranges::all_of(value.fields(), [&](Word field) { return spell(field, key); });
}

// What is remembered lasts for one run, so that no count of steps depends on who came first.
Word Interpreter::recall(const Routine& routine, std::size_t arguments, Word* slots) {
  std::vector<Int> key{routine.remembered};
  const bool isSpelled = std::ranges::all_of(std::span(slots, arguments),
                                             [&](Word argument) { return spell(argument, key); });
  spend(std::ssize(key));
  if (!isSpelled) return runBody(routine, slots);
  if (const auto known = results_.find(key); known != results_.end())
    return {known->second, nullptr};
  const Word result = runBody(routine, slots);
  if (result.node != nullptr) return result;
  if (numbersKept_ > mostNumbersKept) forgetResults();
  numbersKept_ += key.size() + numbersInEntry;
  results_.emplace(std::move(key), result.number);
  return result;
}

void Interpreter::forgetResults() {
  results_.clear();
  numbersKept_ = 0;
}

}  // namespace advocate::interpreter
