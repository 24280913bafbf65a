// Inner quantifiers, and the operations that bind a variable to each element of a finset. By its
// `Plan`, each goes through a list of values, or through the regions of a frame of holes.
#include "checker/interpreter/data.hpp"
#include "checker/interpreter/evaluator.hpp"
#include "checker/interpreter/values.hpp"

namespace advocate::interpreter {
namespace {

// Puts each value in the variable's slot, until `visit` says to stop. Returns whether none was
// missed.
template <class Visit>
bool forEachValue(Evaluator& evaluator, const Code& code, Word* slots, const Visit& visit) {
  State& state = evaluator.state;
  Word range = evaluator.operand(code.args[0], slots);
  const auto goesOn = [&](Word value) {
    state.fuel.spend(1);
    slots[code.slot] = value;
    return visit();
  };
  if (code.plan == Plan::below) {
    for (Word i = no;; ++i.number) {
      const Word isBelow = less(state, i, range);
      if (isBelow != yes) return isBelow == no;
      if (!goesOn(i)) return true;
    }
  }
  const Hole* hole = range.hole();
  if (hole != nullptr && hole->type->kind == Kind::finset && hole->decided.value.isUnknown()) {
    for (std::size_t i = 0; i < hole->window.fields().size(); ++i)
      if (hasElement(state, *hole, i) && !goesOn(hole->window[i])) return true;
    return !head(state, range).isUnknown();
  }
  for (range = head(state, range); range.is(Tag::cell); range = head(state, range[1]))
    if (!goesOn(range[0])) return true;
  if (range.is(Tag::finset)) std::ranges::all_of(range.fields(), goesOn);
  return !range.isUnknown();
}

// What was split in one run may settle an earlier part of the body in the next. Failing that, a
// hole whose value was needed gives up its simplest one, as a region of its own. That is of no use
// while the body waits for a hole of a quantifier further out.
Word evaluateRegion(Evaluator& evaluator, const Code& body, Word* slots) {
  Trail& trail = evaluator.state.trail;
  for (;;) {
    const std::size_t changes = trail.innermost().changes.size();
    const Int lookUps = evaluator.state.lookUps;
    trail.innermost().wanted = nullptr;
    const int blockedBefore = std::exchange(trail.oldestBlocked, trail.level());
    const Word truth = evaluator.test(body, slots);
    const int blocked = std::exchange(trail.oldestBlocked, blockedBefore);
    if (truth.node == nullptr) return truth;
    trail.oldestBlocked = std::min(blockedBefore, blocked);
    Frame& frame = trail.innermost();
    if (frame.changes.size() > changes) continue;
    if (frame.onlyForTables && evaluator.state.lookUps == lookUps) {
      frame.onlyForTables = false;
      continue;
    }
    if (frame.wanted == nullptr || blocked < trail.level()) return truth;
    const Int simplest = frame.wanted->decided.simplest();
    const Int pivot = simplest < frame.wanted->decided.high ? simplest : simplest - 1;
    if (split(evaluator.state, *frame.wanted, pivot).isUnknown() || frame.changes.size() == changes)
      return truth;
  }
}

// It grows with the scope. Each quantifier that is far along makes those inside it give up sooner.
Int patienceOfNewFrame(State& state) {
  constexpr Int usual = 64;
  Int patience = usual;
  for (const Extent& extent : state.scope.extents)
    patience = std::max(patience, usual + 4 * std::max(extent.size, extent.span));
  for (int level = 1; level <= state.trail.level(); ++level)
    if (state.trail[level].depth > 8) patience = std::max<Int>(patience / 2, 16);
  return patience;
}

// Calls `take` in each region where the body is false for a ∀, or else true, until it says to stop.
// Returns whether none was missed.
bool forEachRegion(Evaluator& evaluator, const Code& code, Word* slots,
                   const std::function<bool()>& take) {
  State& state = evaluator.state;
  state.fuel.spend(state.trail.level());
  const Int patience = patienceOfNewFrame(state);
  Frame& frame = state.trail.enter();
  frame.patience = patience;
  // A body about all lists may be about a table's keys, and then no other list should be built.
  frame.onlyForTables = std::ranges::any_of(
      code.holes, [](const auto& hole) { return hole.second->kind == Kind::list; });
  for (const auto& [slot, type] : code.holes)
    slots[slot] = newHole(state, *type, {{Tag::hole}, nullptr, state.trail.level(), -1});
  state.trail.keepArena();
  const Word wanted = truthWord(code.op != Op::forall);
  bool isComplete = true;
  for (bool goesOn = true; goesOn;) {
    const Word truth = evaluateRegion(evaluator, code.args[0], slots);
    isComplete = isComplete && truth.node == nullptr;
    goesOn = (truth != wanted || take()) && state.trail.backtrack(code.op != Op::general);
  }
  state.trail.leave();
  return isComplete;
}

}  // namespace

Word quantify(Evaluator& evaluator, const Code& code, Word* slots) {
  State& state = evaluator.state;
  const Word deciding = truthWord(code.op == Op::exists);
  const Arena::Mark start = state.arena.top();
  bool isDecided = false;
  bool isSure = true;
  const auto take = [&] {
    isDecided = true;
    if (&code == evaluator.watched)
      evaluator.witness = exported(state, slots[code.slot], code.term->variable->type);
    return false;
  };
  std::optional<Arena::Mark> mark;
  const bool isComplete = code.plan == Plan::holes
                              ? forEachRegion(evaluator, code, slots, take)
                              : forEachValue(evaluator, code, slots, [&] {
                                  if (!mark) mark = state.arena.top();
                                  const Word truth = evaluator.test(code.args[1], slots);
                                  isSure = isSure && truth.node == nullptr;
                                  if (truth == deciding) return take();
                                  state.trail.release(*mark);
                                  return true;
                                });
  state.trail.release(start);
  if (isDecided) return deciding;
  if (!isComplete) return state.noteDoubt(Doubt::Cause::quantifier, code.term);
  return isSure ? truthWord(code.op == Op::forall) : unknown();
}

Word gather(Evaluator& evaluator, const Code& code, Word* slots) {
  State& state = evaluator.state;
  const General operation = code.general;
  std::vector<Word>& gathered = evaluator.gathered;
  const std::size_t first = gathered.size();
  Word total{operation == General::product ? 1 : 0, nullptr};
  bool isSure = true;
  const auto add = [&](Word element) {
    gathered.push_back(element.isPlain() ? element : settle(state, element));
    return isSure = isSure && !gathered.back().isUnknown();
  };
  const auto visit = [&] {
    if (operation == General::collect) {
      const Word truth = evaluator.test(code.args[1], slots);
      return truth == yes ? add(slots[code.slot]) : (isSure = truth == no);
    }
    const Word value = evaluator.operand(code.args[1], slots);
    if (operation == General::image) return add(value);
    if (operation == General::biUnion) {
      const Word more = head(state, value);
      gathered.insert(gathered.end(), more.fields().begin(), more.fields().end());
      return isSure = !more.isUnknown();
    }
    const Word number = fixed(state, value);
    if (number.isUnknown()) return isSure = false;
    total = operation == General::sum           ? sum(state, total, number, 1)
            : operation == General::product     ? product(state, total, number)
            : less(state, total, number) == yes ? number
                                                : total;
    return true;
  };
  const bool isSearch = operation == General::collect && code.plan == Plan::holes;
  const bool isComplete =
      isSearch ? forEachRegion(evaluator, code, slots, [&] { return add(slots[code.slot]); })
               : forEachValue(evaluator, code, slots, visit);
  const std::span<Word> elements = std::span(gathered).subspan(first);
  state.fuel.spend(std::ssize(elements));
  const bool isKnown = isComplete && isSure;
  const Word made =
      isKnown && code.term->type.kind == Kind::finset ? state.arena.finset(elements) : total;
  gathered.resize(first);
  if (isKnown) return made;
  return isSearch ? state.noteDoubt(Doubt::Cause::quantifier, code.term) : unknown();
}

}  // namespace advocate::interpreter
