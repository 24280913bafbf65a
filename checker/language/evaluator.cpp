#include "checker/language/evaluator.hpp"

#include <fmt/format.h>

#include <utility>

#include "checker/circuit/lowering.hpp"
#include "checker/language/range.hpp"

namespace advocate::claims {
namespace {

std::optional<std::vector<Value>> allValuesOf(const Type& type) {
  if (type.kind <= Kind::boolean) return std::vector{truthValue(false), truthValue(true)};
  if (type.kind != Kind::pair) return std::nullopt;
  const auto firsts = allValuesOf(type.parts[0]);
  const auto seconds = allValuesOf(type.parts[1]);
  if (!firsts || !seconds || std::ssize(*firsts) * std::ssize(*seconds) > maxUnrolled) {
    return std::nullopt;
  }
  std::vector<Value> pairs;
  for (const Value& first : *firsts) {
    for (const Value& second : *seconds) pairs.push_back({0, {first, second}, {}});
  }
  return pairs;
}

}  // namespace

void Evaluator::bind(const Variable& variable, Value value) {
  bindings_.emplace_back(&variable, std::move(value));
}

void Evaluator::bind(const Claim& claim, const Assignment& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    bind(*claim.variables[i], i == claim.player() ? Value() : values[i]);
  }
}

Value Evaluator::evaluate(const Term& term) {
  if (++depth_ > maxEvaluationDepth) {
    throw Unsupported(term.place, fmt::format("the recursion is past the limit of {} nested terms",
                                              maxEvaluationDepth));
  }
  const std::size_t outer = bindings_.size();
  const Int heldOutside = partsHeld_;
  Value value = evaluateNode(term);
  bindings_.resize(outer);
  const Int parts = countParts(value);
  if (partsHeld_ + parts > maxPartsHeld) throw TooManyParts(term.place);
  poller_.step(1 + parts + (value.squares ? std::ssize(value.squares->exceptions) : 0));
  partsHeld_ = --depth_ == 0 ? 0 : heldOutside + parts;
  return value;
}

Value Evaluator::evaluateNode(const Term& term) {
  switch (term.op) {
    case Op::literal: return numberValue(term.value);
    case Op::variable:
      return std::find_if(bindings_.rbegin(), bindings_.rend(),
                          [&](const auto& binding) { return binding.first == term.variable.get(); })
          ->second;
    case Op::call: return call(term, *term.helper);
    case Op::recurse: return call(term, *helper_);
    case Op::let: bind(*term.variable, evaluate(*term.args[0])); return evaluate(*term.args[1]);
    case Op::match: return evaluate(enterMatch(term));
    case Op::forall:
    case Op::exists: return truthValue(quantify(term));
    default: break;
  }
  // Both branches of an `if` are evaluated, since every subterm counts towards the rounds.
  Args args;
  args.reserve(term.args.size());
  for (const TermPtr& arg : term.args) args.push_back(evaluate(*arg));
  if (term.op < Op::origin) return applyData(term, std::move(args));
  return term.op < Op::columns ? applyWallName(term, args) : applyPathName(term, args);
}

Value Evaluator::call(const Term& term, const Helper& helper) {
  std::pair<const Helper*, Args> key{&helper, {}};
  for (const TermPtr& arg : term.args) key.second.push_back(evaluate(*arg));
  if (const auto earlier = calls_.find(key); earlier != calls_.end()) return earlier->second;
  for (std::size_t i = 0; i < term.args.size(); ++i) bind(*helper.parameters[i], key.second[i]);
  const Helper* caller = std::exchange(helper_, &helper);
  Value result = evaluate(*helper.body);
  helper_ = caller;
  if (!helper.recursive) return result;
  partsRemembered_ += countParts(key.second, result);
  calls_.emplace(std::move(key), result);
  if (partsRemembered_ > maxPartsRemembered) {
    calls_.clear();
    partsRemembered_ = 0;
  }
  return result;
}

const Term& Evaluator::enterMatch(const Term& match) {
  const Value subject = evaluate(*match.args[0]);
  std::size_t i = 0;
  while (!fits(match.patterns.at(i), subject)) ++i;
  return *match.args[i + 1];
}

bool Evaluator::fits(const Pattern& pattern, const Value& subject) {
  using Shape = Pattern::Shape;
  const std::vector<Value>& parts = subject.parts;
  switch (pattern.shape) {
    case Shape::any:
      if (pattern.variable) bind(*pattern.variable, subject);
      return true;
    case Shape::literal: return subject.number == pattern.value;
    case Shape::successor:
      return subject.number >= pattern.value &&
             fits(pattern.parts[0], numberValue(subject.number - pattern.value));
    case Shape::pair: return fits(pattern.parts[0], parts[0]) && fits(pattern.parts[1], parts[1]);
    case Shape::some: return !parts.empty() && fits(pattern.parts[0], parts[0]);
    case Shape::cons:
      return !parts.empty() && fits(pattern.parts[0], parts[0]) &&
             fits(pattern.parts[1], {0, {parts.begin() + 1, parts.end()}, {}});
    default: return parts.empty();
  }
}

