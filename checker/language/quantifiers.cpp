// The evaluator's inner quantifiers.
#include <fmt/format.h>

#include "checker/language/build.hpp"
#include "checker/language/evaluator.hpp"
#include "checker/language/range.hpp"
#include "checker/language/workload.hpp"

namespace advocate::language {
namespace {

std::optional<Values> allValuesOf(const Type& type) {
  if (isTruth(type)) return std::vector{truthValue(false), truthValue(true)};
  if (type.kind != Kind::pair) return std::nullopt;
  const auto firsts = allValuesOf(type.parts[0]);
  const auto seconds = allValuesOf(type.parts[1]);
  if (!firsts || !seconds || std::ssize(*firsts) * std::ssize(*seconds) > maxUnrolled) {
    return std::nullopt;
  }
  Values pairs;
  for (const Value& first : *firsts) {
    for (const Value& second : *seconds) pairs.push_back(pairValue(first, second));
  }
  return pairs;
}

void addNeighbours(const Value& value, std::set<Int>& numbers) {
  constexpr Int far = 1'000'000;
  constexpr std::size_t mostNumbers = 1'000;
  if (numbers.size() > mostNumbers) return;
  const Int number = std::clamp(value.number, -far, far);
  numbers.insert({number - 1, number, number + 1, -far, far});
  for (const Value& part : value.parts) addNeighbours(part, numbers);
  if (!value.squares) return;
  for (const Point v : value.squares->exceptions) addNeighbours(valueOf(v), numbers);
}

}  // namespace

Values valuesMadeOf(const std::set<Int>& numbers, const Type& type) {
  constexpr std::size_t mostPairs = 5'000;
  Values values;
  if (type.kind == Kind::pair) {
    const Values seconds = valuesMadeOf(numbers, type.parts[1]);
    const Values firsts = valuesMadeOf(numbers, type.parts[0]);
    for (std::size_t i = 0; i < std::min(mostPairs, firsts.size() * seconds.size()); ++i)
      values.push_back(pairValue(firsts[i / seconds.size()], seconds[i % seconds.size()]));
  } else if (isNumber(type)) {
    for (const Int number : numbers)
      if (type.kind == Kind::integer || number >= 0) values.push_back(numberValue(number));
  } else if (type.kind == Kind::option || type.kind == Kind::list) {
    values.emplace_back();
    for (const Value& part : valuesMadeOf(numbers, type.parts[0]))
      values.push_back({0, {part}, {}});
  }
  return isTruth(type) ? *allValuesOf(type) : values;
}

std::optional<Values> Evaluator::valuesOf(const Term& quantifier, std::vector<TermPtr>& guards) {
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
  Wide low = std::numeric_limits<Int>::min();
  Wide high = std::numeric_limits<Int>::max();
  for (const Limit& limit : range.lower) low = std::max(low, valueOfLimit(limit));
  for (const Limit& limit : range.upper) high = std::min(high, valueOfLimit(limit));
  if (high - low >= maxUnrolled) return std::nullopt;
  guards = range.guards;
  Values all;
  for (Wide value = low; value <= high; ++value) {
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
  constexpr Int stepsOfOracle = 500;
  const bool exists = term.op == Op::exists;
  bool decided = false;
  std::vector<TermPtr> guards;
  if (const std::optional<Values> values = valuesOf(term, guards)) {
    partsHeld_ += std::ssize(*values);
    for (const Value& value : *values) decided = decides(term, guards, value) || decided;
  } else {
    const auto [truth, rounds] = oracle_(term, bindings_, helper_);
    if (isTrial_) trialStepsLeft_ -= stepsOfOracle;
    need(rounds);
    decided = truth == exists;
  }
  if (!decided && !isTrial_ && trialStepsLeft_ > 0) lookForOverlookedValue(term);
  return decided == exists;
}

// That no value decides a quantifier rests on the oracle or on `rangeOf`, which the engines use
// too. So it is tested on values that come from neither, for as long as the steps last. The trial
// has an evaluator of its own, since these values count towards no rounds.
void Evaluator::lookForOverlookedValue(const Term& quantifier) {
  Evaluator trial(play_, poller_.stop(), oracle_);
  trial.bindings_ = bindings_;
  trial.helper_ = helper_;
  trial.isTrial_ = true;
  trial.trialStepsLeft_ = trialStepsLeft_;
  const Variable& variable = *quantifier.variable;
  const Values likely = trial.likelyValues(quantifier);
  for (const Value& value : likely) {
    if (trial.trialStepsLeft_ < 0) break;
    trial.bind(variable, value);
    if (trial.valueIfAny(*quantifier.args[0]) == truthValue(quantifier.op == Op::exists)) {
      throw Unsupported(quantifier.place, fmt::format("a bug in advocate overlooked {} = {}",
                                                      variable.name, show(value, variable.type)));
    }
    trial.bindings_.pop_back();
  }
  trialStepsLeft_ = trial.trialStepsLeft_ - std::ssize(likely);
  for (const auto& [bound, value] : bindings_) trialStepsLeft_ -= countParts(value);
}

Values Evaluator::likelyValues(const Term& quantifier) {
  std::set<Int> numbers{-3, -2, -1, 0, 1, 2, 3};
  for (const auto& [variable, value] : bindings_) addNeighbours(value, numbers);
  anySubterm(quantifier, [&](const Term& part) {
    if (isTruth(part.type) || part.type.kind == Kind::opaque) return false;
    if (const std::optional<Value> value = valueIfAny(part)) addNeighbours(*value, numbers);
    return false;
  });
  return valuesMadeOf(numbers, quantifier.variable->type);
}

std::optional<Value> Evaluator::decidingValue(const Term& quantifier) {
  std::vector<TermPtr> guards;
  for (const Value& value : valuesOf(quantifier, guards).value_or(Values())) {
    if (decides(quantifier, guards, value)) return value;
  }
  return std::nullopt;
}

}  // namespace advocate::language
