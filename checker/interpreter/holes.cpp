// Making holes, splitting them, and taking splits back.
#include <fmt/format.h>

#include "checker/interpreter/interpreter.hpp"
#include "checker/language/general.hpp"
#include "checker/language/workload.hpp"

namespace advocate::interpreter {
namespace {

// The most splits of infinite ranges in all the regions of one quantifier.
constexpr Int mostGuesses = 2'000;
// The most elements that a finset may be chosen from.
constexpr Int mostInWindow = 10'000;

}  // namespace

// Takes all but its type from `like`.
Word Interpreter::newHole(const Type& type, Hole like) {
  spend(1);
  like.type = &type;
  like.decided = {0, 1};
  like.isInList = like.isInList || type.kind == Kind::list;
  switch (type.kind) {
    case Kind::pair: {
      const Word first = newHole(type.parts[0], like);
      return arena_.pair(0, first, newHole(type.parts[1], like));
    }
    case Kind::integer: like.decided.low = lowest; [[fallthrough]];
    case Kind::nat: like.decided.high = highest; break;
    case Kind::data: like.decided.high = std::ssize(type.declared->constructors) - 1; break;
    case Kind::finset: {
      Cuts cuts;
      const Extent extent =
          like.origin >= 0 ? scope_[static_cast<std::size_t>(like.origin)] : Extent{0, 1, 0};
      const std::optional<Word> window =
          valuesWithin(type.parts[0], extent, mostInWindow, arena_, cuts);
      if (!window && like.origin >= 0) {
        unlisted_ = {Doubt::Cause::limit, nullptr,
                     fmt::format("the members of {} would be chosen from more than {} values",
                                 nameOf(like), mostInWindow)};
      }
      if (!window || (like.origin < 0 && cuts != Cuts())) return unknown();
      static const Type boolean{Kind::boolean};
      const Word bits = arena_.cell(Tag::cell, 0, window->fields().size());
      for (Word& bit : bits.fields()) bit = newHole(boolean, like);
      like.window = *window;
      like.bits = bits;
      // Its `number` has a bit for each limit that the window depends on.
      for (const Dimension dimension : allDimensions)
        like.bits.number = 2 * like.bits.number + (cuts[dimension] ? 1 : 0);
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
  return {0, arena_.make(like)};
}

void Interpreter::change(Hole& hole, const Decided& decided) {
  Frame& owner = frames_[static_cast<std::size_t>(hole.level)];
  owner.changes.emplace_back(&hole, hole.decided);
  if (decided.value != hole.decided.value || decided.table != hole.decided.table)
    owner.floor = arena_.top();
  hole.decided = decided;
}

// `isFree` says that only finitely many such splits can follow each other.
Word Interpreter::split(Hole& hole, Int pivot, bool isFree) {
  const auto [low, high, value, table] = hole.decided;
  if (pivot <= lowest + 1 || pivot >= highest - 1) throw Overflow();
  if (high <= pivot || pivot < low) return truthWord(high <= pivot);
  spend(4);
  if (hole.level == 0) return splitOutermost(hole, pivot);
  Frame& owner = frames_[static_cast<std::size_t>(hole.level)];
  const bool isRecursive = hole.type->kind == Kind::list || hole.type->kind == Kind::data;
  if ((isRecursive || low == lowest || high == highest) && !isComparingKeys_) {
    if (owner.onlyForTables && hole.isInList) return blockedBy(hole);
    const Int cost = isFree ? 0 : isRecursive ? owner.patience / 6 + 1 : 1;
    if (owner.depth + cost > owner.patience || ++owner.guesses > mostGuesses)
      return blockedBy(hole);
    owner.depth += cost;
  }
  const bool lowerFirst = pivot >= 0;
  owner.choices.push_back({&hole, lowerFirst ? pivot + 1 : low, lowerFirst ? high : pivot,
                           owner.changes.size(), owner.floor, owner.depth});
  change(hole, {lowerFirst ? low : pivot + 1, lowerFirst ? pivot : high});
  return truthWord(lowerFirst);
}

// The part of an outermost hole's range that is in the scope. If none is, its simplest value stands
// in.
std::pair<Int, Int> Interpreter::inScope(const Hole& hole) const {
  const Extent& extent = scope_[static_cast<std::size_t>(hole.origin)];
  const auto [low, high, value, table] = hole.decided;
  std::pair<Int, Int> limits(low, high);
  if (hole.type->kind == Kind::nat) limits = {0, extent.size};
  if (hole.type->kind == Kind::integer)
    limits = {leastInteger(extent.span), greatestInteger(extent.span)};
  if (hole.type->kind == Kind::list && hole.length >= extent.length) limits = {0, 0};
  return {std::clamp(limits.first, low, high), std::clamp(limits.second, low, high)};
}

Word Interpreter::splitOutermost(Hole& hole, Int pivot) {
  const auto [low, high, value, table] = hole.decided;
  const auto [least, most] = inScope(hole);
  const auto origin = static_cast<std::size_t>(hole.origin);
  const Kind kind = hole.type->kind;
  bool lower = least <= pivot;
  if ((lower && pivot < most) || (isGenerous_ && kind != Kind::list)) {
    const Int longer = kind == Kind::list ? scope_[origin].length - hole.length : most - pivot;
    Frame& frame = frames_[0];
    lower = host_.choose(
        {std::max<Int>(pivot - least + 1, 1), std::max<Int>(longer, 1), pivot >= 0, frame.depth});
    frame.choices.push_back({&hole, lower ? pivot + 1 : low, lower ? high : pivot,
                             frame.changes.size(), frame.floor, ++frame.depth});
  } else {
    cuts_[origin][kind == Kind::nat       ? Dimension::size
                  : kind == Kind::integer ? Dimension::span
                                          : Dimension::length] = true;
  }
  change(hole, {lower ? low : pivot + 1, lower ? pivot : high});
  return truthWord(lower);
}

// Splits it down to one number or constructor, unless that has no end.
bool Interpreter::fix(Hole& hole) {
  const Decided& decided = hole.decided;
  if (hole.level > 0 && (decided.low == lowest || decided.high == highest)) return false;
  const bool wasGenerous = std::exchange(isGenerous_, false);  // Or it would have no end of values.
  bool goesOn = true;
  while (goesOn && decided.low < decided.high) {
    const auto [least, most] =
        hole.level == 0 ? inScope(hole) : std::pair(decided.low, decided.high);
    const Int pivot = least < most          ? static_cast<Int>((Wide{least} + most) >> 1)
                      : most < decided.high ? most
                                            : most - 1;
    goesOn = !split(hole, pivot).isUnknown();
  }
  isGenerous_ = wasGenerous;
  return goesOn;
}

Word Interpreter::expand(Word value, bool isFree) {
  Hole& hole = *static_cast<Hole*>(value.node);
  const Type& type = *hole.type;
  if (type.kind == Kind::finset) return elementsOf(value);
  if (!hole.decided.value.isUnknown()) return hole.decided.value;
  if (type.kind == Kind::list ? split(hole, 0, isFree).isUnknown() : !fix(hole)) return unknown();
  const Int index = hole.decided.low;
  Hole like = hole;
  like.length = 0;
  Word made{index, nullptr};
  if (type.kind == Kind::data) {
    const Constructor& constructor = type.declared->constructors[static_cast<std::size_t>(index)];
    like.depth += constructor.isRecursive ? 1 : 0;
    const auto origin = static_cast<std::size_t>(hole.origin);
    if (hole.level == 0 && like.depth > scope_[origin].length) {
      cuts_[origin].length = true;
      throw OutOfScope();
    }
    if (!constructor.data.empty()) made = arena_.cell(Tag::cell, index, constructor.data.size());
    for (std::size_t i = 0; i < constructor.data.size(); ++i)
      made[i] = newHole(constructor.data[i], like);
  } else if (index == 1) {
    made = arena_.cell(Tag::cell, index, type.kind == Kind::list ? 2 : 1);
    made[0] = newHole(type.parts[0], like);
    like.length = hole.length + 1;
    if (type.kind == Kind::list) made[1] = newHole(type, like);
  }
  change(hole, {index, index, made});
  return made;
}

Word Interpreter::settle(Word value, int level) {
  if (value.isPlain() || value.is(Tag::finset)) return value;
  spend(1);
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "a value is too deep");
  if (value.is(Tag::hole) || value.is(Tag::scaled)) {
    Hole& hole = value.is(Tag::hole) ? *static_cast<Hole*>(value.node)
                                     : *static_cast<Scaled*>(value.node)->hole;
    if (isFunction(*hole.type)) return unknown();
    if (hole.level < level) return value;
    if (isScalar(*hole.type)) return fix(hole) ? wordOf(affineOf(value)) : unknown();
    if (hole.level > 0 && hole.type->kind == Kind::list && hole.decided.low < hole.decided.high)
      return unknown();
    return settle(head(value), level);
  }
  if (!value.is(Tag::cell)) return unknown();
  Word copy = value;
  for (std::size_t i = 0; i < value.fields().size(); ++i) {
    const Word field = settle(value[i], level);
    if (field.isUnknown()) return field;
    if (field == value[i]) continue;
    if (copy == value) copy = arena_.cell(Tag::cell, value.number, value.fields());
    copy[i] = field;
  }
  return copy == value ? copy : finished(copy);
}

Word Interpreter::askForValues(Word value) {
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "a value is too deep");
  const auto* hole = value.is(Tag::hole) ? static_cast<const Hole*>(value.node) : nullptr;
  if (value.is(Tag::scaled) || (hole != nullptr && isScalar(*hole->type))) {
    fixed(value);
  } else if (hole != nullptr && !isFunction(*hole->type)) {
    askForValues(head(value));
  } else if (value.is(Tag::cell)) {
    for (const Word field : value.fields()) askForValues(field);
  }
  return unknown();
}

// A difference that is plain already saves splitting the holes before it.
Word Interpreter::equal(Word a, Word b) {
  if (a.node == nullptr && b.node == nullptr) return truthWord(a.number == b.number);
  const Word plainly = same(a, b, false);
  return plainly.node == nullptr ? plainly : same(a, b, true);
}

Word Interpreter::same(Word a, Word b, bool maySplit) {
  const auto holeOf = [](Word word) {
    return word.is(Tag::hole) ? static_cast<const Hole*>(word.node) : nullptr;
  };
  const auto isNumeric = [&](Word word) {
    return word.is(Tag::scaled) || (word.is(Tag::hole) && isScalar(*holeOf(word)->type));
  };
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "a value is too deep");
  for (Word result = yes;;) {
    spend(1);
    if (a.isUnknown() || b.isUnknown()) return unknown();
    if (a == b) return result;
    if (isNumeric(a) || isNumeric(b)) {
      const Affine x = affineOf(a);
      const Affine y = affineOf(b);
      if (x.hole == y.hole && x.factor == y.factor) return x.offset == y.offset ? result : no;
      if (!maySplit) return unknown();
      const Word notAbove = atMost(a, b, 0);
      const Word both = notAbove == yes ? atMost(b, a, 0) : notAbove;
      return both == yes ? result : both;
    }
    const bool isFree = holeOf(a) == nullptr || holeOf(b) == nullptr || holeOf(a)->level == 0 ||
                        holeOf(b)->level == 0;
    for (Word* side : {&a, &b}) {
      const Hole* hole = holeOf(*side);
      if (hole == nullptr) continue;
      if (isFunction(*hole->type)) return unknown();
      *side = maySplit ? head(*side, isFree) : hole->decided.value;
    }
    if (a.isUnknown() || b.isUnknown() || a.is(Tag::closure) || b.is(Tag::closure) ||
        a.is(Tag::squares))
      return unknown();
    if (a.number != b.number || a.fields().size() != b.fields().size()) return no;
    const std::size_t size = a.fields().size();
    if (size == 0) return result;
    for (std::size_t i = 0; i + 1 < size; ++i) {
      const bool arePlain = a[i].node == nullptr && b[i].node == nullptr;
      const Word part =
          arePlain ? truthWord(a[i].number == b[i].number) : same(a[i], b[i], maySplit);
      if (part == no) return no;
      if (part != yes) result = part;
    }
    a = a[size - 1];
    b = b[size - 1];
  }
}

