#include "checker/interpreter/holes.hpp"

#include "checker/interpreter/data.hpp"
#include "checker/interpreter/domain.hpp"
#include "checker/interpreter/values.hpp"

namespace advocate::interpreter {
namespace {

// The most splits of infinite ranges in all the regions of one quantifier.
constexpr Int mostGuesses = 2'000;
// The most elements that a finset may be chosen from.
constexpr Int mostInWindow = 10'000;

const Extent& extentOf(const State& state, const Hole& outermost) {
  return state.scope.extents[static_cast<std::size_t>(outermost.origin)];
}

Cuts& cutsOf(State& state, const Hole& outermost) {
  return state.scope.cuts[static_cast<std::size_t>(outermost.origin)];
}

// A player's moves stay near the board on which its game is played.
bool isGuided(const State& state, const Hole& hole) {
  return state.guide != nullptr && hole.origin >= 0 &&
         !isPlayer(state.scope.variables[static_cast<std::size_t>(hole.origin)]->type);
}

Word drawnNumber(State& state, Kind kind) {
  constexpr Int stepsOfDraw = 20;
  state.fuel.spend(stepsOfDraw);
  return numberWord(state.arena, state.guide->draw(kind));
}

// The elements that a finset may have, and the limits that leave others out.
std::optional<Word> windowOf(State& state, const Hole& finset, Cuts& cuts) {
  const Type& element = finset.type->parts[0];
  const Extent extent = finset.origin >= 0 ? extentOf(state, finset) : Extent{0, 1, 0};
  if (isGuided(state, finset)) {
    Word all = state.arena.cell(Tag::finset, 0, 0);
    for (Int i = 0; i < extent.span; ++i) {
      const std::optional<Word> more =
          valuesWithin(element, {0, 1, i % 3}, mostInWindow, state.arena, cuts,
                       [&](Kind kind) { return drawnNumber(state, kind); });
      if (more) all = unite(state, all, *more);
    }
    return all;
  }
  const std::optional<Word> window = valuesWithin(element, extent, mostInWindow, state.arena, cuts);
  for (const auto& [variable, allowed] : state.confinements) {
    if (window && finset.type == &variable->type &&
        std::ranges::includes(window->fields(), wordOf(state, allowed, *finset.type).fields(),
                              Before()))
      cuts = {};
  }
  return window;
}

// The part of an outermost hole's range that is in the scope. If none is, its simplest value stands
// in.
std::pair<Int, Int> inScope(const State& state, const Hole& hole) {
  const Extent& extent = extentOf(state, hole);
  const auto [low, high, value, table] = hole.decided;
  std::pair<Int, Int> limits(low, high);
  if (hole.type->kind == Kind::nat) limits = {0, extent.size};
  if (hole.type->kind == Kind::integer)
    limits = {leastInteger(extent.span), greatestInteger(extent.span)};
  if (hole.type->kind == Kind::list && hole.length >= extent.length) limits = {0, 0};
  return {std::clamp(limits.first, low, high), std::clamp(limits.second, low, high)};
}

// Goes on in one half of the range, and with `keepsOther` comes back to the other.
Word takeHalf(State& state, Hole& hole, Int pivot, bool lower, bool keepsOther) {
  const auto [low, high, value, table] = hole.decided;
  Frame& owner = state.trail[hole.level];
  if (keepsOther) {
    owner.choices.push_back({&hole, lower ? pivot + 1 : low, lower ? high : pivot,
                             owner.changes.size(), owner.floor, owner.depth});
  }
  state.trail.change(hole, {lower ? low : pivot + 1, lower ? pivot : high});
  return truthWord(lower);
}

// Each comparison of an outermost variable ends here. A half that is outside the scope is dropped,
// and noted as a cut.
Word splitOutermost(State& state, Hole& hole, Int pivot) {
  const auto [least, most] = inScope(state, hole);
  const Kind kind = hole.type->kind;
  if (isGuided(state, hole) && isNumber(*hole.type))
    return takeHalf(state, hole, pivot, state.guide->takesLower(hole.decided, pivot), true);
  if ((least <= pivot && pivot < most) || (state.ignoresScope && kind != Kind::list)) {
    const Int longer =
        kind == Kind::list ? extentOf(state, hole).length - hole.length : most - pivot;
    const bool lower =
        state.host.choose({std::max<Int>(pivot - least + 1, 1), std::max<Int>(longer, 1),
                           pivot >= 0, state.trail.forks()});
    ++state.trail[0].depth;
    return takeHalf(state, hole, pivot, lower, true);
  }
  cutsOf(state, hole)[kind == Kind::nat       ? Dimension::size
                      : kind == Kind::integer ? Dimension::span
                                              : Dimension::length] = true;
  return takeHalf(state, hole, pivot, least <= pivot, false);
}

Word decideElements(State& state, Hole& finset) {
  noteWindow(state, finset);
  std::vector<Word> elements;
  state.fuel.spend(std::ssize(finset.window.fields()));
  for (std::size_t i = 0; i < finset.window.fields().size(); ++i)
    if (hasElement(state, finset, i)) elements.push_back(finset.window[i]);
  state.trail.change(finset, {0, 1, state.arena.cell(Tag::finset, 0, elements)});
  return finset.decided.value;
}

}  // namespace

Word newHole(State& state, const Type& type, Hole like) {
  state.fuel.spend(1);
  like.type = &type;
  if (isGuided(state, like) && isNumber(type) && !state.guide->leavesOpen())
    return drawnNumber(state, type.kind);
  like.decided = {0, 1};
  like.isInList = like.isInList || type.kind == Kind::list;
  switch (type.kind) {
    case Kind::pair: {
      const Word first = newHole(state, type.parts[0], like);
      return state.arena.pair(0, first, newHole(state, type.parts[1], like));
    }
    case Kind::integer: like.decided.low = lowest; [[fallthrough]];
    case Kind::nat: like.decided.high = highest; break;
    case Kind::data: like.decided.high = std::ssize(type.declared->constructors) - 1; break;
    case Kind::finset: {
      Cuts cuts;
      const std::optional<Word> window = windowOf(state, like, cuts);
      if (!window && like.origin >= 0) {
        state.standingDoubt = {
            Doubt::Cause::limit, nullptr,
            fmt::format("the members of {} would be chosen from more than {} values",
                        nameOf(state, like), mostInWindow)};
      }
      if (!window || (like.origin < 0 && cuts != Cuts())) return unknown();
      static const Type boolean{Kind::boolean};
      const Word bits = state.arena.cell(Tag::cell, 0, window->fields().size());
      for (Word& bit : bits.fields()) bit = newHole(state, boolean, like);
      like.window = *window;
      like.bits = bits;
      like.windowCuts = cuts;
      break;
    }
    case Kind::prop:
    case Kind::boolean:
    case Kind::option:
    case Kind::list:
    case Kind::set:
    case Kind::function:
    case Kind::opaque: break;
  }
  return {0, state.arena.make(like)};
}

std::string nameOf(const State& state, const Hole& hole) {
  if (hole.origin < 0) return "a variable";
  return fmt::format("`{}`", state.scope.variables[static_cast<std::size_t>(hole.origin)]->name);
}

// An inner quantifier has no scope, so a split of an infinite range is paid for from its patience.
Word split(State& state, Hole& hole, Int pivot, bool isFree) {
  const auto [low, high, value, table] = hole.decided;
  if (pivot < -farthestPivot || pivot > farthestPivot) throw Overflow();
  if (high <= pivot || pivot < low) return truthWord(high <= pivot);
  state.fuel.spend(4);
  if (hole.level == 0) return splitOutermost(state, hole, pivot);
  Frame& owner = state.trail[hole.level];
  const bool isRecursive = hole.type->kind == Kind::list || hole.type->kind == Kind::data;
  if ((isRecursive || low == lowest || high == highest) && !state.isComparingKeys) {
    if (owner.onlyForTables && hole.isInList) return state.trail.blockedBy(hole);
    const Int cost = isFree ? 0 : isRecursive ? owner.patience / 6 + 1 : 1;
    if (owner.depth + cost > owner.patience || ++owner.guesses > mostGuesses)
      return state.trail.blockedBy(hole);
    owner.depth += cost;
  }
  return takeHalf(state, hole, pivot, pivot >= 0, true);
}

bool fix(State& state, Hole& hole) {
  const Decided& decided = hole.decided;
  if (hole.level > 0 && (decided.low == lowest || decided.high == highest)) return false;
  if (isGuided(state, hole) && isNumber(*hole.type) && decided.low < decided.high) {
    const Int value = state.guide->drawWithin(decided);
    state.trail.change(hole, {value, value});
  }
  const bool ignoredScope = std::exchange(state.ignoresScope, false);  // Or this would not end.
  bool goesOn = true;
  while (goesOn && decided.low < decided.high) {
    const auto [least, most] =
        hole.level == 0 ? inScope(state, hole) : std::pair(decided.low, decided.high);
    const Int pivot = least < most          ? static_cast<Int>((Wide{least} + most) >> 1)
                      : most < decided.high ? most
                                            : most - 1;
    goesOn = !split(state, hole, pivot).isUnknown();
  }
  state.ignoresScope = ignoredScope;
  return goesOn;
}

Word expand(State& state, Hole& hole, bool isFree) {
  const Type& type = *hole.type;
  if (!hole.decided.value.isUnknown()) return hole.decided.value;
  if (type.kind == Kind::finset) return decideElements(state, hole);
  if (type.kind == Kind::list ? split(state, hole, 0, isFree).isUnknown() : !fix(state, hole))
    return unknown();
  const Int index = hole.decided.low;
  Hole like = hole;
  like.length = 0;
  Word made{index, nullptr};
  if (type.kind == Kind::data) {
    const auto& constructor = type.declared->constructors[static_cast<std::size_t>(index)];
    like.depth += constructor.isRecursive ? 1 : 0;
    if (hole.level == 0 && like.depth > extentOf(state, hole).length) {
      cutsOf(state, hole).length = true;
      throw OutOfScope();
    }
    if (!constructor.data.empty())
      made = state.arena.cell(Tag::cell, index, constructor.data.size());
    for (std::size_t i = 0; i < constructor.data.size(); ++i)
      made[i] = newHole(state, constructor.data[i], like);
  } else if (index == 1) {
    made = state.arena.cell(Tag::cell, index, type.kind == Kind::list ? 2 : 1);
    made[0] = newHole(state, type.parts[0], like);
    like.length = hole.length + 1;
    if (type.kind == Kind::list) made[1] = newHole(state, type, like);
  }
  state.trail.change(hole, {index, index, made});
  return made;
}

void noteWindow(State& state, const Hole& finset) {
  if (finset.origin >= 0) addCuts(finset.windowCuts, cutsOf(state, finset));
}

}  // namespace advocate::interpreter
