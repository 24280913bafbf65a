// A function that is a hole is the table of the results that have been looked at, each a new hole.
// One that is given is a *closed* table, with a usual result for all other arguments.
#include "checker/interpreter/data.hpp"
#include "checker/language/general.hpp"

namespace advocate::interpreter {

// An argument that is itself quantified is split against the table's keys. For the rest of its
// values the result is unknown while the table can still grow, and is the usual one once it cannot.
Word lookUp(State& state, Hole& table, Word argument) {
  constexpr Int longestSequence = 10'000;
  ++state.lookUps;
  const Pass pass = state.pass;
  if (table.period > 0) {
    const Word index = fixed(state, argument);
    if (index.node != nullptr) return unknown();
    const Int start = table.length - table.period;
    argument = {std::min(index.number, start + std::abs(index.number - start) % table.period),
                nullptr};
  }
  const bool isClosed = !table.decided.value.isUnknown();
  const bool isPlayers = isPlayer(*table.type);
  const Type& result = isPlayers ? table.type->named->function[1] : resultOf(*table.type);
  const bool isSequence = isPlayers || table.type->parts[0].kind == Kind::nat;
  const Word settled =
      isClosed ? unknown() : settle(state, argument, isSequence ? 0 : table.level + 1);
  const bool isOpenEnded = settled.isUnknown();
  if (isOpenEnded && !isPlayers && holdsFunctions(table.type->parts[0])) {
    state.noteDoubt(Doubt::Cause::limit, nullptr,
                    nameOf(state, table) +
                        " takes functions, and only other values can be the keys of a table");
  }
  if (!isOpenEnded) argument = settled;
  bool isSure = true;
  Int freeKeys = 32;
  for (const Entry* entry = table.decided.table; entry != nullptr; entry = entry->earlier) {
    if (--freeKeys < 0) state.fuel.spend(1);
    // Each key could bring another if a pass went through its own, or those of a later one.
    const bool isTooNew =
        pass != Pass::hypothesis && (entry->pass == pass || entry->pass == Pass::hypothesisAgain);
    if (isOpenEnded && !isClosed && isTooNew) continue;
    const bool wasComparing = std::exchange(state.isComparingKeys, true);
    const Word matches = equal(state, argument, entry->key);
    state.isComparingKeys = wasComparing;
    if (matches == yes) return entry->result;
    isSure = isSure && matches == no;
  }
  if (isClosed && isSure) return table.decided.value;
  const bool isBarred =
      pass == Pass::hypothesis && table.level == 0 && state.trail.level() > 0 && !isPlayers;
  if (isOpenEnded || !isSure || isBarred) return state.trail.blockedBy(table);
  const auto add = [&](Word key) {
    Hole like = table;
    like.isInList = false;
    const Word made = newHole(state, result, like);
    state.trail.change(
        table, {0, 1, unknown(), state.arena.make(Entry{key, made, pass, table.decided.table})});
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

}  // namespace advocate::interpreter
