// Claims about σ̂_n and Σ_n fail only on long games, which no small scope holds. So they are also
// run on the escapes that the hunter finds.
#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/games/sigma/game.hpp"
#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/rules/hunter.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::sigma {

using namespace language;

namespace {

using engines::Example;

constexpr Int greatestN = 9;
constexpr std::size_t mostNumbers = 5;
constexpr Int stepsOfOneTry = 2'000'000'000;

// The first call of σ̂_n or Σ_n, with arguments in terms of the claim's own variables.
TermPtr strategyIn(const TermPtr& term, Int& left) {
  if (--left < 0) return nullptr;
  if (term->op == Op::call && term->helper->isOfGame) {
    const std::string& name = term->helper->shortName;
    if (name == "bigSigma" || name == "sigmaHat") return term;
  } else if (const TermPtr body = unfoldOnce(*term)) {
    return strategyIn(body, left);
  }
  for (const TermPtr& arg : term->args)
    if (TermPtr found = strategyIn(arg, left)) return found;
  return nullptr;
}

// After her escape she steps to and fro, towards the middle.
Value endless(std::vector<Point> path) {
  path.push_back(path.back() + Point{path.back().x > 0 ? -1 : 1, 0});
  return engines::periodicSequence(valueOf(path).parts, 2);
}

class Trials {
 public:
  Trials(const Claim& claim, const Term& strategy, std::size_t path, const Stop& stop)
      : claim_(claim),
        game_(strategy.helper->shortName == "bigSigma" ? Game::free : Game::sideways),
        n_(*strategy.args[game_ == Game::free ? 1 : 0]),
        m_(game_ == Game::free ? nullptr : strategy.args[1].get()),
        resumes_(game_ == Game::free && strategy.args[0]->value == 1),
        path_(path),
        stop_(stop) {}

  std::optional<Example> run() {
    for (Int n = 1; n <= greatestN; ++n) {
      for (Int s = 0; s <= 1 && (n_.op != Op::literal || n_.value == n); ++s) {
        Rules rules{.n = n, .s = s, .reentry = resumes_ ? Reentry::resume : Reentry::fresh};
        if (m_ != nullptr)
          rules.m = m_->op == Op::literal ? std::clamp<Int>(m_->value, 1, 100) : n + 2;
        stop_.poll();
        const std::optional<std::vector<Point>> escape = findEscape(game_, rules);
        Assignment values;
        if (escape && refutes(rules, *escape, values))
          return Example{.values = values, .game = playSneaky(game_, rules, *escape)};
      }
    }
    return std::nullopt;
  }

 private:
  // A number that is neither n nor m is taken for s, or for the move of the escape.
  bool refutes(const Rules& rules, const std::vector<Point>& escape, Assignment& values) {
    if (values.size() == claim_.variables.size())
      return engines::refutesWithCycle(claim_, values, path_, stepsOfOneTry, stop_);
    const VariablePtr& variable = claim_.variables[values.size()];
    std::vector<Value> choices{numberValue(rules.s), numberValue(std::ssize(escape) - 1)};
    if (values.size() == path_) choices = {endless(escape)};
    if (isMention(n_, variable)) choices = {numberValue(rules.n)};
    if (m_ != nullptr && isMention(*m_, variable)) choices = {numberValue(rules.m)};
    for (const Value& choice : choices) {
      values.push_back(choice);
      if (refutes(rules, escape, values)) return true;
      values.pop_back();
    }
    return false;
  }

  const Claim& claim_;
  Game game_;
  const Term& n_;
  const Term* m_;
  bool resumes_;
  std::size_t path_;
  const Stop& stop_;
};

}  // namespace

std::optional<Example> refuteByEscape(const Claim& claim, const Stop& stop) {
  const auto isNat = [](const VariablePtr& variable) {
    return variable->type.kind == Kind::nat && !variable->type.declared;
  };
  const auto path = std::ranges::find_if_not(claim.variables, isNat);
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(claim.variables, isNat));
  if (numbers + 1 != claim.variables.size() || numbers > mostNumbers ||
      (*path)->type != functionType({Kind::nat}, squareType()))
    return std::nullopt;
  Int left = 10'000;
  TermPtr strategy = strategyIn(claim.conclusion, left);
  for (const TermPtr& hypothesis : claim.hypotheses)
    if (!strategy) strategy = strategyIn(hypothesis, left);
  if (!strategy) return std::nullopt;
  return Trials(claim, *strategy, static_cast<std::size_t>(path - claim.variables.begin()), stop)
      .run();
}

}  // namespace advocate::sigma
