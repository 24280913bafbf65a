// Words to and from the language's values, which is also how a built-in name is run.
#include "checker/interpreter/interpreter.hpp"
#include "checker/language/general.hpp"
#include "checker/language/workload.hpp"

namespace advocate::interpreter {
namespace {

constexpr Int longestPlay = 10'000;

}  // namespace

Word Interpreter::squareOf(Point v) {
  return finished(arena_.pair(0, {v.x, nullptr}, {v.y, nullptr}));
}

Word Interpreter::wordOf(const Value& value, const Type& type) {
  spend(1);
  if (type.kind == Kind::set) {
    std::vector<Word> exceptions;
    for (const Point v : value.squares->exceptions) exceptions.push_back(squareOf(v));
    const Word finset = arena_.finset(exceptions);
    return arena_.cell(Tag::squares, static_cast<Int>(value.squares->base), {&finset, 1});
  }
  if (type.kind == Kind::function) {
    Decided closed{0, 1, wordOf(value.parts[0], type.parts[1])};
    for (std::size_t i = value.parts.size(); i-- > 1;) {
      const Word key = wordOf(value.parts[i].parts[0], type.parts[0]);
      closed.table =
          arena_.make(Entry{key, wordOf(value.parts[i].parts[1], type.parts[1]), {}, closed.table});
    }
    const Hole table{{Tag::hole}, &type, 0,     -1, static_cast<int>(value.parts.size()) - 1,
                     0,           false, closed};
    Hole* made = arena_.make(table);
    made->period = static_cast<int>(value.number);
    return {0, made};
  }
  if (type.kind == Kind::opaque) return {value.number, nullptr};
  std::vector<Word> parts;
  for (const Value& part : value.parts)
    parts.push_back(wordOf(part, typeOfField(type, value.number, parts.size())));
  if (type.kind == Kind::list) return arena_.list(parts);
  if (type.kind == Kind::finset) return arena_.finset(parts);
  if (parts.empty()) return {value.number, nullptr};
  return finished(arena_.cell(Tag::cell, type.kind == Kind::option ? 1 : value.number, parts));
}

// Nothing, if a part is unknown or is a function that is no table.
std::optional<Value> Interpreter::exported(Word word, const Type& type, bool usesOtherResults) {
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "a value is too deep");
  if (word.isUnknown() || word.is(Tag::closure)) return std::nullopt;
  if (isScalar(type)) {
    const Affine number = affineOf(word);
    if (number.hole == nullptr) return numberValue(number.offset);
    const Int simplest = std::clamp<Int>(0, number.hole->decided.low, number.hole->decided.high);
    return numberValue(checked::add(number.offset, checked::multiply(number.factor, simplest)));
  }
  if (word.is(Tag::squares)) {
    Squares squares{static_cast<Squares::Base>(word.number)};
    for (const Word v : word[0].fields()) squares.exceptions.insert({v[0].number, v[1].number});
    return language::valueOf(std::move(squares));
  }
  Value value{type.kind == Kind::data || type.kind == Kind::opaque ? word.number : 0};
  std::vector<Word> parts(word.fields().begin(), word.fields().end());
  if (word.is(Tag::hole)) {
    const Hole& hole = *static_cast<const Hole*>(word.node);
    if (isFunction(type) || isPlayer(type)) return exportedTable(hole, usesOtherResults);
    if (!hole.decided.value.isUnknown())
      return exported(hole.decided.value, type, usesOtherResults);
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
      std::optional<Value> entry = exported(word[0], type.parts[0], usesOtherResults);
      if (!entry) return entry;
      value.parts.push_back(std::move(*entry));
    }
    const std::optional<Value> rest = word == no ? Value() : exported(word, type, usesOtherResults);
    if (rest) value.parts.insert(value.parts.end(), rest->parts.begin(), rest->parts.end());
    return rest ? std::optional(value) : rest;
  }
  for (const Word part : parts) {
    std::optional<Value> field =
        exported(part, typeOfField(type, value.number, value.parts.size()), usesOtherResults);
    if (!field) return field;
    value.parts.push_back(std::move(*field));
  }
  return value;
}

