#include "checker/language/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "checker/language/builtin.hpp"

namespace advocate::language {
namespace {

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

std::string showSquares(const Squares& squares, const Type& element) {
  std::vector<std::string> added;
  std::vector<std::string> removed;
  for (const Point v : squares.exceptions) {
    (squares(v) ? added : removed).push_back(show(valueOf(v), element));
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
  const bool within = base == other.base || base == Base::empty || other.base == Base::all;
  return within && std::ranges::all_of(exceptions, kept) &&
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

Value pairValue(Value first, Value second) {
  Value pair;
  pair.parts.reserve(2);
  pair.parts.push_back(std::move(first));
  pair.parts.push_back(std::move(second));
  return pair;
}

Value valueOf(Point v) { return pairValue(numberValue(v.x), numberValue(v.y)); }
Value valueOf(Squares squares) { return {0, {}, std::make_shared<Squares>(std::move(squares))}; }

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
    case Kind::set: return showSquares(*value.squares, type.parts[0]);
    case Kind::opaque: break;
  }
  return isPlayer(type) ? show(value, movesType(type)) : type.named->show(value.number);
}

}  // namespace advocate::language
