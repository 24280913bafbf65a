#include "checker/circuit/sequences.hpp"

#include <ranges>

namespace advocate::circuit {

namespace {

// By the form of its conditions, which `packed` keeps.
bool isPacked(const Circuit& circuit, const Symbolic& list) {
  const auto mayLeaveGap = [&](const Symbolic& first, const Symbolic& next) {
    const Cell& cell = circuit[next.there];
    return first.there != Node::yes && first.there != next.there &&
           (cell.gate != Gate::conjunction || std::ranges::count(cell.inputs(), first.there) == 0);
  };
  return std::ranges::adjacent_find(list.parts, mayLeaveGap) == list.parts.end();
}

}  // namespace

Symbolic packed(Circuit& circuit, Symbolic list, const Chooser& ofFunctions) {
  if (isPacked(circuit, list)) return list;
  std::vector<Symbolic> rest;
  for (const Symbolic& entry : std::views::reverse(list.parts)) {
    std::vector<Symbolic> with{entryOf(entry)};
    with.insert(with.end(), rest.begin(), rest.end());
    rest.push_back(entryOf({}, Node::no));
    for (std::size_t i = 0; i < rest.size(); ++i)
      rest[i] = choose(circuit, entry.there, with[i], rest[i], ofFunctions).value();
  }
  for (std::size_t i = 1; i < rest.size(); ++i)
    rest[i].there = circuit.both(rest[i - 1].there, rest[i].there);
  return sequenceOf(std::move(rest));
}

Symbolic withoutRepeats(Circuit& circuit, Symbolic finset, const Type& element) {
  Symbolic earlier;
  for (Symbolic& entry : finset.parts) {
    const Node isRepeat = isAmong(circuit, entry, earlier, element);
    earlier.parts.push_back(entry);
    entry.there = circuit.both(entry.there, circuit.negation(isRepeat));
  }
  return sequenceOf(std::move(finset.parts));
}

Node countOf(Circuit& circuit, const Symbolic& sequence) {
  Node count = circuit.number(0);
  for (const Symbolic& entry : sequence.parts)
    count =
        circuit.add(count, circuit.ifThenElse(entry.there, circuit.number(1), circuit.number(0)));
  return count;
}

Node isAmong(Circuit& circuit, const Symbolic& value, const Symbolic& sequence, const Type& entry) {
  Node found = Node::no;
  for (const Symbolic& each : sequence.parts) {
    found =
        circuit.either(found, circuit.both(each.there, equalValues(circuit, value, each, entry)));
  }
  return found;
}

Symbolic sequenceOf(std::vector<Symbolic> entries) {
  std::erase_if(entries, [](const Symbolic& entry) { return entry.there == Node::no; });
  return tuple(std::move(entries));
}

}  // namespace advocate::circuit
