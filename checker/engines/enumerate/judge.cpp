#include "checker/engines/enumerate/judge.hpp"

namespace advocate::engines {

using interpreter::Filling;
using interpreter::Pass;
using interpreter::Truth;

CompiledClaim::CompiledClaim(const Claim& claim, const Rules& rules)
    : claim(claim),
      rules(rules),
      written(claim.hypotheses.size() - std::min(claim.unfolded, claim.hypotheses.size())) {
  for (const VariablePtr& variable : claim.variables) interpreter::requireValues(variable->type);
  for (const TermPtr& hypothesis : claim.hypotheses)
    hypotheses.push_back(&program.entry(hypothesis, claim.variables));
  conclusion = &program.entry(claim.conclusion, claim.variables);
}

void ClaimHost::spend(Int steps) {
  stop_.poll();
  stepsLeft -= steps;
  if (stepsLeft < 0) throw OutOfSteps();
}

Int ClaimHost::movesIn(Int rounds) const {
  return std::ssize(game_->resized(rules_, {0, {Value()}}, rounds).parts);
}

std::unique_ptr<Play> ClaimHost::play(const Value& moves, Int rounds) const {
  if (game_ == nullptr) return std::make_unique<Play>(rules_);
  if (std::ssize(moves.parts) >= movesIn(rounds)) return game_->play(rules_, moves);
  return game_->play(
      rules_, game_->resized(rules_, moves.parts.empty() ? Value{0, {Value()}} : moves, rounds));
}

bool RandomHost::choose(const Fork& fork) {
  const Int whole = fork.lower + fork.upper;
  const bool lower = random.between(1, whole) <= fork.lower;
  weight *= static_cast<double>(whole) / static_cast<double>(lower ? fork.lower : fork.upper);
  return lower;
}

// A hypothesis about all of a function is unknown while its table can grow. If the conclusion
// fails, the hypothesis is run again on the entries that the conclusion made, and then on whole
// functions.
Outcome Judge::judgeRegion(bool seeksMet) try {
  using Standing = Outcome::Standing;
  std::vector<std::size_t> unknown;
  Doubt doubt;
  for (std::size_t i = 0; i < compiled_.hypotheses.size(); ++i) {
    const Truth truth = regions_.truthOf(*compiled_.hypotheses[i], Pass::hypothesis);
    if (truth == Truth::no) return {Standing::unmet, i, unknown.empty()};
    if (truth == Truth::yes) continue;
    if (unknown.empty()) doubt = regions_.doubt();
    unknown.push_back(i);
  }
  const Truth conclusion = regions_.truthOf(*compiled_.conclusion);
  if (conclusion == Truth::yes && unknown.empty()) return {Standing::met};
  if (conclusion == Truth::unknown) doubt = regions_.doubt();
  for (std::size_t i = 0; conclusion != Truth::yes && i < unknown.size(); ++i)
    if (regions_.truthOf(*compiled_.hypotheses[unknown[i]], Pass::hypothesisAgain) == Truth::no)
      return {Standing::unmet, unknown[i]};
  Assignment tried;
  for (const Filling filling : {Filling::simplest, Filling::likely}) {
    if (conclusion == Truth::yes && !seeksMet) break;
    Assignment values = regions_.simplestValues(filling);
    if (filling == Filling::likely && values == tried) break;
    const Standing standing = judge(values);
    if (standing == Standing::broken) return {.standing = standing, .values = std::move(values)};
    if (standing == Standing::met && conclusion == Truth::yes) return {standing};
    tried = std::move(values);
  }
  const bool isLost = conclusion == Truth::no && unknown.empty();
  if (isLost) doubt = {Doubt::Cause::limit, nullptr, "a counterexample did not survive its replay"};
  return {.standing = conclusion == Truth::yes ? Standing::open : Standing::unknown,
          .doubt = doubt,
          .isLost = isLost};
} catch (const interpreter::OutOfScope&) {
  return {Outcome::Standing::outside};
}

Outcome::Standing Judge::judge(const Assignment& values) {
  using Standing = Outcome::Standing;
  replay_.begin(compiled_.claim.variables, values);
  for (const interpreter::Routine* hypothesis : compiled_.hypotheses) {
    const Truth truth = replay_.truthOf(*hypothesis);
    if (truth != Truth::yes) return truth == Truth::no ? Standing::unmet : Standing::unknown;
  }
  const Truth truth = replay_.truthOf(*compiled_.conclusion);
  return truth == Truth::yes  ? Standing::met
         : truth == Truth::no ? Standing::broken
                              : Standing::unknown;
}

}  // namespace advocate::engines
