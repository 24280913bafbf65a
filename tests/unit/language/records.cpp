// The evaluator and the circuits take a name's meaning from different fields of its record.
#include <numeric>

#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::circuit;
using namespace advocate::language;
using namespace advocate::tests;

namespace {

// The term with this record in place of the one of that name.
TermPtr withRecord(const TermPtr& term, std::string_view name, const Builtin& record) {
  const auto copy = std::make_shared<Term>(*term);
  if (isNamed(*term, name)) copy->builtin = &record;
  for (TermPtr& arg : copy->args) arg = withRecord(arg, name, record);
  return copy;
}

engines::Finding decideUsing(const Builtin& record, const std::string& statement) {
  return decideWith(
      "z3", normalise(withRecord(statementOf(theoremStating(statement, "")), "InBox", record)),
      {{}, 2});
}

Symbolic lowerOnAxis(const SymbolicCall& a) {
  Circuit& c = a.lowering.circuit();
  return scalar(c.equal(a[1].parts[0].node, a[0].node));
}

}  // namespace

TEST_CASE("one record is all that a new name takes") {
  const Builtin inColumn{
      .module = wall::gameModule,
      .name = "InColumn",
      .parameters = {Type{Kind::nat}, wall::pointType()},
      .value = [](const Call& a) { return truthValue(pointOf(a[1]).x == a[0].number); },
      .lower = lowerOnAxis};
  CHECK(summaryOf(decideUsing(inColumn, "(v : Point) (h : InBox 3 v) : 2 < v.1")) == "proved");
  CHECK(summaryOf(decideUsing(
            inColumn, "(D : DevilStrategy) (i : Nat) : ¬ InBox 1 (wallOutside (wallTrace D i))")) ==
        "refuted 1");
  CHECK(show(*withRecord(statementOf(theoremStating(": InBox 0 origin", "")), "InBox", inColumn)) ==
        "InColumn 0 origin");
}

TEST_CASE("the evaluator catches a fault that is planted in a lowering") {
  Builtin faulty = wall::named("InBox");
  faulty.lower = lowerOnAxis;
  const std::string statement =
      GENERATE("(v : Point) (h : InBox 3 v) : v.2 < 4",
               "(n : Nat) (h : ∀ v : Point, InBox 3 v → v.1 = 3) : n < 2");
  CAPTURE(statement);
  CHECK(summaryOf(decideUsing(wall::named("InBox"), statement)).starts_with("refuted") == false);
  CHECK(summaryOf(decideUsing(faulty, statement)) == "undecided solver");
}

TEST_CASE("the evaluator does not take its oracle's word") {
  const auto truthOf = [](const std::string& proposition) {
    Play none({});
    Evaluator evaluator(none, {}, [](const auto&...) { return std::pair<bool, Int>(true, 0); });
    return evaluator.isTrue(*reader::Reader().readTerm(proposition, ""));
  };
  CHECK(truthOf("∀ z : Int, z * z ≠ 2"));
  CHECK_THROWS_WITH(truthOf("∀ z : Int, z + z ≠ 2 * 450 ∨ z < 450"),
                    "a bug in advocate overlooked z = 450");
}

TEST_CASE("the likely values of a quantifier are few, however many numbers are in sight") {
  Play none({});
  Evaluator evaluator(none, {}, nullptr);
  std::vector<Int> many(50'000);
  std::iota(many.begin(), many.end(), 0);
  const Variable list{"l", {Kind::list, {{Kind::nat}}}};
  evaluator.bind(list, valueOf(many));
  CHECK(evaluator.likelyValues(*reader::Reader().readTerm("∀ n : Nat, n = n", "")).size() < 2'000);
  CHECK(evaluator.likelyValues(*reader::Reader().readTerm("∀ v : Point, v = v", "")).size() ==
        5'000);
}
