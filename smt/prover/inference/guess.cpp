#include "smt/prover/inference/guess.hpp"

#include "checker/language/build.hpp"
#include "smt/prover/sums.hpp"

namespace advocate::smt {
namespace {

using Is = Condition::Is;
using language::literalOf, language::termOf;

Node nodeOf(Circuit& c, const Condition& condition, const State& state) {
  Sum sum;
  for (const std::size_t i : condition.places()) {
    if (c[state[i]].boolean) return c.equal(state[i], Circuit::truth(condition.constant != 0));
    sum = sum.plus({{{state[i], 1}}}, condition.factors[i]);
  }
  const Node value = sum.node(c);
  const Node constant = c.number(condition.constant);
  switch (condition.is) {
    case Is::atMost: return c.lessEqual(value, constant);
    case Is::equal: return c.equal(value, constant);
    case Is::unequal: return c.negation(c.equal(value, constant));
    case Is::congruent: break;
  }
  return c.equal(c.modulo(value, c.number(condition.modulus)), constant);
}

TermPtr joined(Op op, const TermPtr& first, const TermPtr& second) {
  return first && second ? termOf(op, first->type, {first, second}, {}) : first ? first : second;
}

// Each term goes to the side where its sign is positive, so that nothing is subtracted on `Nat`.
TermPtr comparisonOf(const Condition& condition, std::span<const TermPtr> quantities) {
  Kind kind = Kind::nat;
  for (const std::size_t i : condition.places()) {
    if (isTruth(quantities[i]->type))
      return condition.constant != 0 ? quantities[i] : language::negationOf(quantities[i]);
    if (quantities[i]->type.kind == Kind::integer) kind = Kind::integer;
  }
  const auto number = [&](Int value) { return literalOf(kind, checked::abs(value), {}); };
  std::array<TermPtr, 2> sides;
  for (const std::size_t i : condition.places()) {
    const Int factor = condition.factors[i];
    TermPtr term = quantities[i];
    if (term->type.kind != kind) term = termOf(Op::cast, {kind}, {term}, {});
    if (checked::abs(factor) > 1) term = joined(Op::multiply, number(factor), term);
    sides[factor > 0 ? 0 : 1] = joined(Op::add, sides[factor > 0 ? 0 : 1], term);
  }
  if (!sides[0] && !sides[1]) return literalOf(Kind::prop, condition.holdsIn({}) ? 1 : 0, {});
  if (condition.is == Is::congruent) {
    const TermPtr residue = joined(Op::modulo, sides[0], number(condition.modulus));
    return language::propositionOf(Op::equal, {residue, number(condition.constant)});
  }
  TermPtr& side = sides[condition.constant < 0 ? 0 : 1];
  if (condition.constant != 0) side = joined(Op::add, side, number(condition.constant));
  const Op relation = condition.is == Is::atMost  ? Op::lessEqual
                      : condition.is == Is::equal ? Op::equal
                                                  : Op::notEqual;
  return language::propositionOf(
      relation, {sides[0] ? sides[0] : number(0), sides[1] ? sides[1] : number(0)});
}

}  // namespace

Condition Condition::thatIs(std::size_t quantity, Int value) {
  Condition made{Is::equal, std::vector<Int>(quantity + 1), value};
  made.factors.back() = 1;
  return made;
}

Condition Condition::negated() const {
  if (is != Is::atMost) return {is == Is::equal ? Is::unequal : Is::equal, factors, constant};
  Condition made{is, {}, checked::subtract(-1, constant)};
  for (const Int factor : factors) made.factors.push_back(checked::subtract(0, factor));
  return made;
}

Int Condition::sumIn(std::span<const Int> values) const {
  Int sum = 0;
  for (const std::size_t i : places())
    sum = checked::add(sum, checked::multiply(factors[i], values[i]));
  return sum;
}

bool Condition::holdsIn(std::span<const Int> values) const {
  const Int sum = checked::modulo(sumIn(values), modulus);
  return is == Is::atMost ? sum <= constant : (sum == constant) != (is == Is::unequal);
}

std::vector<std::size_t> Condition::places() const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < factors.size(); ++i)
    if (factors[i] != 0) found.push_back(i);
  return found;
}

Node holdIn(Circuit& circuit, std::span<const Guess> guesses, std::span<const State> states) {
  Node all = Node::yes;
  for (const State& state : states) {
    for (const auto& [premises, conclusion] : guesses) {
      Node one = nodeOf(circuit, conclusion, state);
      for (const Condition& premise : premises)
        one = circuit.implies(nodeOf(circuit, premise, state), one);
      all = circuit.both(all, one);
    }
  }
  return all;
}

TermPtr propositionOf(std::span<const Guess> guesses, std::span<const TermPtr> quantities) {
  if (guesses.empty()) return nullptr;
  TermPtr premises;
  for (const Condition& premise : guesses[0].premises)
    premises = joined(Op::conjunction, comparisonOf(premise, quantities), premises);
  const TermPtr first =
      joined(Op::implies, premises, comparisonOf(guesses[0].conclusion, quantities));
  return joined(Op::conjunction, first, propositionOf(guesses.subspan(1), quantities));
}

}  // namespace advocate::smt
