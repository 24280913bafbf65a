#include "checker/language/value.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "checker/language/big.hpp"
#include "checker/language/builtin.hpp"
#include "checker/language/general.hpp"

namespace advocate::language {
namespace {

std::string showEntries(const Value& collection, const Type& entry) {
  std::vector<std::string> entries;
  for (const Value& part : collection.parts) entries.push_back(show(part, entry));
  return fmt::format("{}", fmt::join(entries, ", "));
}

std::string showArgument(const Value& value, const Type& type) {
  const std::string text = show(value, type);
  const bool isClosed =
      type.kind == Kind::pair || type.kind == Kind::list || type.kind == Kind::finset;
  const bool isWord = text.find_first_of(" -") == std::string::npos;
  return isClosed || isWord || text.starts_with("⟨") ? text : "(" + text + ")";
}

std::string showConstructed(const Value& value, const Type& type) {
  const bool isStructure = type.kind != Kind::data;
  const Constructor& made =
      type.declared->constructors[isStructure ? 0 : static_cast<std::size_t>(value.number)];
  const std::vector<Value> data = fieldsOf(value, type);
  std::vector<std::string> words;
  for (std::size_t i = 0; const Constructor::Field& field : made.fields) {
    std::string word = isStructure ? "by decide" : "(by decide)";
    if (!field.isProof)
      word = isStructure ? show(data[i], made.data[i]) : showArgument(data[i], made.data[i]);
    i += field.isProof ? 0 : 1;
    if (field.isExplicit) words.push_back(word);
  }
  if (isStructure) return fmt::format("⟨{}⟩", fmt::join(words, ", "));
  words.insert(words.begin(), "." + made.name);
  return fmt::format("{}", fmt::join(words, " "));
}

std::string showCharacter(Int code, char quote) {
  if (code == quote || code == '\\') return {'\\', static_cast<char>(code)};
  if (code >= ' ' && code <= '~') return {static_cast<char>(code)};
  if (code == '\n' || code == '\t') return code == '\n' ? "\\n" : "\\t";
  if (code <= 0xff) return fmt::format("\\x{:02x}", code);
  if (code <= 0xffff) return fmt::format("\\u{:04x}", code);
  // Lean has no escape for these, which take four bytes in UTF-8.
  const auto byte = [&](int mark, int shift) {
    return static_cast<char>(mark | (code >> shift & 0x3f));
  };
  return {byte(0xf0, 18), byte(0x80, 12), byte(0x80, 6), byte(0x80, 0)};
}

// Lean has literals for these structures of its library.
std::optional<std::string> showLiteral(const Value& value, const Type& type) {
  static const std::map<std::string_view, unsigned> signedWidths{
      {"Int8", 8}, {"Int16", 16}, {"Int32", 32}, {"Int64", 64}};
  static const std::set<std::string_view> naturals{"Fin",    "BitVec", "UInt8", "UInt16",
                                                   "UInt32", "UInt64", "USize", "ISize"};
  const std::string& name = type.declared->name;
  if (isCharacter(type)) return "'" + showCharacter(value.number, '\'') + "'";
  if (name == "String") {
    std::string text = "\"";
    for (const Value& entry : (type.kind == Kind::data ? value.parts.at(0) : value).parts)
      text += showCharacter(entry.number, '"');
    return text + '"';
  }
  const auto width = signedWidths.find(name);
  if (width == signedWidths.end() && !naturals.contains(name)) return std::nullopt;
  Big number = bigOf(value);
  if (width != signedWidths.end() && bitsOf(number) == width->second)
    number -= Big(1) << width->second;
  return number.get_str();
}

std::string showFunction(const Value& function, const Type& type, char name) {
  const auto result = [&](const Value& value, bool isLast) {
    if (type.parts[1].kind != Kind::function) return show(value, type.parts[1]);
    const std::string inner =
        showFunction(value, type.parts[1], name == 'z' ? 'a' : static_cast<char>(name + 1));
    return isLast ? inner : "(" + inner + ")";
  };
  // An argument with only one value may stand for a proof, which no `if` can test.
  const std::span<const Constructor> arguments = constructorsOf(type.parts[0]);
  if (arguments.size() == 1 && arguments[0].data.empty()) {
    const Value& last = function.parts.back();
    return "fun _ => " + result(function.parts.size() > 1 ? last.parts[1] : last, true);
  }
  if (const Int period = function.number; period > 0) {
    Value first;
    for (const Value& entry : std::span(function.parts).subspan(1))
      first.parts.push_back(entry.parts[1]);
    const Int start = std::ssize(first.parts) - period;
    return fmt::format("fun {0} => {1}.getD (min {0} ({2} + ({0} - {2}) % {3})) {4}", name,
                       show(first, {Kind::list, {type.parts[1]}}), start, period,
                       showArgument(function.parts[0], type.parts[1]));
  }
  std::string text = fmt::format("fun {} => ", function.parts.size() > 1 ? name : '_');
  for (const Value& entry : std::span(function.parts).subspan(1)) {
    text += fmt::format("if {} = {} then {} else ", name, show(entry.parts[0], type.parts[0]),
                        result(entry.parts[1], false));
  }
  return text + result(function.parts[0], true);
}

// Lean prints `(a, (b, c))` as `(a, b, c)`.
std::string showComponents(const Value& pair, const Type& type) {
  const auto showRest = type.parts[1].kind == Kind::pair && !type.parts[1].declared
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
  if (isBig(a) || isBig(b)) return bigOf(a) < bigOf(b);
  return std::lexicographical_compare(a.parts.begin(), a.parts.end(), b.parts.begin(),
                                      b.parts.end());
}

bool holdsBig(const Value& value) {
  return isBig(value) || std::ranges::any_of(value.parts, holdsBig);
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

std::vector<Value> fieldsOf(const Value& value, const Type& type) {
  if (type.kind == Kind::data) return value.parts;
  std::vector<Value> fields{value};
  while (fields.size() < type.declared->constructors[0].data.size()) {
    const Value rest = std::move(fields.back());
    fields.back() = rest.parts[0];
    fields.push_back(rest.parts[1]);
  }
  return fields;
}

std::string show(const Value& value, const Type& type) {
  if (type.declared) {
    const std::optional<std::string> literal = showLiteral(value, type);
    return literal ? *literal : showConstructed(value, type);
  }
  switch (type.kind) {
    case Kind::prop: return value.number != 0 ? "True" : "False";
    case Kind::boolean: return value.number != 0 ? "true" : "false";
    case Kind::nat:
    case Kind::integer: return bigOf(value).get_str();
    case Kind::pair: return "(" + showComponents(value, type) + ")";
    case Kind::option:
      return value.parts.empty() ? "none" : "some " + showArgument(value.parts[0], type.parts[0]);
    case Kind::list: return "[" + showEntries(value, type.parts[0]) + "]";
    case Kind::finset:
      return value.parts.empty() ? "∅" : "{" + showEntries(value, type.parts[0]) + "}";
    case Kind::function: return showFunction(value, type, 'x');
    case Kind::data: return showConstructed(value, type);
    case Kind::set: return showSquares(*value.squares, type.parts[0]);
    case Kind::opaque: break;
  }
  return isPlayer(type) ? show(value, movesType(type)) : type.named->show(value.number);
}

}  // namespace advocate::language
