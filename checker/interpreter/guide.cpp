#include "checker/interpreter/guide.hpp"

#include "checker/interpreter/values.hpp"
#include "checker/language/big.hpp"

namespace advocate::interpreter {
namespace {

// The first few, with the last of them first.
void collectNumbers(Word word, int& partsLeft, std::vector<Value>& numbers) {
  constexpr std::size_t mostLimbs = 8;
  if (--partsLeft < 0) return;
  if (word.node == nullptr || (word.is(Tag::big) && word.fields().size() <= mostLimbs))
    numbers.insert(numbers.begin(), valueOfNumber(word));
  if (word.is(Tag::cell) || word.is(Tag::finset))
    for (std::size_t i = 0; i < word.fields().size() && partsLeft > 0; ++i)
      collectNumbers(word[i], partsLeft, numbers);
}

}  // namespace

void Guide::beginRun() {
  constexpr std::array<Int, 3> chances{10, 50, 90};
  openChance_ = random_.among(chances);
  smallChance_ = random_.among(chances) - 10;
  pointChance_ = random_.among(chances);
  drawn_.clear();
  pending_.clear();
}

Value Guide::drawLandmark() {
  if (!drawn_.empty() && random_.chance(25)) return random_.among(drawn_);
  if (!operands_.empty() && (named_.empty() || random_.chance(35))) {
    pending_ = random_.among(operands_);
    if (!pending_.empty()) {
      Value first = std::move(pending_.back());
      pending_.pop_back();
      return first;
    }
  }
  if (named_.empty()) return {};
  if (random_.chance(75)) return random_.among(named_);
  const language::Big a = bigOf(random_.among(named_));
  const language::Big b = bigOf(random_.among(named_));
  const Int way = random_.between(0, 3);
  if (way < 2) return language::bigValue(way == 0 ? language::Big(a + b) : a * b);
  return language::bigValue(way == 2 ? language::Big(a - b) : a * random_.between(0, 1023) / 1024);
}

Value Guide::draw(Kind kind) {
  language::Big number;
  if (!pending_.empty() && random_.chance(80)) {
    number = bigOf(pending_.back());
    pending_.pop_back();
  } else if (random_.chance(smallChance_)) {
    number = random_.between(-3, 3);
  } else {
    number = bigOf(drawn_.emplace_back(drawLandmark()));
    if (random_.chance(20)) number = -number;
    if (random_.chance(60))
      number += random_.chance(80) ? random_.between(-1, 1) : random_.between(-4, 4);
  }
  return language::bigValue(kind == Kind::nat ? abs(number) : number);
}

bool Guide::takesLower(const Decided& range, Int pivot) {
  if (pivot == range.low) return random_.chance(pointChance_);
  return !random_.chance(pivot + 1 == range.high ? pointChance_ : 50);
}

// What lies outside the range goes to just inside it, where comparisons have put its ends.
Int Guide::drawWithin(const Decided& range) {
  const Int low = std::max(range.low, -farthestPivot);
  const Int high = std::min(range.high, farthestPivot);
  if (low > high) throw Overflow();
  const Wide near = std::clamp(draw(low < 0 ? Kind::integer : Kind::nat).number, low, high);
  const Int step = (near == low || near == high) && random_.chance(30) ? random_.between(-4, 4) : 0;
  return static_cast<Int>(std::clamp<Wide>(near + step, low, high));
}

void Guide::note(const void* place, Word left, Word right) {
  const auto [entry, added] = places_.try_emplace(place, operands_.size());
  if (added) operands_.resize(operands_.size() + 2);
  for (std::size_t i = entry->second; const Word operand : {left, right}) {
    int partsLeft = 8;
    operands_[i].clear();
    collectNumbers(operand, partsLeft, operands_[i++]);
  }
}

}  // namespace advocate::interpreter
