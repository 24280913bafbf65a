#include "checker/language/diagnosis.hpp"

#include "checker/language/build.hpp"
#include "checker/language/print.hpp"

namespace advocate::language {
namespace {

bool bindsVariables(const Term& term) {
  return isQuantifier(term) || term.op == Op::let || term.op == Op::match;
}

bool isWorthShowing(const Term& term) {
  if (term.type.kind == Kind::opaque || term.op == Op::variable) return false;
  return anySubterm(term, [](const Term& part) {
    return part.op == Op::variable || part.op == Op::call || part.op == Op::builtin;
  });
}

struct Diagnoser {
  void blame(const Term& term) {
    const std::vector<TermPtr>& args = term.args;
    const bool truth = evaluator.isTrue(term);
    if (term.isGuard && truth) return;
    if (term.op == Op::conjunction || term.op == Op::disjunction) {
      const bool restsOnBoth = truth == (term.op == Op::conjunction);
      if (!restsOnBoth) return blame(*args[evaluator.isTrue(*args[0]) == truth ? 0 : 1]);
    }
    if (term.op == Op::conjunction || term.op == Op::disjunction || term.op == Op::negation ||
        term.op == Op::iff) {
      for (const TermPtr& arg : args) blame(*arg);
      return;
    }
    if (term.op == Op::implies) return blame(*args[evaluator.isTrue(*args[0]) ? 1 : 0]);
    if (term.op == Op::ifThenElse) return blame(*args[evaluator.isTrue(*args[0]) ? 1 : 2]);
    if (term.op == Op::match) return blame(evaluator.enterMatch(term));
    if (const auto value = isQuantifier(term) ? evaluator.decidingValue(term) : std::nullopt) {
      evaluator.bind(*term.variable, *value);
      inner.push_back({term.variable->name, *value, term.variable->type});
      blame(*args[0]);
      return inner.pop_back();
    }
    clauses.push_back({show(term), truth, inner});
    if (bindsVariables(term)) return;
    for (const TermPtr& side : args) showValue(*side);
    lookInside(term);
  }

  void showValue(const Term& term) {
    std::vector<ShownValue>& values = clauses.back().values;
    const std::string text = show(term);
    if (isWorthShowing(term) && std::ranges::count(values, text, &ShownValue::term) == 0)
      values.push_back({text, evaluator.evaluate(term), term.type});
  }

  void lookInside(const Term& term) {
    if (bindsVariables(term)) return;
    if (term.op == Op::builtin || term.op == Op::member || term.op == Op::notMember) {
      Values args;
      for (const TermPtr& arg : term.args) args.push_back(evaluator.evaluate(*arg));
      observe(term, args);
    }
    if (term.op == Op::builtin && term.builtin->isShown) showValue(term);
    for (const TermPtr& part : term.args) lookInside(*part);
  }

  Evaluator& evaluator;
  const Observer& observe;
  std::vector<ShownValue> inner;
  std::vector<Clause> clauses;
};

}  // namespace

std::vector<Clause> diagnose(const Term& proposition, Evaluator& evaluator,
                             const Observer& observe) {
  Diagnoser diagnoser{evaluator, observe};
  diagnoser.blame(proposition);
  return diagnoser.clauses;
}

}  // namespace advocate::language