// The other result is `true`, or for a sequence its last term.
std::optional<Value> Interpreter::exportedTable(const Hole& hole, bool usesOtherResults) {
  const Type& type = *hole.type;
  const bool isPlayers = isPlayer(type);
  const Type& from = isPlayers ? Type{Kind::nat} : type.parts[0];
  const Type& to = isPlayers ? type.named->function[1] : resultOf(type);
  std::vector<Value> entries;
  for (const Entry* entry = hole.decided.table; entry != nullptr; entry = entry->earlier) {
    std::optional<Value> key = exported(entry->key, from, usesOtherResults);
    std::optional<Value> result = exported(entry->result, to, usesOtherResults);
    if (!key || !result) return std::nullopt;
    entries.push_back(pairValue(std::move(*key), std::move(*result)));
  }
  std::ranges::sort(entries, std::less<>());
  Value table{hole.period};
  if (isPlayers) {
    for (const Value& entry : entries) table.parts.push_back(entry.parts[1]);
    return table;
  }
  std::optional<Value> usual =
      hole.decided.value.isUnknown() ? simplestValue(to) : exported(hole.decided.value, to, false);
  // The simplest result may not be one that Lean's type has.
  if (hole.decided.value.isUnknown() && holdsProofs(to) && !entries.empty())
    usual = entries.front().parts[1];
  if (usesOtherResults && isTruth(to)) usual = truthValue(true);
  if (usesOtherResults && !isTruth(to) && from.kind == Kind::nat && !entries.empty())
    usual = entries.back().parts[1];
  std::erase_if(entries,
                [&](const Value& entry) { return hole.period == 0 && entry.parts[1] == usual; });
  if (type.kind == Kind::set) {
    Squares squares{usual->number != 0 ? Squares::Base::all : Squares::Base::empty};
    for (const Value& entry : entries) squares.exceptions.insert(pointOf(entry.parts[0]));
    return language::valueOf(std::move(squares));
  }
  table.parts = std::move(entries);
  table.parts.insert(table.parts.begin(), usual.value());
  return table;
}

std::vector<Value> Interpreter::simplestValues(bool usesOtherResults) {
  std::vector<Value> values;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const Type& type = variables_[i]->type;
    std::optional<Value> value =
        player_ == i && givenMoves_ ? givenMoves_ : exported(values_[i], type, usesOtherResults);
    values.push_back(value ? std::move(*value) : simplestValue(type));
  }
  return values;
}

// A player's moves are a sequence, which is fixed as far as the play is needed.
void Interpreter::extendPlay(Int rounds) {
  if (play_ && play_->rounds() >= rounds) return;
  Value moves = player_ ? givenMoves_.value_or(Value()) : Value();
  for (Int i = 0; player_ && !givenMoves_ && i < host_.movesIn(rounds); ++i) {
    const Type& move = variables_[*player_]->type.named->function[1];
    const Word made = settle(lookUp(*static_cast<Hole*>(values_[*player_].node), {i, nullptr}), 0);
    moves.parts.push_back(exported(made, move, false).value());
  }
  spend(10 * rounds);
  play_ = host_.play(moves, rounds);
}

Word Interpreter::applyBuiltin(const Code& code, Word* slots) {
  const Builtin& builtin = *code.term->builtin;
  const Word words = construct(code, 0, slots);
  bool isSure = true;
  std::deque<std::function<bool(Point)>> sets;
  std::vector<Value> args;
  for (const Word word : words.fields()) {
    const Type& type = builtin.parameters[args.size()];
    if (type.kind == Kind::set) {
      sets.emplace_back([&, word](Point v) {
        const Word truth = decide(apply(word, squareOf(v)));
        isSure = isSure && truth.node == nullptr;
        return truth == yes;
      });
    }
    const std::optional<Value> value = type.kind == Kind::set
                                           ? language::valueOf(Squares{.asked = &sets.back()})
                                       : isPlayer(type) ? Value()
                                                        : exported(settle(word, 0), type, false);
    if (!value) return askForValues(word);
    args.push_back(*value);
  }
  spend(20);
  extendPlay(0);
  if (builtin.rounds != nullptr) {
    const auto [argument, plus, per, extra] = builtin.rounds(play_->rules);
    const Int rounds = checked::add(checked::add(args[argument].number, plus) / per, extra);
    if (rounds > longestPlay) throw TooLarge({}, "the play is too long");
    extendPlay(rounds);
  }
  const Word result = wordOf(builtin.value({*play_, args}), builtin.result);
  // While the play can still grow, an assumption can only be known to fail.
  return isSure && !(builtin.isAssumption && result == yes && !givenMoves_) ? result : unknown();
}

}  // namespace advocate::interpreter
