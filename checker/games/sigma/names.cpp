// One record for each name of the sneaky games.
#include "checker/games/sigma/game.hpp"
#include "checker/rules/sigma.hpp"

namespace advocate::sigma {

using namespace circuit;
using namespace language;

namespace {

PathPlay& pathOf(const Call& a) { return dynamic_cast<PathPlay&>(a.play); }

// The first k deletions of `NAME n x k`, or so many more.
std::span<const Int> rowOf(const Call& a, Int more = 0) {
  return pathOf(a).picks(a[0].number, a.play.rules.stages, a[2].number + more);
}

template <class Order>
Value endOfRow(const Call& a) {
  return numberValue(a[2].number == 0 ? 0 : std::ranges::min(rowOf(a), Order()));
}

RoundsNeeded roundsOfRow(const Rules& /*rules*/) { return {.argument = 2}; }

// Holds the first k+1 deletions of σ against any path that meets `Columns`.
Interval reachOfPicks(Int k) {
  const Int reach = k + ranksNeeded(k) / 2;
  return {-reach, reach};
}

// The atoms' meaning is each engine's to supply. Only their ranges are known here.
template <Atom kind>
Symbolic lowerAtom(const SymbolicCall& a) {
  Lowering& lowering = a.lowering;
  Circuit& c = lowering.circuit();
  const LoweringOptions& options = lowering.options();
  const Node index = a[kind == Atom::column ? 1 : 2].node;
  const Int extra = kind == Atom::pick ? 1 : 0;  // `sigma n x k` is deletion k+1.
  const auto atom = [&](Node k) {
    const std::optional<Int> known = c.constant(k);
    const bool confined = known && options.assumed.contains("Columns");
    if (kind == Atom::column)
      return scalar(c.atom(kind, 0, false, confined ? Interval{-*known, *known} : Interval(), {k}));
    if (known == -extra) return constantOf(c, {}, a.term.type);
    Node h = c.max(stageOneLength(Wire{&c, a[0].node}, options.rules.stages).node, c.number(0));
    // However much longer stage one is, these deletions are the same.
    if (const Node enough = c.min(h, c.add(k, extra)); options.rounds && c.constant(enough))
      h = enough;
    if (options.rounds && lowering.awaitsSplit(h)) return lowering.unknown(a.term.type);
    if (kind == Atom::deleted)
      return scalar(c.atom(kind, 0, true, Interval::either(), {h, k, a[3].node}));
    return scalar(c.atom(kind, 0, false, confined ? reachOfPicks(*known) : Interval(), {h, k}));
  };
  if (!options.rounds) return atom(index);
  if (*options.rounds < extra) return lowering.unknown(a.term.type);
  return lowering.atIndex(index, *options.rounds - extra, a.term,
                          [&](Int k) { return atom(c.number(k)); });
}

std::vector<Builtin> allRecords() {
  const Type nat{Kind::nat};
  const Type integer{Kind::integer};
  const Type prop{Kind::prop};
  Records records{sigmaModule};
  records.add(
      "", {pathType(), nat}, integer,
      [](const Call& a) {
        return numberValue(pathOf(a).columns[static_cast<std::size_t>(a[1].number)]);
      },
      lowerAtom<Atom::column>);
  records.last().rounds = [](const Rules&) { return RoundsNeeded{.argument = 1}; };
  records.last().isShown = true;
  records.last().law = Law::none;
  records.add("Columns", {pathType()}, prop,
              [](const Call& a) { return truthValue(pathOf(a).meetsColumns()); });
  records.last().isAssumption = true;
  const auto addOfRow = [&](const char* name, auto value, auto lower) {
    records.add(name, {nat, pathType(), nat}, integer, value, lower);
    records.last().rounds = roundsOfRow;
    records.last().isShown = true;
    records.last().law = Law::vectors;
  };
  addOfRow(
      "sigma", [](const Call& a) { return numberValue(rowOf(a, 1).back()); },
      lowerAtom<Atom::pick>);
  records.last().rounds = [](const Rules&) { return RoundsNeeded{.argument = 2, .plus = 1}; };
  records.add(
      "Deleted", {nat, pathType(), nat, integer}, prop,
      [](const Call& a) { return truthValue(std::ranges::count(rowOf(a), a[3].number) > 0); },
      lowerAtom<Atom::deleted>);
  records.last().rounds = roundsOfRow;
  records.last().law = Law::vectors;
  addOfRow("rowMin", endOfRow<std::less<>>, lowerAtom<Atom::rowMin>);
  addOfRow("rowMax", endOfRow<std::greater<>>, lowerAtom<Atom::rowMax>);
  records.know({"nearestOpen", "nextPick", "picks"});

  records.module = sidewaysModule;
  records.add("sigmaHat");
  records.last().law = Law::vectors;
  records.know({"nextSquare", "deletions", "rowByRow", "sidewaysWish", "sidewaysOrder"});

  records.module = freeModule;
  records.add("bigSigma");
  records.last().law = Law::vectors;
  records.know({"Reentry", "corners", "region", "fed", "freeWish", "freeOrder"});
  return records.all;
}

}  // namespace

Type pathType() {
  static const NamedType name{
      sigmaModule, "", {Type{Kind::nat}, Type{Kind::integer}}, &game(), "column path"};
  return {Kind::opaque, {}, &name};
}

Type squareType() {
  static const NamedType name{sidewaysModule, "Square"};
  return {Kind::pair, {{Kind::integer}, {Kind::integer}}, &name};
}

const std::vector<Builtin>& builtins() {
  static const std::vector<Builtin> all = allRecords();
  return all;
}

}  // namespace advocate::sigma
