#include "checker/language/diagnosis.hpp"

#include "checker/language/build.hpp"
#include "checker/language/evaluator.hpp"
#include "checker/language/print.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::claims {
namespace {

bool bindsVariables(const Term& term) {
  return term.op == Op::forall || term.op == Op::exists || term.op == Op::let ||
         term.op == Op::match;
}

bool isWorthShowing(const Term& term) {
  if (term.type.kind > Kind::set || term.op == Op::variable) return false;
  return anySubterm(term, [](const Term& part) {
    return part.op == Op::variable || part.op == Op::call || part.op >= Op::origin;
  });
}

class Diagnoser {
 public:
  Diagnoser(Evaluator& evaluator, Diagnosis& diagnosis)
      : evaluator_(evaluator), diagnosis_(diagnosis) {}

  void blame(const Term& term) {
    const bool truth = evaluator_.isTrue(term);
    const auto blameThose = [&](bool needed, bool all) {
      for (const TermPtr& arg : term.args) {
        if (evaluator_.isTrue(*arg) != needed) continue;
        blame(*arg);
        if (!all) return;
      }
    };
    switch (term.op) {
      case Op::negation: return blame(*term.args[0]);
      case Op::conjunction: return blameThose(truth, truth);
      case Op::disjunction: return blameThose(truth, !truth);
      case Op::implies: return blame(*term.args[evaluator_.isTrue(*term.args[0]) ? 1 : 0]);
      case Op::iff: blame(*term.args[0]); return blame(*term.args[1]);
      case Op::ifThenElse: return blame(*term.args[evaluator_.isTrue(*term.args[0]) ? 1 : 2]);
      case Op::match: return blame(evaluator_.enterMatch(term));
      case Op::forall:
      case Op::exists:
        if (const std::optional<Value> value = evaluator_.decidingValue(term)) {
          evaluator_.bind(*term.variable, *value);
          inner_.push_back({term.variable->name, *value, term.variable->type});
          blame(*term.args[0]);
          inner_.pop_back();
          return;
        }
        break;
      default: break;
    }
    diagnosis_.clauses.push_back({show(term), truth, inner_});
    if (bindsVariables(term)) return;
    for (const TermPtr& side : term.args) showValue(*side);
    lookInside(term);
  }

  // Reads n and the sneakiness off the term.
  void findGame(const Term& term) {
    if (!diagnosis_.n && term.op >= Op::sigma) diagnosis_.n = numberOf(*term.args[0]);
    if (!sneakiness_ && term.op == Op::deleted && term.args[3]->op == Op::column) {
      const std::optional<Int> deletions = numberOf(*term.args[2]);
      const std::optional<Int> move = numberOf(*term.args[3]->args[1]);
      if (deletions && move && *deletions <= *move) sneakiness_ = *move - *deletions;
    }
    for (const TermPtr& arg : term.args) findGame(*arg);
  }

  [[nodiscard]] Int sneakiness() const { return sneakiness_.value_or(0); }

 private:
  // None if an inner variable is in the way, or the term lies in a branch that has no value.
  std::optional<Int> numberOf(const Term& term) const {
    if (!isBound(term)) return std::nullopt;
    try {
      return Evaluator(evaluator_).evaluate(term).number;
    } catch (const std::runtime_error&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] bool isBound(const Term& term) const {
    return !anySubterm(term, [&](const Term& part) {
      return part.op == Op::variable && !evaluator_.knows(*part.variable);
    });
  }

  void showValue(const Term& term) {
    std::vector<ShownValue>& values = diagnosis_.clauses.back().values;
    const std::string text = show(term);
    if (!isWorthShowing(term) || std::ranges::find(values, text, &ShownValue::term) != values.end())
      return;
    values.push_back({text, evaluator_.evaluate(term), term.type});
  }

  void lookInside(const Term& term) {
    if (bindsVariables(term)) return;
    const auto arg = [&](std::size_t i) { return evaluator_.evaluate(*term.args[i]); };
    if (term.op == Op::wallTrace) diagnosis_.walls.push_back(arg(1).number);
    if (term.op == Op::current) diagnosis_.moves.push_back(arg(0).number);
    if (term.op == Op::column) diagnosis_.moves.push_back(arg(1).number);
    if (term.op == Op::deleted) diagnosis_.squares.push_back({arg(3).number, arg(0).number});
    if (term.op == Op::member || term.op == Op::notMember) {
      const Value element = arg(0);
      if (term.args[0]->type == pointType()) diagnosis_.squares.push_back(pointOf(element));
      if (term.args[0]->type == burnType() && !element.parts.empty()) {
        diagnosis_.squares.push_back(pointOf(element.parts[0]));
      }
    }
    const bool stepping = term.op == Op::nextWall || term.op == Op::previousWall;
    const bool played = term.op == Op::wallTrace || term.op == Op::current || term.op >= Op::column;
    if ((stepping || played) && term.type.kind != Kind::prop) showValue(term);
    for (const TermPtr& part : term.args) lookInside(*part);
  }

  Evaluator& evaluator_;
  Diagnosis& diagnosis_;
  std::vector<ShownValue> inner_;
  std::optional<Int> sneakiness_;
};

std::optional<Trace> upwardGame(const Rules& rules, const Play& play) {
  if (!play.isLegalPath() || rules.n < 1 || std::max(rules.n, rules.s) > maxRuleValue)
    return std::nullopt;
  try {
    return playSneaky(Game::upward, rules, risingThrough(play.columns()));
  } catch (const IllegalMove&) {
    return std::nullopt;  // The path goes on after the game's end.
  }
}

}  // namespace

Diagnosis diagnose(const Claim& claim, const Rules& rules, const Assignment& values,
                   const Stop& stop) {
  Diagnosis diagnosis;
  Play play = Play::of(rules, claim, values);
  Evaluator evaluator(play, stop);
  evaluator.bind(claim, values);
  Diagnoser diagnoser(evaluator, diagnosis);
  try {
    diagnoser.findGame(*claim.conclusion);
    for (const TermPtr& hypothesis : claim.hypotheses) diagnoser.findGame(*hypothesis);
    diagnoser.blame(*claim.conclusion);
  } catch (const Stopped&) {
    diagnosis.clauses.clear();  // Some of them would not make the conclusion false.
  }
  if (claim.playerKind() == Kind::devil) diagnosis.trace = play.wallGame();
  if (diagnosis.n) {
    diagnosis.picks = play.picks(*diagnosis.n, rules.stages);
    diagnosis.trace =
        upwardGame({.n = *diagnosis.n, .s = diagnoser.sneakiness(), .stages = rules.stages}, play);
  }
  return diagnosis;
}

}  // namespace advocate::claims
