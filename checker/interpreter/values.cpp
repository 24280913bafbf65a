#include "checker/interpreter/values.hpp"

#include "checker/interpreter/domain.hpp"
#include "checker/interpreter/numbers.hpp"
#include "checker/language/general.hpp"

namespace advocate::interpreter {
namespace {

using language::numberValue, language::Squares;

std::optional<Value> exportedTable(State& state, const Hole& hole, Filling filling) {
  const Type& type = *hole.type;
  const bool isPlayers = isPlayer(type);
  const Type& from = isPlayers ? Type{Kind::nat} : type.parts[0];
  const Type& to = isPlayers ? type.named->function[1] : resultOf(type);
  std::vector<Value> entries;
  for (const Entry* entry = hole.decided.table; entry != nullptr; entry = entry->earlier) {
    std::optional<Value> key = exported(state, entry->key, from, filling);
    std::optional<Value> result = exported(state, entry->result, to, filling);
    if (!key || !result || (type.kind == Kind::set && holdsBig(*key))) return std::nullopt;
    entries.push_back(pairValue(std::move(*key), std::move(*result)));
  }
  std::ranges::sort(entries, std::less<>());
  Value table{hole.period};
  if (isPlayers) {
    for (const Value& entry : entries) table.parts.push_back(entry.parts[1]);
    return table;
  }
  std::optional<Value> usual =
      hole.decided.value.isUnknown() ? simplestValue(to) : exported(state, hole.decided.value, to);
  // The simplest result may not be one that Lean's type has.
  if (hole.decided.value.isUnknown() && holdsProofs(to) && !entries.empty())
    usual = entries.front().parts[1];
  if (filling == Filling::likely && isTruth(to)) usual = language::truthValue(true);
  if (filling == Filling::likely && !isTruth(to) && from.kind == Kind::nat && !entries.empty())
    usual = entries.back().parts[1];
  std::erase_if(entries,
                [&](const Value& entry) { return hole.period == 0 && entry.parts[1] == usual; });
  if (type.kind == Kind::set) {
    Squares squares{usual->number != 0 ? Squares::Base::all : Squares::Base::empty};
    for (const Value& entry : entries) squares.exceptions.insert(pointOf(entry.parts[0]));
    return valueOf(std::move(squares));
  }
  table.parts = std::move(entries);
  table.parts.insert(table.parts.begin(), usual.value());
  return table;
}

}  // namespace

Word squareOf(Arena& arena, Point v) {
  return finished(arena.pair(0, {v.x, nullptr}, {v.y, nullptr}));
}

Word numberWord(Arena& arena, const Value& number) {
  if (number.parts.empty()) return {number.number, nullptr};
  const Word made = arena.cell(Tag::big, number.number, number.parts.size());
  for (std::size_t i = 0; i < number.parts.size(); ++i) made[i] = {number.parts[i].number, nullptr};
  return finished(made);
}

Value valueOfNumber(Word number) {
  Value value{number.number};
  for (const Word limb : number.fields()) value.parts.push_back(numberValue(limb.number));
  return value;
}

Word wordOf(State& state, const Value& value, const Type& type) {
  state.fuel.spend(1);
  if (isNumber(type)) return numberWord(state.arena, value);
  if (type.kind == Kind::set) {
    std::vector<Word> exceptions;
    for (const Point v : value.squares->exceptions) exceptions.push_back(squareOf(state.arena, v));
    const Word finset = state.arena.finset(exceptions);
    return state.arena.cell(Tag::squares, static_cast<Int>(value.squares->base), {&finset, 1});
  }
  if (type.kind == Kind::function) {
    Decided closed{0, 1, wordOf(state, value.parts[0], type.parts[1])};
    for (std::size_t i = value.parts.size(); i-- > 1;) {
      const Word key = wordOf(state, value.parts[i].parts[0], type.parts[0]);
      closed.table = state.arena.make(
          Entry{key, wordOf(state, value.parts[i].parts[1], type.parts[1]), {}, closed.table});
    }
    Hole* made = state.arena.make(Hole{{Tag::hole}, &type, 0, -1});
    made->decided = closed;
    made->length = static_cast<int>(value.parts.size()) - 1;
    made->period = static_cast<int>(value.number);
    return {0, made};
  }
  if (type.kind == Kind::opaque) return {value.number, nullptr};
  std::vector<Word> parts;
  for (const Value& part : value.parts)
    parts.push_back(wordOf(state, part, typeOfField(type, value.number, parts.size())));
  if (type.kind == Kind::list) return state.arena.list(parts);
  if (type.kind == Kind::finset) return state.arena.finset(parts);
  if (parts.empty()) return {value.number, nullptr};
  return finished(state.arena.cell(Tag::cell, type.kind == Kind::option ? 1 : value.number, parts));
}

std::optional<Value> exported(State& state, Word word, const Type& type, Filling filling) {
  state.fuel.checkStack("a value is too deep");
  if (word.isUnknown() || word.is(Tag::closure)) return std::nullopt;
  if (isScalar(type)) return valueOfNumber(simplestNumber(state, word));
  if (word.is(Tag::squares)) {
    Squares squares{static_cast<Squares::Base>(word.number)};
    for (const Word v : word[0].fields()) squares.exceptions.insert({v[0].number, v[1].number});
    return valueOf(std::move(squares));
  }
  Value value{type.kind == Kind::data || type.kind == Kind::opaque ? word.number : 0};
  std::vector<Word> parts(word.fields().begin(), word.fields().end());
  if (word.is(Tag::hole)) {
    const Hole& hole = *word.hole();
    if (isFunction(type) || isPlayer(type)) return exportedTable(state, hole, filling);
    if (!hole.decided.value.isUnknown()) return exported(state, hole.decided.value, type, filling);
    for (std::size_t i = 0; i < hole.window.fields().size(); ++i)
      if (affineOf(hole.bits[i]).offset == 1) parts.push_back(hole.window[i]);
    if (type.kind == Kind::data && hole.decided.low == 0) return simplestValue(type);
    // Only a constructor that was split off, and that nothing has looked at since, has no fields
    // yet.
    if (hole.decided.low > 0) {
      value.number = type.kind == Kind::data ? hole.decided.low : 0;
      const std::vector<Type>& types =
          type.kind == Kind::data
              ? type.declared->constructors[static_cast<std::size_t>(value.number)].data
              : type.parts;
      for (const Type& field : types) value.parts.push_back(simplestValue(field));
      return value;
    }
  } else if (type.kind == Kind::list) {
    for (; word.is(Tag::cell); word = word[1]) {
      std::optional<Value> entry = exported(state, word[0], type.parts[0], filling);
      if (!entry) return entry;
      value.parts.push_back(std::move(*entry));
    }
    const std::optional<Value> rest = word == no ? Value() : exported(state, word, type, filling);
    if (rest) value.parts.insert(value.parts.end(), rest->parts.begin(), rest->parts.end());
    return rest ? std::optional(value) : rest;
  }
  for (const Word part : parts) {
    std::optional<Value> field =
        exported(state, part, typeOfField(type, value.number, value.parts.size()), filling);
    if (!field) return field;
    value.parts.push_back(std::move(*field));
  }
  return value;
}

}  // namespace advocate::interpreter
