// Inner quantifiers, and the operations that go through a finset.
#include "checker/interpreter/interpreter.hpp"

namespace advocate::interpreter {

// Puts each value in the variable's slot, until `visit` says to stop. Returns whether none was
// missed.
template <class Visit>
bool Interpreter::forEachValue(const Code& code, Word* slots, const Visit& visit) {
  Word range = operand(code.args[0], slots);
  const auto goesOn = [&](Word value) {
    spend(1);
    slots[code.slot] = value;
    return visit();
  };
  if (code.plan == Plan::below) {
    for (Word i = no;; ++i.number) {
      const Word isBelow = atMost(i, range, 1);
      if (isBelow != yes) return isBelow == no;
      if (!goesOn(i)) return true;
    }
  }
  const Hole* hole = range.is(Tag::hole) ? static_cast<const Hole*>(range.node) : nullptr;
  if (hole != nullptr && hole->type->kind == Kind::finset && hole->decided.value.isUnknown()) {
    for (std::size_t i = 0; i < hole->window.fields().size(); ++i)
      if (decide(hole->bits[i]) == yes && !goesOn(hole->window[i])) return true;
    return !elementsOf(range).isUnknown();
  }
  for (range = head(range); range.is(Tag::cell); range = head(range[1]))
    if (!goesOn(range[0])) return true;
  if (range.is(Tag::finset)) std::ranges::all_of(range.fields(), goesOn);
  return !range.isUnknown();
}

// What was split in one run may settle an earlier part of the body in the next. Failing that, a
// hole whose value was needed gives up its simplest one, as a region of its own. That is of no use
// while the body waits for a hole of a quantifier further out.
Word Interpreter::evaluateRegion(const Code& code, Word* slots, Frame& frame) {
  for (;;) {
    const std::size_t changes = frame.changes.size();
    const Int lookUps = lookUps_;
    frame.wanted = nullptr;
    const int blockedBefore = std::exchange(oldestBlocked_, level_);
    const Word truth = test(code.args[0], slots);
    const bool waitsForOuter = oldestBlocked_ < level_;
    oldestBlocked_ =
        truth.node == nullptr ? blockedBefore : std::min(blockedBefore, oldestBlocked_);
    if (truth.node == nullptr) return truth;
    if (frame.changes.size() > changes) continue;
    if (frame.onlyForTables && lookUps_ == lookUps) {
      frame.onlyForTables = false;
      continue;
    }
    if (frame.wanted == nullptr || waitsForOuter) return truth;
    const Decided& decided = frame.wanted->decided;
    const Int simplest = std::clamp<Int>(0, decided.low, decided.high);
    if (split(*frame.wanted, simplest < decided.high ? simplest : simplest - 1).isUnknown())
      return truth;
    if (frame.changes.size() == changes) return truth;
  }
}

// Calls `take` in each region where the body is false for a ∀, or else true, until it says to stop.
// Returns whether none was missed.
bool Interpreter::forEachRegion(const Code& code, Word* slots, const std::function<bool()>& take) {
  constexpr Int leastPatience = 64;
  spend(level_);
  Int patience = leastPatience;
  for (const Extent& extent : scope_)
    patience = std::max(patience, leastPatience + 4 * std::max(extent.size, extent.span));
  // Each quantifier that is already far along makes those inside it give up sooner.
  for (int level = 1; level <= level_; ++level)
    if (frames_[static_cast<std::size_t>(level)].depth > 8)
      patience = std::max<Int>(patience / 2, 16);
  if (std::ssize(frames_) == ++level_) frames_.emplace_back();
  Frame& frame = frames_[static_cast<std::size_t>(level_)];
  frame.changes.clear();
  frame.choices.clear();
  frame.depth = frame.guesses = 0;
  frame.patience = patience;
  // A body about all lists may be about a table's keys, and then no other list should be built.
  frame.onlyForTables = std::ranges::any_of(
      code.holes, [](const auto& hole) { return hole.second->kind == Kind::list; });
  for (const auto& [slot, type] : code.holes)
    slots[slot] = newHole(*type, {{Tag::hole}, nullptr, level_, -1});
  frame.floor = arena_.top();
  const Word wanted = truthWord(code.op != Op::forall);
  bool isComplete = true;
  for (bool goesOn = true; goesOn;) {
    const Word truth = evaluateRegion(code, slots, frame);
    isComplete = isComplete && truth.node == nullptr;
    goesOn = (truth != wanted || take()) && backtrack(frame, code.op != Op::general);
  }
  --level_;
  return isComplete;
}

Word Interpreter::quantify(const Code& code, Word* slots) {
  const Word deciding = truthWord(code.op == Op::exists);
  const Arena::Mark start = arena_.top();
  bool isDecided = false;
  bool isSure = true;
  const auto take = [&] {
    isDecided = true;
    if (&code == reported_) witness_ = exported(slots[code.slot], code.term->variable->type, false);
    return false;
  };
  std::optional<Arena::Mark> mark;
  const bool isComplete =
      code.plan == Plan::holes ? forEachRegion(code, slots, take) : forEachValue(code, slots, [&] {
        if (!mark) mark = arena_.top();
        const Word truth = test(code.args[1], slots);
        isSure = isSure && truth.node == nullptr;
        if (truth == deciding) return take();
        release(*mark);
        return true;
      });
  release(start);
  if (isDecided) return deciding;
  if (!isComplete) return doubtful(Doubt::Cause::quantifier, code.term);
  return isSure ? truthWord(code.op == Op::forall) : unknown();
}

Word Interpreter::gather(const Code& code, Word* slots) {
  const General operation = code.general;
  const std::size_t first = gathered_.size();
  Int total = operation == General::product ? 1 : 0;
  bool isSure = true;
  const auto add = [&](Word element) {
    gathered_.push_back(element.isPlain() ? element : settle(element, 0));
    return isSure = isSure && !gathered_.back().isUnknown();
  };
  const auto visit = [&] {
    if (operation == General::collect) {
      const Word truth = test(code.args[1], slots);
      return truth == yes ? add(slots[code.slot]) : (isSure = truth == no);
    }
    const Word value = operand(code.args[1], slots);
    if (operation == General::image) return add(value);
    if (operation == General::biUnion) {
      const Word more = elementsOf(value);
      gathered_.insert(gathered_.end(), more.fields().begin(), more.fields().end());
      return isSure = !more.isUnknown();
    }
    const std::optional<Int> number = fixed(value);
    if (!number) return isSure = false;
    total = operation == General::sum       ? checked::add(total, *number)
            : operation == General::product ? checked::multiply(total, *number)
                                            : std::max(total, *number);
    return true;
  };
  const bool isSearch = operation == General::collect && code.plan == Plan::holes;
  const bool isComplete = isSearch
                              ? forEachRegion(code, slots, [&] { return add(slots[code.slot]); })
                              : forEachValue(code, slots, visit);
  const std::span<Word> elements = std::span(gathered_).subspan(first);
  spend(std::ssize(elements));
  const bool isKnown = isComplete && isSure;
  const Word made = isKnown && code.term->type.kind == Kind::finset ? arena_.finset(elements)
                                                                    : Word{total, nullptr};
  gathered_.resize(first);
  if (isKnown) return made;
  return isSearch ? doubtful(Doubt::Cause::quantifier, code.term) : unknown();
}

}  // namespace advocate::interpreter
