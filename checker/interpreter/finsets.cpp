// Membership, and the operations on finsets that bind no variable. A finset that is a hole has a
// Boolean hole for each element of a window, so that asking about one element decides no other.
#include "checker/interpreter/data.hpp"

namespace advocate::interpreter {
namespace {

std::optional<std::size_t> indexIn(Word finset, Word element) {
  const std::span<Word> elements = finset.fields();
  for (std::size_t low = 0, high = elements.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const int order = compare(elements[middle], element);
    if (order == 0) return middle;
    (order < 0 ? low : high) = order < 0 ? middle + 1 : middle;
  }
  return std::nullopt;
}

}  // namespace

Word member(State& state, Word element, Word collection) {
  const Hole* hole = collection.hole();
  const bool isOpenFinset = hole != nullptr && hole->type->kind == Kind::finset;
  if (isOpenFinset || collection.is(Tag::finset)) {
    if (!isOpenFinset && collection.fields().empty()) return no;
    const bool keepsHoles = state.ignoresScope && !isOpenFinset;
    const Word settled = element.isPlain() ? element
                         : keepsHoles      ? unknown()
                                           : settle(state, element);
    if (!settled.isUnknown()) {
      state.fuel.spend(2);
      const std::optional<std::size_t> index =
          indexIn(isOpenFinset ? hole->window : collection, settled);
      if (!isOpenFinset) return truthWord(index.has_value());
      if (index) return truthWord(hasElement(state, *hole, *index));
      noteWindow(state, *hole);
      return no;
    }
  }
  Word result = no;
  const auto isIt = [&](Word entry) {
    const Word matches = equal(state, element, entry);
    if (matches != no) result = matches;
    return matches == yes;
  };
  for (collection = head(state, collection); collection.is(Tag::cell);
       collection = head(state, collection[1]))
    if (isIt(collection[0])) return yes;
  if (collection.isUnknown()) return collection;
  return std::ranges::any_of(collection.fields(), isIt) ? yes : result;
}

Word toFinset(State& state, Word list) {
  std::vector<Word> elements;
  for (Word rest = head(state, list); rest != no; rest = head(state, rest[1])) {
    if (rest.isUnknown()) return rest;
    if (elements.emplace_back(settle(state, rest[0])).isUnknown())
      return askForValues(state, rest[0]);
  }
  state.fuel.spend(std::ssize(elements));
  return state.arena.finset(elements);
}

Word card(State& state, Word finset, Int enough) {
  if (const Hole* open = finset.hole(); open != nullptr && enough < highest) {
    const std::size_t size = open->window.fields().size();
    state.fuel.spend(static_cast<Int>(size));
    Int missing = enough;
    for (std::size_t i = 0; i < size && missing > 0; ++i)
      if (hasElement(state, *open, i)) --missing;
    if (missing <= 0) return {enough, nullptr};
  }
  finset = head(state, finset);
  return finset.isUnknown() ? finset : Word{std::ssize(finset.fields()), nullptr};
}

Word unite(State& state, Word a, Word b) {
  a = head(state, a);
  b = head(state, b);
  if (a.isUnknown() || b.isUnknown()) return unknown();
  state.fuel.spend(std::ssize(a.fields()) + std::ssize(b.fields()));
  const Word both = state.arena.cell(Tag::finset, 0, a.fields().size() + b.fields().size());
  const auto end =
      std::ranges::set_union(a.fields(), b.fields(), both.fields().begin(), Before()).out;
  both.node->size = static_cast<std::uint32_t>(end - both.fields().begin());
  return both;
}

Word powerset(State& state, Word finset) {
  finset = head(state, finset);
  if (finset.isUnknown()) return finset;
  std::vector<Word> subsets{state.arena.cell(Tag::finset, 0, 0)};
  for (const Word element : finset.fields()) {
    for (std::size_t i = 0, count = subsets.size(); i < count; ++i) {
      const std::span<Word> without = subsets[i].fields();
      state.fuel.spend(std::ssize(without) + 1);
      const Word with = subsets.emplace_back(state.arena.cell(Tag::finset, 0, without.size() + 1));
      *std::ranges::copy(without, with.fields().begin()).out = element;
    }
  }
  return state.arena.finset(subsets);
}

}  // namespace advocate::interpreter
