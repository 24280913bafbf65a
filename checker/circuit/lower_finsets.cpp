// The operations that only general terms have, most of which are on finsets.
#include "checker/circuit/lowering.hpp"
#include "checker/circuit/sequences.hpp"
#include "checker/language/build.hpp"
#include "checker/language/print.hpp"

namespace advocate::circuit {

using language::General;

Symbolic Lowering::operateInGeneral(const Term& term, Args args) {
  switch (term.general) {
    case General::apply: return apply(args[0], args[1], term);
    case General::unreachable: return filler(c_, term.type);
    case General::construct: {
      Symbolic made = filler(c_, term.type);
      made.node = c_.number(term.value);
      made.parts[static_cast<std::size_t>(term.value)] = tuple(std::move(args));
      return made;
    }
    case General::power: {
      const std::optional<Int> exponent = require(args[1].node, term, "this exponent");
      if (!exponent) return unknown(term.type);
      if (*exponent > language::maxEvaluationDepth) break;
      Node product = c_.number(1);
      for (Int i = 0; i < *exponent; ++i) product = c_.multiply(product, args[0].node);
      return scalar(product);
    }
    case General::toFinset: return args[0];
    case General::unite:
      args[0].parts.insert(args[0].parts.end(), args[1].parts.begin(), args[1].parts.end());
      return args[0];
    case General::card:
      return scalar(countOf(c_, withoutRepeats(c_, args[0], term.args[0]->type.parts[0])));
    case General::lambda:
    case General::collect:
    case General::image:
    case General::biUnion:
    case General::sum:
    case General::product:
    case General::sup:
    case General::powerset:
    case General::reaches:
    case General::reachesInSteps: break;
  }
  throw onlyRuns(term);
}

Unsupported Lowering::onlyRuns(const Term& term) {
  constexpr std::size_t longest = 60;
  const std::string text = show(term);
  return {term.place,
          "only `enumerate` can run " +
              (text.size() > longest || !term.text ? "a part of this" : "`" + text + "`")};
}

// A `collect`, such as an interval, need not be listed for this.
Node Lowering::isIn(const Symbolic& element, const Term& finset) {
  if (finset.op == Op::let) {
    bind(*finset.variable, lower(*finset.args[0]));
    const Node found = isIn(element, *finset.args[1]);
    bindings_.pop_back();
    return found;
  }
  if (is(finset, General::collect))
    return lowerWith(*finset.variable, element, *finset.args[0]).node;
  const Symbolic listed = lower(finset);
  if (element.lengthUnknown || listed.lengthUnknown) return unknown({Kind::prop}).node;
  return isAmong(c_, element, listed, finset.type.parts[0]);
}

// `collect`, `image`, `biUnion`, `sum`, `product` and `sup`.
Symbolic Lowering::gather(const Term& term) {
  const General operation = term.general;
  std::optional<Symbolic> source =
      operation == General::collect ? candidatesFor(term) : lower(*term.args[0]);
  if (!source) throw onlyRuns(term);
  if (source->lengthUnknown) return unknownWithNeeds(term.type);
  if (operation == General::sum || operation == General::product)
    source = withoutRepeats(c_, *source, term.variable->type);
  const Node neutral = c_.number(operation == General::product ? 1 : 0);
  Node total = neutral;
  Args entries;
  for (const Symbolic& entry : source->parts) {
    const std::optional<Symbolic> made = lowerIf(
        entry.there, [&] { return lowerWith(*term.variable, entryOf(entry), *term.args.back()); });
    if (!made) continue;
    if (made->lengthUnknown) return unknownWithNeeds(term.type);
    if (operation == General::collect) {
      entries.push_back(entryOf(entry, c_.both(entry.there, made->node)));
    } else if (operation == General::image) {
      entries.push_back(entryOf(*made, entry.there));
    } else if (operation == General::biUnion) {
      for (const Symbolic& inner : made->parts)
        entries.push_back(entryOf(inner, c_.both(entry.there, inner.there)));
    } else {
      const Node number = c_.ifThenElse(entry.there, made->node, neutral);
      total = operation == General::sum       ? c_.add(total, number)
              : operation == General::product ? c_.multiply(total, number)
                                              : c_.max(total, number);
    }
  }
  return term.type.kind == Kind::finset ? sequenceOf(std::move(entries)) : scalar(total);
}

}  // namespace advocate::circuit
