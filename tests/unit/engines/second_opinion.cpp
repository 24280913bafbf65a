#include "checker/circuit/lowering.hpp"
#include "pipeline/pipeline.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::language;

namespace {

TermPtr withRecord(const TermPtr& term, const Builtin& record) {
  const auto copy = std::make_shared<Term>(*term);
  if (isNamed(*term, record.name)) copy->builtin = &record;
  for (TermPtr& arg : copy->args) arg = withRecord(arg, record);
  return copy;
}

engines::Finding examined(const TermPtr& statement, std::optional<Int> rounds) {
  return pipeline::Pipeline({.rounds = rounds}, Stop())
      .check({.statement = statement})
      .result.finding;
}

TermPtr stating(const std::string& statement) {
  return tests::statementOf(tests::theoremStating(statement, ""));
}

}  // namespace

TEST_CASE("the second opinion catches a fault in the lowering, under each clean verdict") {
  Builtin faulty = wall::named("InBox");
  faulty.lower = [](const circuit::SymbolicCall&) { return circuit::scalar(circuit::Node::yes); };
  const auto [statement, wrong] = GENERATE(table<std::string, std::string>(
      {{"(v : Point) : InBox 1 v", "`z3` said `proved`"},
       {"(D : DevilStrategy) (i : Nat) : InBox 1 (wallTrace D i).1", "`search` said `holds`"},
       {"(v : Point) (h : ¬ InBox 0 v) : v = v", "`z3` said `vacuous`"}}));
  CAPTURE(statement);
  const engines::Finding right = examined(stating(statement), 2);
  const engines::Finding overruled = examined(withRecord(stating(statement), faulty), 2);
  CHECK(right.bug.empty());
  CHECK(overruled.engine == "enumerate");
  CHECK(standingOf(overruled.verdict) == standingOf(right.verdict));
  CHECK_THAT(overruled.bug, Catch::Matchers::StartsWith(wrong));
}

TEST_CASE("a counterexample past the user's bound overrules nothing") {
  const TermPtr late = stating(
      "(D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 < 2 ∧ wallTrace D (i + 4) = wallTrace D "
      "(i + 4)");
  CHECK(tests::summaryOf(examined(late, 2)) == "holds");
  CHECK(tests::summaryOf(examined(late, 3)) == "refuted 3");
}

TEST_CASE("vacuous names the hypothesis that is never met, and none where the bound is too low") {
  CHECK(examined(stating("(a b : Int) (h : a < b) (k : b < a) (l : 0 < a) : a = b"), 1).neverMet ==
        "b < a");
  const engines::Finding late =
      examined(stating("(D : DevilStrategy) (h : Nice 2 D) : wallTrace D 20 ≠ initialWall"), 2);
  CHECK(tests::summaryOf(late) == "vacuous");
  CHECK(late.neverMet.empty());
}
