#include "checker/language/evaluator.hpp"

#include <fmt/format.h>

#include <utility>

#include "checker/language/build.hpp"
#include "checker/language/workload.hpp"

namespace advocate::language {

Value Evaluator::evaluate(const Term& term) {
  if (++depth_ > maxEvaluationDepth) {
    throw Unsupported(term.place, fmt::format("the recursion is past the limit of {} nested terms",
                                              maxEvaluationDepth));
  }
  if (isTrial_ && --trialStepsLeft_ < 0) throw Unsupported(term.place, "the trial is over");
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

std::optional<Value> Evaluator::valueIfAny(const Term& term) {
  std::vector<VariablePtr> inner;
  const bool isOpen = anySubterm(term, [&](const Term& part) {
    for (const Pattern& pattern : part.patterns) collectBinders(pattern, inner);
    if (part.op != Op::variable && part.variable) inner.push_back(part.variable);
    return part.op == Op::variable && std::ranges::count(inner, part.variable) == 0 &&
           std::ranges::count(bindings_, part.variable.get(), &Bindings::value_type::first) == 0;
  });
  if (isOpen) return std::nullopt;
  const std::size_t outer = bindings_.size();
  const std::tuple before(helper_, depth_, partsHeld_);
  try {
    return evaluate(term);
  } catch (const std::runtime_error&) {
    bindings_.resize(outer);
    std::tie(helper_, depth_, partsHeld_) = before;
    return std::nullopt;
  }
}

Value Evaluator::evaluateNode(const Term& term) {
  if (term.op == Op::variable) {
    return std::ranges::find(bindings_.rbegin(), bindings_.rend(), term.variable.get(),
                             &Bindings::value_type::first)
        ->second;
  }
  if (term.op == Op::let) {
    bind(*term.variable, evaluate(*term.args[0]));
    return evaluate(*term.args[1]);
  }
  if (term.op == Op::match) return evaluate(enterMatch(term));
  if (isQuantifier(term)) return truthValue(quantify(term));
  // Even both branches of an `if` are evaluated, since every subterm counts towards the rounds.
  // Only a trial stops at a false condition, as what it guards may lie past the play.
  const bool stopsEarly = isTrial_ && (term.op == Op::implies || term.op == Op::conjunction);
  Values args;
  args.reserve(term.args.size());
  for (const TermPtr& arg : term.args) {
    args.push_back(evaluate(*arg));
    if (stopsEarly && args[0].number == 0) return truthValue(term.op == Op::implies);
  }
  if (term.op == Op::call) return call(*term.helper, std::move(args));
  if (term.op == Op::recurse) return call(*helper_, std::move(args));
  return term.op == Op::builtin ? apply(term, args) : operate(term, std::move(args));
}

Value Evaluator::apply(const Term& term, const Values& args) {
  const Builtin& builtin = *term.builtin;
  if (builtin.value == nullptr) {
    throw Unsupported(
        term.place, fmt::format("`{}` speaks of all rounds, and has no value here", builtin.name));
  }
  if (builtin.rounds != nullptr) {
    const auto [argument, plus, per, extra] = builtin.rounds(play_.rules);
    need(checked::add(checked::add(args[argument].number, plus) / per, extra));
  }
  return builtin.value({play_, args});
}

Value Evaluator::call(const Helper& helper, Values args) {
  std::pair<const Helper*, Values> key{&helper, std::move(args)};
  if (const auto earlier = calls_.find(key); earlier != calls_.end()) return earlier->second;
  for (std::size_t i = 0; i < key.second.size(); ++i) bind(*helper.parameters[i], key.second[i]);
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
    case Shape::constructor: throw std::logic_error("this pattern is outside the fragment");
    case Shape::none:
    case Shape::nil: break;
  }
  return parts.empty();
}

void Evaluator::need(Int rounds) {
  if (rounds > play_.rounds()) throw BeyondPlay();
  needs_ = std::max(needs_, rounds);
}

}  // namespace advocate::language
