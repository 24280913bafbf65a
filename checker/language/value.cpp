#include "checker/language/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace advocate::claims {
namespace {

Value pairValue(Value first, Value second) {
  Value pair;
  pair.parts.reserve(2);
  pair.parts.push_back(std::move(first));
  pair.parts.push_back(std::move(second));
  return pair;
}

std::string showList(const Value& list, const Type& entry) {
  std::vector<std::string> entries;
  entries.reserve(list.parts.size());
  for (const Value& part : list.parts) entries.push_back(show(part, entry));
  return fmt::format("[{}]", fmt::join(entries, ", "));
}

// Lean prints `(a, (b, c))` as `(a, b, c)`.
std::string showComponents(const Value& pair, const Type& type) {
  const auto showRest = type.parts[1].kind == Kind::pair
                            ? showComponents
                            : static_cast<std::string (*)(const Value&, const Type&)>(show);
  return show(pair.parts[0], type.parts[0]) + ", " + showRest(pair.parts[1], type.parts[1]);
}

std::string showSquares(const Squares& squares) {
  std::vector<std::string> added;
  std::vector<std::string> removed;
  for (const Point v : squares.exceptions) {
    (squares(v) ? added : removed).push_back(show(valueOf(v), pointType()));
  }
  const auto braced = [](const std::vector<std::string>& points) {
    return fmt::format("{{{}}}", fmt::join(points, ", "));
  };
  if (squares.base == Squares::Base::empty) return added.empty() ? "∅" : braced(added);
  std::string text = squares.base == Squares::Base::left ? "{v | v.1 < 0}" : "Set.univ";
  if (!removed.empty()) text += " \\ " + braced(removed);
  if (!added.empty()) text += " ∪ " + braced(added);
  return text;
}

}  // namespace

void Squares::put(Point v, bool member) {
  if (member == inBase(v)) {
    exceptions.erase(v);
  } else {
    exceptions.insert(v);
  }
}

bool Squares::isSubsetOf(const Squares& other) const {
  const auto kept = [&](Point v) { return !(*this)(v) || other(v); };
  return base <= other.base && std::ranges::all_of(exceptions, kept) &&
         std::ranges::all_of(other.exceptions, kept);
}

bool operator==(const Value& a, const Value& b) {
  if (a.squares && b.squares) return *a.squares == *b.squares;
  return a.number == b.number && a.parts == b.parts;
}

bool operator<(const Value& a, const Value& b) {
  if (a.squares && b.squares) return a.squares != b.squares && *a.squares < *b.squares;
  if (a.number != b.number) return a.number < b.number;
  return std::lexicographical_compare(a.parts.begin(), a.parts.end(), b.parts.begin(),
                                      b.parts.end());
}

Value valueOf(Point v) { return pairValue(numberValue(v.x), numberValue(v.y)); }
Value valueOf(Side d) { return pairValue(truthValue(isVertical(d)), truthValue(isNegative(d))); }
Value valueOf(Wall w) { return pairValue(valueOf(w.square), valueOf(w.side)); }
Value valueOf(const Burn& burn) { return burn ? Value{0, {valueOf(*burn)}, {}} : Value{}; }
Value valueOf(Squares squares) { return {0, {}, std::make_shared<Squares>(std::move(squares))}; }

Value valueOf(std::span<const Burn> burns) {
  Value list;
  for (const Burn& burn : burns) list.parts.push_back(valueOf(burn));
  return list;
}

Value valueOf(std::span<const Point> squares) {
  Value list;
  for (const Point v : squares) list.parts.push_back(valueOf(v));
  return list;
}

Value valueOf(std::span<const Int> numbers) {
  Value list;
  for (const Int number : numbers) list.parts.push_back(numberValue(number));
  return list;
}

Point pointOf(const Value& value) { return {value.parts[0].number, value.parts[1].number}; }

Side sideOf(const Value& value) {
  return advocate::sideOf(value.parts[0].number != 0, value.parts[1].number != 0);
}

Wall wallOf(const Value& value) { return {pointOf(value.parts[0]), sideOf(value.parts[1])}; }

std::vector<Burn> burnsOf(const Value& value) {
  std::vector<Burn> burns;
  burns.reserve(value.parts.size());
  for (const Value& burn : value.parts) {
    burns.push_back(burn.parts.empty() ? Burn() : pointOf(burn.parts[0]));
  }
  return burns;
}

std::vector<Int> numbersOf(const Value& value) {
  std::vector<Int> numbers;
  numbers.reserve(value.parts.size());
  for (const Value& part : value.parts) numbers.push_back(part.number);
  return numbers;
}

std::string show(const Value& value, const Type& type) {
  switch (type.kind) {
    case Kind::prop: return value.number != 0 ? "True" : "False";
    case Kind::boolean: return value.number != 0 ? "true" : "false";
    case Kind::nat:
    case Kind::integer: return std::to_string(value.number);
    case Kind::pair: return "(" + showComponents(value, type) + ")";
    case Kind::option: {
      if (value.parts.empty()) return "none";
      const std::string content = show(value.parts[0], type.parts[0]);
      const bool bracket = content.starts_with('-') || content.starts_with("some");
      return bracket ? "some (" + content + ")" : "some " + content;
    }
    case Kind::list: return showList(value, type.parts[0]);
    case Kind::set: return showSquares(*value.squares);
    case Kind::devil: return showList(value, burnType());
    case Kind::path: return showList(value, {Kind::integer});
    case Kind::angel: return "wallAngel";
    case Kind::state: break;
  }
  return value.number == 0 ? "initial" : fmt::format("play wallAngel _ {}", value.number);
}

}  // namespace advocate::claims
