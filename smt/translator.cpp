#include "smt/translator.hpp"

#include <fmt/format.h>

namespace advocate::smt {
namespace {

// Past so many pairs of cases, integer arithmetic is the smaller formula.
constexpr std::size_t maxPairs = 20'000;

}  // namespace

Cases casesOf(Session& session, const std::map<Int, Formulas>& conditions) {
  Cases cases;
  for (const auto& [value, ways] : conditions) {
    const Formula when = session.any(ways);
    if (!when.is_false()) cases.emplace(value, when);
  }
  return cases;
}

const Translated& Translator::translate(Node node) {
  std::vector<Node> waiting{node};
  while (!waiting.empty()) {
    const Node next = waiting.back();
    Cell cell = circuit_[next];  // A copy, since defining an atom may grow the circuit.
    if (cell.gate != Gate::constant && std::ranges::binary_search(open_, next))
      cell = {.gate = Gate::variable, .boolean = cell.boolean, .range = cell.range};
    const std::size_t depth = waiting.size();
    const std::vector<Node> operands = operandsOf(cell);
    for (const Node arg : operands) {
      if (!done_.contains(arg)) waiting.push_back(arg);
    }
    if (waiting.size() > depth) continue;
    waiting.pop_back();
    if (done_.contains(next)) continue;
    s_.stop().poll();
    const auto range = confined_.find(next);
    done_.emplace(next,
                  range == confined_.end() ? translateGate(cell, operands) : anyOf(range->second));
  }
  return done_.at(node);
}

// Those of a choice among bounded numbers go on through the choices in its last branch.
std::vector<Node> Translator::operandsOf(const Cell& cell) const {
  std::vector<Node> operands(cell.inputs().begin(), cell.inputs().end());
  while (cell.gate == Gate::ifThenElse && !cell.boolean && cell.range.isFinite() && open_.empty() &&
         circuit_[operands.back()].gate == Gate::ifThenElse && !done_.contains(operands.back())) {
    const Cell& next = circuit_[operands.back()];
    operands.pop_back();
    operands.insert(operands.end(), next.args.begin(), next.args.end());
  }
  return operands;
}

// Conditions and values in turn, and then the value if none holds.
Translated Translator::firstThatHolds(const std::vector<Node>& chain) {
  std::vector<Translated> rest{done_.at(chain.back())};
  std::map<Int, Formulas> ways;
  Formulas noneYet{s_.truth(true)};
  const auto add = [&](const Formula& reached, const Translated& value) {
    for (const auto& [number, when] : value.cases) ways[number].push_back(s_.all({reached, when}));
    return !value.term;
  };
  bool hasCases = true;
  for (std::size_t i = 0; i + 1 < chain.size() && hasCases; i += 2) {
    const Formula& condition = *done_.at(chain[i]).term;
    hasCases = add(s_.all({noneYet.back(), condition}), done_.at(chain[i + 1]));
    noneYet.push_back(s_.all({noneYet.back(), s_.no(condition)}));
  }
  if (hasCases && add(noneYet.back(), rest.back())) return {{}, casesOf(s_, ways)};
  for (std::size_t i = chain.size() - 1; i > 0; i -= 2)
    rest.push_back(choose(*done_.at(chain[i - 2]).term, done_.at(chain[i - 1]), rest.back()));
  return rest.back();
}

z3::expr Translator::integer(const Translated& number) {
  if (number.term) return *number.term;
  std::vector<z3::expr> chain{s_.number(number.cases.empty() ? 0 : number.cases.begin()->first)};
  for (const auto& [value, when] : number.cases) {
    if (value != number.cases.begin()->first)
      chain.push_back(z3::ite(when, s_.number(value), chain.back()));
  }
  if (chain.size() > 2) {  // Implied, but Z3 would find it out case by case.
    s_.require(within(chain.back(), {number.cases.begin()->first, number.cases.rbegin()->first}));
  }
  return chain.back();
}

Translated Translator::translateGate(const Cell& cell, const std::vector<Node>& operands) {
  const auto arg = [&](std::size_t i) -> const Translated& { return done_.at(cell.args[i]); };
  switch (cell.gate) {
    case Gate::constant:
      if (cell.boolean) return {s_.truth(cell.value != 0), {}};
      return {{}, {{cell.value, s_.truth(true)}}};
    case Gate::variable: return variable(cell);
    case Gate::bound: return {s_.newNumber("bound"), {}};
    case Gate::ifThenElse: return firstThatHolds(operands);
    case Gate::equal:
    case Gate::lessEqual: return {compare(cell.gate, arg(0), arg(1), mayName(cell)), {}};
    case Gate::negation: return {s_.no(*arg(0).term), {}};
    case Gate::conjunction: return {s_.all({*arg(0).term, *arg(1).term}), {}};
    case Gate::forall: {
      const z3::expr& bound = *arg(0).term;
      const Formula inRange = within(bound, circuit_.range(cell.args[0]));
      return {z3::forall(bound, s_.any({s_.no(inRange), *arg(1).term})), {}};
    }
    case Gate::inSet: return {inSet(cell), {}};
    case Gate::atom: return atoms_.atom(*this, cell);
    case Gate::add:
    case Gate::subtract:
    case Gate::multiply:
    case Gate::divide:
    case Gate::modulo:
    case Gate::min:
    case Gate::max: break;
  }
  if ((cell.gate == Gate::min || cell.gate == Gate::max) &&
      std::min(arg(0).cases.size(), arg(1).cases.size()) > 1) {
    const std::size_t ifOrdered = cell.gate == Gate::min ? 0 : 1;
    return choose(compare(Gate::lessEqual, arg(0), arg(1), mayName(cell)), arg(ifOrdered),
                  arg(1 - ifOrdered));
  }
  if (!arg(0).term && !arg(1).term) {
    if (std::optional<Cases> cases = combine(cell, arg(0).cases, arg(1).cases))
      return {{}, std::move(*cases)};
  }
  return {calculate(cell.gate, integer(arg(0)), integer(arg(1))), {}};
}

Translated Translator::variable(const Cell& cell) {
  if (isSolved_ && !cell.boolean) return {{}, {{cell.range.value(), s_.truth(true)}}};
  if (cell.boolean) return {s_.newTruth("flag"), {}};
  freeNumbers_.push_back(s_.newNumber("number"));
  s_.require(within(freeNumbers_.back(), cell.range));
  return {freeNumbers_.back(), {}};
}

// The order encoding: a Boolean for each "is above this value", which implies the one before it.
Translated Translator::anyOf(Interval range) {
  Cases cases;
  Formulas atLeast{s_.truth(true)};
  for (auto value = static_cast<Int>(range.low); value <= range.high; ++value) {
    const Formula above = value == range.high ? s_.truth(false) : s_.newTruth("above");
    s_.requireAny({s_.no(above), atLeast.back()});
    cases.emplace(value, s_.all({atLeast.back(), s_.no(above)}));
    atLeast.push_back(above);
  }
  return {{}, std::move(cases)};
}

Formula Translator::within(const z3::expr& number, Interval range) {
  Formulas ends;
  if (range.low > -Interval::infinity)
    ends.push_back(number >= s_.number(static_cast<Int>(range.low)));
  if (range.high < Interval::infinity)
    ends.push_back(number <= s_.number(static_cast<Int>(range.high)));
  return s_.all(ends);
}

Formula Translator::inSet(const Cell& cell) {
  z3::context& context = s_.context();
  const z3::expr x = integer(cell.args[0]);
  const z3::expr y = integer(cell.args[1]);
  if ((cell.support & onBound) == 0) lookups_.push_back({x, y});
  const z3::func_decl set =
      context.function(fmt::format("set_{}", cell.value).c_str(), context.int_sort(),
                       context.int_sort(), context.bool_sort());
  sets_.emplace(cell.value, set);
  return set(x, y);
}

Translated Translator::choose(const Formula& condition, const Translated& a, const Translated& b) {
  if (a.term && a.term->is_bool()) return {z3::ite(condition, *a.term, *b.term), {}};
  if (a.term || b.term) return {z3::ite(condition, integer(a), integer(b)), {}};
  std::map<Int, Formulas> ways;
  for (const auto& [value, when] : a.cases) ways[value].push_back(s_.all({condition, when}));
  for (const auto& [value, when] : b.cases) ways[value].push_back(s_.all({s_.no(condition), when}));
  return {{}, casesOf(s_, ways)};
}

// A name is no use under a quantifier, or once there is a model.
bool Translator::mayName(const Cell& cell) const {
  return namesCases_ && (cell.support & onBound) == 0 && !isSolved_;
}

// The formula that goes with the case which the number has.
Formula Translator::byCase(const Cases& number, const std::function<Formula(Int)>& then,
                           bool isNamed) {
  if (!isNamed || number.size() < 2) {
    Formulas ways;
    for (const auto& [value, when] : number) ways.push_back(s_.all({when, then(value)}));
    return s_.any(ways);
  }
  const Formula name = s_.newTruth("case");
  for (const auto& [value, when] : number) {
    const Formula truth = then(value);
    s_.requireAny({s_.no(when), s_.no(truth), name});
    s_.requireAny({s_.no(when), truth, s_.no(name)});
  }
  return name;
}

Formula Translator::compare(Gate gate, const Translated& a, const Translated& b, bool isNamed) {
  if (a.term || b.term) {
    return gate == Gate::equal ? integer(a) == integer(b) : integer(a) <= integer(b);
  }
  const bool isFirstFewer = a.cases.size() <= b.cases.size();
  const Cases& more = isFirstFewer ? b.cases : a.cases;
  Cases atLeast;
  for (auto entry = more.rbegin(); gate != Gate::equal && entry != more.rend(); ++entry)
    atLeast.emplace(
        entry->first,
        s_.any({entry->second, atLeast.empty() ? s_.truth(false) : atLeast.begin()->second}));
  const auto then = [&](Int value) {
    if (gate == Gate::equal) return more.contains(value) ? more.at(value) : s_.truth(false);
    const auto next = isFirstFewer ? atLeast.lower_bound(value) : atLeast.upper_bound(value);
    const Formula isThere = next == atLeast.end() ? s_.truth(false) : next->second;
    return isFirstFewer ? isThere : s_.no(isThere);
  };
  return byCase(isFirstFewer ? a.cases : b.cases, then, isNamed);
}

std::optional<Cases> Translator::combine(const Cell& cell, const Cases& a, const Cases& b) {
  if (a.size() * b.size() > maxPairs) return std::nullopt;
  const bool isFirstFewer = a.size() <= b.size();
  std::map<Int, std::map<Int, Formulas>>
      ways;  // By the result, and by the operand with fewer cases.
  for (const auto& [left, whenLeft] : a) {
    for (const auto& [right, whenRight] : b) {
      const Interval value = apply(cell.gate, Interval::of(left), Interval::of(right), {});
      if (!value.isPoint()) return std::nullopt;
      ways[value.value()][isFirstFewer ? left : right].push_back(isFirstFewer ? whenRight
                                                                              : whenLeft);
    }
  }
  Cases cases;
  const bool isNamed = mayName(cell) && ways.size() * std::min(a.size(), b.size()) <= maxPairs;
  for (auto& entry : ways) {
    const auto then = [&](Int value) { return s_.any(entry.second[value]); };
    cases.emplace(entry.first, byCase(isFirstFewer ? a : b, then, isNamed));
  }
  return cases;
}

// SMT-LIB's `div` and `mod` are Euclidean, as Lean's are, but leave a divisor of 0 open.
z3::expr Translator::calculate(Gate gate, const z3::expr& a, const z3::expr& b) {
  const z3::expr zero = s_.number(0);
  const auto unlessByZero = [&](const z3::expr& byZero, const z3::expr& otherwise) {
    if (!b.is_numeral()) return z3::ite(b == zero, byZero, otherwise);
    return z3::eq(b, zero) ? byZero : otherwise;
  };
  if (gate == Gate::add) return a + b;
  if (gate == Gate::subtract) return a - b;
  if (gate == Gate::multiply) return a * b;
  if (gate == Gate::divide) return unlessByZero(zero, a / b);
  if (gate == Gate::modulo) return unlessByZero(a, z3::mod(a, b));
  if (gate == Gate::min) return z3::ite(a <= b, a, b);
  if (gate == Gate::max) return z3::ite(a <= b, b, a);
  throw std::logic_error("this gate is no arithmetic");
}

Int Translator::read(const z3::model& model, Node node) {
  isSolved_ = true;
  const bool unused = circuit_[node].arity == 0 && !done_.contains(node);
  return unused ? circuit_.range(node).value() : read(model, integer(node));
}

Int Translator::read(const z3::model& model, const z3::expr& term) {
  const z3::expr value = model.eval(term, true);
  if (value.is_true() || value.is_false()) return value.is_true() ? 1 : 0;
  if (value.is_bool()) {  // Z3 has solved for the flag, as a closed formula with a quantifier.
    z3::solver solver(value.ctx());
    solver.set("ctrl_c", false);
    solver.set("timeout", 500U);
    solver.add(value);
    return solver.check() == z3::sat ? 1 : 0;
  }
  Int number = 0;
  if (!value.is_numeral_i64(number)) throw Overflow();
  return number;
}

}  // namespace advocate::smt
