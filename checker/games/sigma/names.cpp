// The column path and σ_n become atoms, whose meaning each engine supplies.
#include "checker/circuit/lowering.hpp"
#include "checker/rules/sigma.hpp"

namespace advocate::claims {

namespace {

// Holds the first k+1 deletions of σ against any path that meets `Columns`.
Interval reachOfPicks(Int k) {
  const Int reach = k + sigma::ranksNeeded(k) / 2;
  return {-reach, reach};
}

}  // namespace

Symbolic Lowering::lowerPathName(const Term& term, const Args& args) {
  if (term.op == Op::columns) {
    throw Unsupported(term.place, "`Columns` cannot be used inside this helper");
  }
  const Node index = args[term.op == Op::column ? 1 : 2].node;
  const Int extra = term.op == Op::sigma ? 1 : 0;  // `sigma n x k` is deletion k+1.
  need(c_.add(index, extra));
  const auto atom = [&](Node k) {
    const std::optional<Int> known = c_.constant(k);
    const bool confined = known && options_.columns;
    if (term.op == Op::column) {
      const Interval range = confined ? Interval{-*known, *known} : Interval();
      return scalar(c_.leaf(Gate::column, 0, false, range, onPlay, {k}));
    }
    if (known == -extra) return constantOf(c_, {}, term.type);
    Node h = sigma::stageOneLength(Wire{&c_, args[0].node}, options_.rules.stages).node;
    h = c_.max(h, c_.number(0));
    // However much longer stage one is, these deletions are the same.
    if (const Node enough = c_.min(h, c_.add(k, extra)); options_.rounds && c_.constant(enough)) {
      h = enough;
    }
    if (options_.rounds && demand(h, options_.splittable & ~options_.symbolic))
      return unknown(term.type);
    if (term.op == Op::deleted) {
      return scalar(
          c_.leaf(Gate::deleted, 0, true, Interval::either(), onPlay, {h, k, args[3].node}));
    }
    Gate gate = term.op == Op::rowMin ? Gate::rowMin : Gate::rowMax;
    if (term.op == Op::sigma) gate = Gate::pick;
    const Interval range = confined ? reachOfPicks(*known) : Interval();
    return scalar(c_.leaf(gate, 0, false, range, onPlay, {h, k}));
  };
  if (!options_.rounds) return atom(index);
  if (*options_.rounds < extra) return unknown(term.type);
  return atIndex(index, *options_.rounds - extra, term, [&](Int k) { return atom(c_.number(k)); });
}

}  // namespace advocate::claims
