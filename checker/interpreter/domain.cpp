#include "checker/interpreter/domain.hpp"

#include <fmt/format.h>

#include <functional>
#include <set>

#include "checker/language/print.hpp"

namespace advocate::interpreter {

using namespace language;

namespace {

using Words = std::vector<Word>;

class Lister {
 public:
  struct TooMany {};

  Lister(const Extent& extent, Int most, Arena& arena, Cuts& cuts,
         const std::function<Word(Kind)>& draw)
      : extent_(extent), most_(most), arena_(arena), cuts_(cuts), draw_(draw) {}

  Words list(const Type& type, Int depth) {
    if (draw_ && isNumber(type)) return {draw_(type.kind)};
    Words all;
    switch (type.kind) {
      case Kind::prop:
      case Kind::boolean: return {no, yes};
      case Kind::nat: return numbers(0, extent_.size, cuts_.size);
      case Kind::integer:
        return numbers(leastInteger(extent_.span), greatestInteger(extent_.span), cuts_.span);
      case Kind::option: all.push_back(no); [[fallthrough]];
      case Kind::pair: construct(std::ssize(all), type.parts, depth, all); break;
      case Kind::list:
        cuts_.length = true;
        all.push_back(no);
        for (Int length = 0; length < extent_.length; ++length) {
          Words longer{no};
          for (const Word head : list(type.parts[0], depth))
            for (const Word tail : all) add(arena_.pair(1, head, tail), longer);
          all = std::move(longer);
        }
        break;
      case Kind::data:
        for (Int index = 0; const Constructor& made : type.declared->constructors) {
          cuts_.length = cuts_.length || made.isRecursive;
          if (!made.isRecursive || depth < extent_.length)
            construct(index, made.data, depth + (made.isRecursive ? 1 : 0), all);
          ++index;
        }
        break;
      case Kind::finset:
        all.push_back(arena_.cell(Tag::finset, 0, 0));
        for (const Word element : list(type.parts[0], depth)) {
          for (const Word without : Words(all)) {
            Words with(without.fields().begin(), without.fields().end());
            with.push_back(element);
            add(arena_.finset(with), all);
          }
        }
        break;
      case Kind::set:
      case Kind::function:
      case Kind::opaque: throw TooMany();
    }
    return all;
  }

 private:
  void add(Word value, Words& all) const {
    if (std::ssize(all) >= most_) throw TooMany();
    all.push_back(value);
  }

  Words numbers(Int low, Int high, bool& isCut) const {
    isCut = true;
    Words all;
    for (Int number = low; number <= high; ++number) add({number, nullptr}, all);
    return all;
  }

  void construct(Int index, const std::vector<Type>& types, Int depth, Words& all) {
    std::vector<Words> choices;
    for (const Type& type : types) choices.push_back(list(type, depth));
    Words fields;
    const std::function<void()> fill = [&] {
      if (fields.size() == types.size())
        return add(
            fields.empty() ? Word{index, nullptr} : finished(arena_.cell(Tag::cell, index, fields)),
            all);
      for (const Word field : choices[fields.size()]) {
        fields.push_back(field);
        fill();
        fields.pop_back();
      }
    };
    fill();
  }

  const Extent& extent_;
  Int most_;
  Arena& arena_;
  Cuts& cuts_;
  const std::function<Word(Kind)>& draw_;
};

std::optional<Value> simplestOf(const Type& type, std::vector<const Inductive*> open) {
  const auto made = [&](Int index, const std::vector<Type>& fields) -> std::optional<Value> {
    Value value{index};
    for (const Type& field : fields) {
      std::optional<Value> part = simplestOf(field, open);
      if (!part) return std::nullopt;
      value.parts.push_back(std::move(*part));
    }
    return value;
  };
  if (type.kind == Kind::set) return valueOf(Squares());
  if (type.kind == Kind::pair) return made(0, type.parts);
  if (type.kind == Kind::function) return made(0, {type.parts[1]});
  if (type.kind != Kind::data) return Value();
  if (std::ranges::count(open, type.declared.get()) > 0) return std::nullopt;
  open.push_back(type.declared.get());
  for (Int index = 0; const Constructor& constructor : type.declared->constructors)
    if (std::optional<Value> value = made(index++, constructor.data)) return value;
  return std::nullopt;
}

}  // namespace

std::optional<Word> valuesWithin(const Type& type, const Extent& extent, Int most, Arena& arena,
                                 Cuts& cuts, const std::function<Word(Kind)>& draw) {
  try {
    Words all = Lister(extent, most, arena, cuts, draw).list(type, 0);
    return arena.finset(all);
  } catch (const Lister::TooMany&) {
    return std::nullopt;
  }
}

void requireValues(const Type& type) {
  std::set<const Inductive*> seen;
  const std::function<void(const Type&)> visit = [&](const Type& part) {
    simplestValue(part);
    std::ranges::for_each(part.parts, visit);
    if (part.kind != Kind::data || !seen.insert(part.declared.get()).second) return;
    for (const Constructor& constructor : part.declared->constructors)
      std::ranges::for_each(constructor.data, visit);
  };
  visit(type);
}

Value simplestValue(const Type& type) {
  if (std::optional<Value> value = simplestOf(type, {})) return *value;
  throw Unsupported(
      {}, fmt::format("a variable with `{}` in its type, which may have no value, cannot be run",
                      show(type)));
}

}  // namespace advocate::interpreter
