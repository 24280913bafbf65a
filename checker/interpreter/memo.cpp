#include "checker/interpreter/memo.hpp"

#include "checker/interpreter/numbers.hpp"
#include "checker/interpreter/values.hpp"

namespace advocate::interpreter {
namespace {

constexpr std::size_t longestKey = 200;
constexpr std::size_t numbersInEntry = 16;
constexpr std::size_t mostNumbersKept = std::size_t{1} << 22U;

// Within one type, different values are spelled differently, and none is the start of another.
bool spell(Word value, Memo::Key& key) {
  if (value.isUnknown() || value.is(Tag::squares) || key.size() > longestKey) return false;
  if (isOpenNumber(value)) {
    const Affine number = affineOf(value);
    return number.hole == nullptr && isSmall(number.offset) &&
           spell({static_cast<Int>(number.offset), nullptr}, key);
  }
  if (const Hole* hole = value.hole())
    return !isFunction(*hole->type) && !isPlayer(*hole->type) && spell(hole->decided.value, key);
  key.insert(key.end(), {value.number, std::ssize(value.fields())});
  return std::ranges::all_of(value.fields(), [&](Word field) { return spell(field, key); });
}

}  // namespace

Word Memo::recall(const Routine& routine, std::span<const Word> arguments, State& state,
                  const std::function<Word()>& run) {
  Key key{routine.remembered};
  const bool isSpelled =
      std::ranges::all_of(arguments, [&](Word argument) { return spell(argument, key); });
  state.fuel.spend(std::ssize(key));
  if (!isSpelled) return run();
  if (const auto known = results_.find(key); known != results_.end())
    return numberWord(state.arena, known->second);
  const Word result = run();
  if (result.node != nullptr && !result.is(Tag::big)) return result;
  if (numbersKept_ > mostNumbersKept) *this = {};
  numbersKept_ += key.size() + numbersInEntry * (1 + result.fields().size());
  results_.emplace(std::move(key), valueOfNumber(result));
  return result;
}

Word Constants::keep(const Routine& routine, Word value, const Fuel& fuel) {
  bool isKnown = true;
  std::map<const Node*, Node*> copies;
  const std::function<Word(Word)> copyOf = [&](Word word) {
    isKnown = isKnown && !word.isUnknown() && fuel.hasStack();
    if (word.node == nullptr || !isKnown) return word;
    if (const auto known = copies.find(word.node); known != copies.end())
      return Word{word.number, known->second};
    const Word copy = arena_.cell(word.node->tag, word.number, word.fields());
    copies[word.node] = copy.node;
    copy.node->plainness = word.node->plainness;
    for (Word& field : copy.fields()) field = copyOf(field);
    return copy;
  };
  const Arena::Mark mark = arena_.top();
  const Word kept = copyOf(value);
  if (!isKnown) {
    arena_.release(mark);
    return unknown();
  }
  const auto index = static_cast<std::size_t>(routine.constant);
  values_.resize(std::max(values_.size(), index + 1), unknown());
  return values_[index] = kept;
}

}  // namespace advocate::interpreter
