// Claims that are nearly true are where an unsound proof would show.
#include "checker/catalogue/catalogue.hpp"
#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "checker/rules/random.hpp"
#include "pipeline/circuits.hpp"
#include "smt/sigma/induction/consequence.hpp"
#include "tests/catch.hpp"

using namespace advocate;
using namespace advocate::language;

namespace {

// The term with one of its numbers changed by 1.
TermPtr nudged(const TermPtr& term, Random& random) {
  const auto copy = std::make_shared<Term>(*term);
  const auto isNumber = [](const Term& part) {
    return part.op == Op::literal && language::isNumber(part.type);
  };
  if (isNumber(*term)) copy->value += term->value == 0 || random.chance(50) ? 1 : -1;
  std::vector<TermPtr*> candidates;
  for (TermPtr& arg : copy->args) {
    if (anySubterm(*arg, isNumber)) candidates.push_back(&arg);
  }
  if (!candidates.empty()) {
    TermPtr& chosen = *random.among(candidates);
    chosen = nudged(chosen, random);
  }
  return copy;
}

}  // namespace

TEST_CASE("no altered catalogue claim is both proved by induction and refuted by search") {
  std::vector<TermPtr> statements;
  for (const Theorem& theorem : catalogue()) {
    const auto* statement = std::get_if<TermPtr>(&theorem.statement);
    if (statement != nullptr && smt::isForInduction(normalise(*statement)))
      statements.push_back(*statement);
  }
  Random random(5);
  pipeline::Engines all;
  int proved = 0;
  int refuted = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const TermPtr statement = nudged(random.among(statements), random);
    const Rules rules{.stages = random.chance(70) ? Stages::prose : Stages::literal};
    const Claim claim = normalise(statement);
    const bool isProved = all.induction.decide(claim, {rules}, {}).has_value();
    const bool isRefuted = all.search.begin(claim, {rules, 7}, {})({})->example() != nullptr;
    CAPTURE(show(*statement), ruleText(rules, "stages"));
    CHECK_FALSE((isProved && isRefuted));
    proved += isProved ? 1 : 0;
    refuted += isRefuted ? 1 : 0;
  }
  CHECK(proved >= 12);
  CHECK(refuted >= 13);
}