std::optional<std::vector<Value>> Evaluator::valuesOf(const Term& quantifier,
                                                      std::vector<TermPtr>& guards) {
  const Range range = rangeOf(quantifier);
  if (range.list) {
    guards = range.guards;
    return evaluate(*range.list).parts;
  }
  if (!range.isInterval()) return allValuesOf(quantifier.variable->type);
  const auto valueOfLimit = [&](const Limit& limit) {
    const Wide value = evaluate(*limit.term).number;
    return (limit.negated ? -value : value) + limit.offset;
  };
  Interval values;
  for (const Limit& limit : range.lower) values.low = std::max(values.low, valueOfLimit(limit));
  for (const Limit& limit : range.upper) values.high = std::min(values.high, valueOfLimit(limit));
  if (values.high - values.low >= maxUnrolled) return std::nullopt;
  guards = range.guards;
  std::vector<Value> all;
  for (Wide value = values.low; value <= values.high; ++value) {
    all.push_back(numberValue(static_cast<Int>(value)));
  }
  return all;
}

bool Evaluator::decides(const Term& quantifier, const std::vector<TermPtr>& guards,
                        const Value& value) {
  bind(*quantifier.variable, value);
  const bool decided =
      std::ranges::all_of(guards, [&](const TermPtr& guard) { return isTrue(*guard); }) &&
      isTrue(*quantifier.args[0]) == (quantifier.op == Op::exists);
  bindings_.pop_back();
  return decided;
}

bool Evaluator::quantify(const Term& term) {
  std::vector<TermPtr> guards;
  const std::optional<std::vector<Value>> values = valuesOf(term, guards);
  if (!values) return solveQuantifier(term);
  partsHeld_ += std::ssize(*values);
  const auto deciding = std::ranges::count_if(
      *values, [&](const Value& value) { return decides(term, guards, value); });
  return (deciding > 0) == (term.op == Op::exists);
}

std::optional<Value> Evaluator::decidingValue(const Term& quantifier) {
  std::vector<TermPtr> guards;
  for (const Value& value : valuesOf(quantifier, guards).value_or(std::vector<Value>())) {
    if (decides(quantifier, guards, value)) return value;
  }
  return std::nullopt;
}

// Infinitely many values are settled by intervals.
bool Evaluator::solveQuantifier(const Term& term) {
  Circuit circuit(poller_.stop());
  Lowering lowering(circuit, {play_.rules(), play_.rounds(), play_.isLegalPath()});
  for (const auto& [variable, value] : bindings_) {
    lowering.bind(*variable, constantOf(circuit, value, variable->type));
  }
  const Node truth = lowering.lowerIn(helper_, term).node;
  const auto isTrue = [&](Node node) {
    const Solver::Answer answer = Solver(circuit, node).solve(play_, [](const Solver::Reader&) {});
    if (answer == Solver::Answer::unknown) {
      throw Unsupported(term.place, "this quantifier has too many values to be evaluated exactly");
    }
    return answer == Solver::Answer::found;
  };
  Interval rounds = Solver(circuit, lowering.needs()).estimate(play_);
  rounds = apply(Gate::min, rounds, Interval::of(play_.rounds() + 1), {});
  while (!rounds.isPoint()) {
    const auto [fewer, more] = bisect(rounds);
    const Node top = circuit.number(static_cast<Int>(fewer.high));
    rounds = isTrue(circuit.lessEqual(lowering.needs(), top)) ? fewer : more;
  }
  need(rounds.value());
  return isTrue(truth);
}

void Evaluator::need(Int rounds) {
  if (rounds > play_.rounds()) throw BeyondPlay();
  needs_ = std::max(needs_, rounds);
}

Value evaluate(const Term& term, const Rules& rules, const Stop& stop) {
  Play none(rules);
  return Evaluator(none, stop).evaluate(term);
}

Evaluation evaluate(const Claim& claim, const Rules& rules, const Assignment& values,
                    const Stop& stop) {
  Play play = Play::of(rules, claim, values);
  Evaluator evaluator(play, stop);
  evaluator.bind(claim, values);
  const auto failed = std::ranges::count_if(
      claim.hypotheses, [&](const TermPtr& hypothesis) { return !evaluator.isTrue(*hypothesis); });
  const bool conclusion = evaluator.isTrue(*claim.conclusion);
  return {failed == 0, conclusion, evaluator.needs()};
}

}  // namespace advocate::claims