std::string Interpreter::nameOf(const Hole& hole) const {
  if (hole.origin < 0) return "a variable";
  return fmt::format("`{}`", variables_[static_cast<std::size_t>(hole.origin)]->name);
}

// A function that is a hole is the table of the results that have been looked at. An argument that
// is itself quantified is split against the table's keys. For the rest of its values the result is
// unknown while the table can still grow, and is the usual one once it cannot.
Word Interpreter::lookUp(Hole& table, Word argument) {
  constexpr Int longestSequence = 10'000;
  ++lookUps_;
  if (table.period > 0) {
    const std::optional<Int> index = fixed(argument);
    if (!index) return unknown();
    const Int start = table.length - table.period;
    argument = {*index < start ? *index : start + (*index - start) % table.period, nullptr};
  }
  const bool isClosed = !table.decided.value.isUnknown();
  const bool isPlayers = isPlayer(*table.type);
  const Type& result = isPlayers ? table.type->named->function[1] : resultOf(*table.type);
  const bool isSequence = isPlayers || table.type->parts[0].kind == Kind::nat;
  const Word settled = isClosed ? unknown() : settle(argument, isSequence ? 0 : table.level + 1);
  const bool isOpenEnded = settled.isUnknown();
  if (isOpenEnded && !isPlayers && holdsFunctions(table.type->parts[0])) {
    doubtful(Doubt::Cause::limit, nullptr,
             nameOf(table) + " takes functions, and only other values can be the keys of a table");
  }
  if (!isOpenEnded) argument = settled;
  bool isSure = true;
  for (const Entry* entry = table.decided.table; entry != nullptr; entry = entry->earlier) {
    // Each key could bring another if a pass went through its own, or those of a later one.
    const bool isTooNew =
        pass_ != Pass::hypothesis && (entry->pass == pass_ || entry->pass == Pass::hypothesisAgain);
    if (isOpenEnded && !isClosed && isTooNew) continue;
    const bool wasComparing = std::exchange(isComparingKeys_, true);
    const Word matches = equal(argument, entry->key);
    isComparingKeys_ = wasComparing;
    if (matches == yes) return entry->result;
    isSure = isSure && matches == no;
  }
  if (isClosed && isSure) return table.decided.value;
  const bool isBarred = pass_ == Pass::hypothesis && table.level == 0 && level_ > 0 && !isPlayers;
  if (isOpenEnded || !isSure || isBarred) return blockedBy(table);
  const auto add = [&](Word key) {
    Hole like = table;
    like.isInList = false;
    const Word made = newHole(result, like);
    change(table, {0, 1, unknown(), arena_.make(Entry{key, made, pass_, table.decided.table})});
    return made;
  };
  // A sequence has no gaps, so that a hypothesis on its neighbouring terms reaches all of them.
  if (isSequence && argument.number <= longestSequence) {
    const Entry* last = table.decided.table;
    while (last != nullptr && last->key.number > longestSequence) last = last->earlier;
    for (Int index = last == nullptr ? 0 : last->key.number + 1; index < argument.number; ++index)
      add({index, nullptr});
  }
  return add(argument);
}

bool Interpreter::backtrack(Frame& frame, bool releases) {
  if (frame.choices.empty()) return false;
  const Choice choice = frame.choices.back();
  frame.choices.pop_back();
  for (; frame.changes.size() > choice.changes; frame.changes.pop_back())
    frame.changes.back().first->decided = frame.changes.back().second;
  frame.depth = choice.depth;
  if (releases) {
    frame.floor = choice.floor;
    release(choice.floor);
  }
  change(*choice.hole, {choice.low, choice.high});
  return true;
}

void Interpreter::release(Arena::Mark mark) {
  fuel_ -= level_ / 4;
  for (int level = 0; level <= level_; ++level)
    mark = std::max(mark, frames_[static_cast<std::size_t>(level)].floor);
  arena_.release(mark);
}

}  // namespace advocate::interpreter
