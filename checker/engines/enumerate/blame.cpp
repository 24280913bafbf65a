// Why a conclusion is false on given values, for a claim that only the interpreter can run.
#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/enumerate/judge.hpp"
#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/language/text.hpp"

namespace advocate::engines {
namespace {

using language::Clause, language::ShownValue;

class Blamer {
 public:
  Blamer(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop)
      : host_(claim, rules, stop), variables_(claim.variables), values_(std::move(values)) {}

  void blame(const TermPtr& term) {
    const std::vector<TermPtr>& args = term->args;
    const Op op = term->op;
    const std::optional<bool> truth = truthOf(term);
    if (!truth || (term->isGuard && *truth)) return;
    const bool isWritten = isAtomic(*term);
    if (op == Op::conjunction || op == Op::disjunction) {
      if (*truth != (op == Op::conjunction) && !isWritten)
        return blame(args[truthOf(args[0]) == truth ? 0 : 1]);
    }
    if (!isWritten &&
        (op == Op::conjunction || op == Op::disjunction || op == Op::negation || op == Op::iff)) {
      for (const TermPtr& arg : args) blame(arg);
      return;
    }
    if (!isWritten && op == Op::implies) return blame(args[truthOf(args[0]) == false ? 0 : 1]);
    if (!isWritten && op == Op::ifThenElse) return blame(args[truthOf(args[0]) == true ? 1 : 2]);
    std::optional<Value> bound;
    if (isQuantifier(*term)) bound = started().witnessOf(program_.entry(term, variables_));
    if (op == Op::let && !isWritten) bound = valueOf(args[0]);
    if (bound) return blameWith(*term, *bound);
    clauses.push_back({show(*term), *truth, inner_});
    showOperands(*term);
  }

  std::vector<Clause> clauses;

 private:
  interpreter::Interpreter& started() {
    running_.begin(variables_, values_);
    return running_;
  }

  std::optional<Value> valueOf(const TermPtr& term) {
    return started().exactValueOf(program_.entry(term, variables_), term->type);
  }

  std::optional<bool> truthOf(const TermPtr& term) {
    const std::optional<Value> value = valueOf(term);
    return value ? std::optional(value->number != 0) : std::nullopt;
  }

  void blameWith(const Term& binder, const Value& value) {
    variables_.push_back(binder.variable);
    values_.push_back(value);
    inner_.push_back({binder.variable->name, value, binder.variable->type});
    blame(binder.args.back());
    variables_.pop_back();
    values_.pop_back();
    inner_.pop_back();
  }

  // Those that the statement spells out, which may lie below the unfolding of an operator.
  void showOperands(const Term& term) {
    for (const TermPtr& arg : term.args) {
      std::vector<ShownValue>& shown = clauses.back().values;
      if (term.op == Op::match && arg != term.args[0]) break;
      if (term.variable && mentions(*arg, term.variable.get()) && !isAtomic(*arg))
        showOperands(*arg);
      if (!isClosed(*arg) || arg->type.kind == Kind::opaque) continue;
      const bool isSpelled = term.op != Op::negation && (isAtomic(*arg) || arg->op == Op::builtin ||
                                                         (!isAtomic(term) && !isTruth(arg->type)));
      const bool isPlain = arg->op == Op::variable || !anySubterm(*arg, [](const Term& part) {
                             return part.op == Op::variable || part.op == Op::call ||
                                    part.op == Op::builtin || part.op == Op::general;
                           });
      const std::string text = show(*arg);
      if (!isSpelled) showOperands(*arg);
      if (!isSpelled || isPlain || std::ranges::count(shown, text, &ShownValue::term) > 0) continue;
      if (std::optional<Value> value = valueOf(arg))
        shown.push_back({text, std::move(*value), arg->type});
    }
  }

  [[nodiscard]] bool isClosed(const Term& term) const {
    std::vector<TermPtr> free;
    addFreeVariables(term, free);
    return std::ranges::all_of(
        free, [&](const TermPtr& x) { return std::ranges::count(variables_, x->variable) > 0; });
  }

  ClaimHost host_;
  interpreter::Program program_;
  interpreter::Interpreter running_{program_, host_};
  std::vector<VariablePtr> variables_;
  Assignment values_;
  std::vector<ShownValue> inner_;
};

}  // namespace

std::vector<Clause> diagnoseByRunning(const Claim& claim, const Rules& rules,
                                      const Assignment& values, const Stop& stop) {
  Blamer blamer(claim, rules, values, stop);
  blamer.blame(claim.conclusion);
  return blamer.clauses;
}

}  // namespace advocate::engines
