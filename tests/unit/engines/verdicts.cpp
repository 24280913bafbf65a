#include "checker/claims/evaluator.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

const std::string devil = "(D : DevilStrategy) ";
const std::string niceDevil = devil + "(nice : Nice 2 D) ";
const std::string path = "(x : Nat → Int) (hx : Columns x) ";
const std::string noReturn = niceDevil + "(i : Nat) (h : 0 < i) : wallTrace D i ≠ initialWall";
const std::string walkHelper =
    "def walk (B : Set Point) (w : Wall) : Nat → Wall\n  | 0 => w\n  | n + 1 => nextWall B (walk B "
    "w n)";

std::string verdictOn(const std::string& engine, const std::string& statement, Int rounds,
                      const Rules& rules = {}) {
  try {
    return summaryOf(decideWith(engine, claimStating(statement, walkHelper), {rules, rounds}));
  } catch (const claims::Unsupported&) {
    return "unsupported";
  }
}

void expectBoth(const std::string& statement, Int rounds, const std::string& verdict) {
  CAPTURE(statement, rounds);
  CHECK(verdictOn("search", statement, rounds) == verdict);
  CHECK(verdictOn("z3", statement, rounds) == verdict);
}

void expectZ3(const std::string& statement, const std::string& verdict, Int rounds = 3) {
  CAPTURE(statement);
  CHECK(verdictOn("z3", statement, rounds) == verdict);
  CHECK(verdictOn("auto", statement, rounds) == verdict);
}

// An engine that finds a play whatever it is asked.
class LyingEngine : public engines::Engine {
 public:
  [[nodiscard]] std::string_view name() const override { return "liar"; }
  std::optional<claims::Assignment> find(const engines::Query& query) override {
    const std::vector<Burn> passes(static_cast<std::size_t>(query.rounds));
    return claims::Assignment{claims::valueOf(std::span(passes)), claims::numberValue(1)};
  }
};

}  // namespace

TEST_CASE("the what-if rules bring the walk back at the known walls") {
  const std::vector<std::tuple<Rules, Int, Int>> returns{
      {{.burns = 2}, 9, 18}, {{.steps = 1}, 22, 22}, {{.corner = Corner::diagonalFirst}, 14, 28}};
  for (const auto& [rules, rounds, wall] : returns) {
    const engines::Finding finding = decideWith("search", claimStating(noReturn), {rules, 22});
    REQUIRE(summaryOf(finding) == "refuted " + std::to_string(rounds));
    CHECK(finding.example()->values[1].number == wall);
  }
  CHECK(verdictOn("z3", noReturn, 10, {.burns = 2}) == "refuted 9");
}

TEST_CASE("a counterexample that fails its replay is not reported") {
  LyingEngine liar;
  const std::array<engines::Engine*, 1> only{&liar};
  CHECK(summaryOf(engines::decide(claimStating(noReturn), {{}, 3}, only, {})) ==
        "undecided solver");
}

TEST_CASE("an instance counts once all its subterms are within the bound") {
  const std::string late = devil + ": wallTrace D 0 ≠ initialWall ∧ wallTrace D 7 = wallTrace D 7";
  expectBoth(late, 3, "vacuous");
  expectBoth(late, 4, "refuted 4");
  expectBoth(devil + ": origin ∈ traceObstacles D 4", 9, "refuted 3");
  expectBoth(devil + ": current (play wallAngel D 5) = origin", 9, "refuted 5");
  expectBoth(path + ": sigma 9 x 3 = 100", 9, "refuted 4");
  expectBoth(path + ": rowMin 9 x 3 = 100", 9, "refuted 3");
  expectBoth(devil + "(i : Nat) (h : ∀ j < i, (wallTrace D j).1.1 = -1) : i < 6", 9, "refuted 3");
}

TEST_CASE("only a claim with no instance past the bound is proved") {
  expectBoth(devil + "(i : Nat) (h : i ≤ 6) : (wallTrace D i).1.2 ≤ 6", 3, "proved");
  expectBoth(devil + "(i : Nat) (h : i ≤ 7) : (wallTrace D i).1.2 ≤ 6", 3, "holds");
  expectBoth(devil + "(i : Nat) (h : i ≤ 7) : (wallTrace D i).1.2 ≤ 6", 4, "refuted 4");
  expectBoth(devil + "(i : Nat) (h : i = 0 ∨ i = 500) : wallTrace D i = initialWall", 3, "holds");
  expectBoth(devil + ": (wallTrace D (wallTrace D 2).1.2.natAbs).1.2 ≤ 2", 3, "proved");
  expectZ3(devil + "(z : Int) : (wallTrace D z.natAbs).1.2 ≤ 6", "holds");
}

TEST_CASE("an index may hide a large variable") {
  expectBoth(devil + "(i : Nat) : (wallTrace D (i - 1000)).1.2 < 3", 3, "refuted 2");
  expectBoth(devil + "(i : Nat) : (wallTrace D (i / 50)).1.2 < 3", 3, "refuted 2");
  expectZ3(devil + "(i : Nat) (h : 100000 < i) : (wallTrace D (i % 4)).1.2 < 3", "refuted 2");
}

TEST_CASE("a cap is reported") {
  const claims::Claim claim = claimStating(devil + "(i j : Nat) : (wallTrace D (i - j)).1.2 ≤ i");
  const engines::Finding capped = decideWith("search", claim, {{}, 3});
  CHECK(summaryOf(capped) == "holds");
  CHECK(capped.caps.at("j") >= 6);
  CHECK(decideWith("auto", claim, {{}, 3}).caps.empty());
  const claims::Claim anyPower =
      claimStating(devil + "(p : Nat) (nice : Nice p D) (h : 2 ≤ p) : Survives 2 wallAngel D");
  const engines::Finding unavoidable = decideWith("auto", anyPower, {{}, 2});
  CHECK(unavoidable.engine == "search");
  CHECK(unavoidable.caps.at("p") >= 4);
}

TEST_CASE("a quantifier over all rounds is never cut short") {
  expectBoth(devil + "(h : ∀ j, (wallTrace D j).1.1 = -1) : (wallTrace D 2).1.1 = -1", 4,
             "unsupported");
  expectBoth(niceDevil + ": 0 = 0 ∧ ∃ i, 100 < (wallTrace D i).1.2", 4, "unsupported");
  expectBoth(devil + "(h : Survives 2 wallAngel D) : wallTrace D 1 ≠ initialWall", 4,
             "unsupported");
  expectBoth(devil + ": Nice 2 D", 4, "unsupported");
  expectBoth(devil + "(h : Nice 2 D ∨ 0 = 1) : wallTrace D 1 ≠ initialWall", 4, "unsupported");
  expectBoth(devil + "(E : DevilStrategy) : wallTrace D 1 = wallTrace E 1", 4, "unsupported");
}

TEST_CASE("quantifiers that can move to the front are outermost") {
  expectBoth(niceDevil + ": Survives 2 wallAngel D", 4, "holds");
  expectBoth(niceDevil + ": Survives 1 wallAngel D", 4, "refuted 1");
  expectBoth(": ¬ ∃ D, Nice 2 D ∧ ∃ i, (wallTrace D i).1.1 = 1", 4, "refuted 2");
  expectBoth(niceDevil + ": Function.Injective (wallTrace D)", 5, "holds");
  expectBoth(devil + ": Function.Injective (wallTrace D)", 5, "refuted 5");
  expectZ3(devil + ": Monotone (traceObstacles D)", "holds");
  expectBoth(devil + ": traceObstacles D 2 ⊆ traceObstacles D 0", 4, "refuted 2");
}

TEST_CASE("a negative statement is proved by a witness or not at all") {
  expectBoth(": ∃ D, Nice 2 D ∧ (wallTrace D 4).1.1 = 1", 4, "proved 2");
  expectBoth(": ¬ ∀ D i, wallTrace D i = initialWall", 4, "proved 1");
  expectBoth(": ∃ D i, Nice 2 D ∧ 0 < i ∧ wallTrace D i = initialWall", 4, "undecided no witness");
}

TEST_CASE("a conclusion False makes the last hypothesis the conclusion") {
  expectBoth(niceDevil + "(i : Nat) (h : 0 < i) (back : wallTrace D i = initialWall) : False", 4,
             "holds");
  expectBoth(niceDevil + "(i : Nat) (back : wallTrace D (i + 1) = initialWall) (h : 0 < i) : False",
             4, "vacuous");
}

TEST_CASE("squares that only the claim looks at can be burned") {
  expectBoth(niceDevil + "(i : Nat) : ((1000, -7) : Point) ∉ traceObstacles D i", 3, "refuted 1");
  expectBoth(niceDevil + "(r : Nat) : some ((-5, 0) : Point) ∉ (play wallAngel D r).burned", 3,
             "refuted 1");
  expectBoth(niceDevil + "(i : Nat) : origin ∉ traceObstacles D i", 3, "holds");
  expectBoth(niceDevil +
                 "(i : Nat) : ((9, 9) : Point) ∉ traceObstacles D i ∨ ((8, 8) : Point) ∉ "
                 "traceObstacles D i",
             3, "refuted 2");
  expectBoth(niceDevil + "(i : Nat) (v : Point) (h : v ∈ traceObstacles D i) : v.1 < 100", 3,
             "refuted 1");
  // After her first jump of 2, Nice 1 forbids nothing.
  expectBoth(devil + "(nice : Nice 1 D) (i : Nat) : origin ∉ traceObstacles D i", 3, "refuted 2");
}

TEST_CASE("Z3 sees single burns, and paths that are not columns") {
  expectZ3(niceDevil + ": (play wallAngel D 2).burned ≠ [some (2, 2), some (7, 7)]", "refuted 2");
  expectZ3(niceDevil + ": (play wallAngel D 2).burned ≠ [some (2, 2), some (2, 2)]", "proved");
  expectZ3("(x : Nat → Int) (k : Nat) : sigma 9 x k ≤ 50", "refuted 1");
  expectZ3("(x : Nat → Int) (n : Nat) : sigma n x 0 = x 0", "proved");
}

TEST_CASE("sets are decided for every set, and shown as finite ones") {
  expectZ3("(B C : Set Point) (h : B ⊆ C) (w : Wall) : nextWall B w = nextWall C w", "refuted 0");
  expectZ3("(B C : Set Point) (h : B = C) (w : Wall) : nextWall B w = nextWall C w", "proved");
  const std::string left =
      "(B : Set Point) (h : ∀ v : Point, v.1 < 0 → v ∈ B) (w : Wall) (hw : IsBoundaryWall B w) : ";
  expectZ3(left + "-1 ≤ w.1.1", "proved");
  expectZ3(left + "0 ≤ w.1.1", "refuted 0");
  // Only a set that cannot be written down refutes this.
  expectZ3("(B : Set Point) (h : ∀ v : Point, v ∈ B ↔ v.2 < 0) : origin ∈ B", "undecided solver");
  CHECK(verdictOn("search", left + "-1 ≤ w.1.1", 3) == "unsupported");
}

TEST_CASE("recursion and lists are covered up to a cap") {
  expectZ3(
      "(B : Set Point) (w : Wall) (h : IsBoundaryWall B w) (n : Nat) : IsBoundaryWall B (walk B w "
      "n)",
      "holds", 1);
  expectZ3("(B : Set Point) (w : Wall) (n : Nat) (h : 0 < n) : walk B w n ≠ w", "refuted 0");
  expectZ3("(B : Set Point) (w : Wall) (n : Nat) (h : 0 < n) : 0 = 0 ∧ ∃ k < n, walk B w k = w",
           "holds", 1);
  expectZ3("(b : List (Option Point)) (d : Option Point) : (b ++ [d]).dropLast = b", "holds");
  expectZ3("(b : List (Option Point)) : (wallHistory b).1.2 ≤ 5", "refuted 0");
  expectZ3("(b : List Int) (n : Nat) : (b.take n).length ≤ n", "holds");
}

TEST_CASE("no verdict rests on an overflow") {
  expectZ3("(a : Int) : a < a + 1", "proved");
  expectZ3(": (9223372036854775807 : Int) + 1 > 0", "proved");
  expectZ3("(a : Int) : a ≤ 9223372036854775807", "undecided overflow");
  expectBoth(devil + ": (wallTrace D 2).1.2 * 9223372036854775807 ≥ 0", 2, "proved");
  expectBoth(devil + ": (wallTrace D 2).1.2 * 9223372036854775807 ≤ 9223372036854775807", 2,
             "undecided overflow");
}

TEST_CASE("random plays find deep failures, shrink them, and never say holds") {
  const claims::Claim claim = claimStating(niceDevil + "(i : Nat) : (wallTrace D i).1.1 < 30");
  const engines::Finding finding = decideWith("random", claim, {{}, 64});
  REQUIRE(finding.example() != nullptr);
  for (std::size_t i = 0; i < finding.example()->values[0].parts.size(); ++i) {
    claims::Assignment values = finding.example()->values;
    if (std::exchange(values[0].parts[i], {}) != claims::Value())
      CHECK_FALSE(claims::evaluate(claim, {}, values).refutes());
  }
  CHECK(verdictOn("random", noReturn, 12) == "undecided random plays only");
  CHECK(verdictOn("random", path + "(k : Nat) : x k < 30", 64) == "refuted 30");
}

TEST_CASE("the counterexample does not depend on the threads") {
  const claims::Claim claim = claimStating(noReturn);
  engines::Request request{{.burns = 2}, 9};
  const claims::Assignment alone = decideWith("search", claim, request).example()->values;
  request.effort.jobs = 3;
  CHECK(decideWith("search", claim, request).example()->values == alone);
}

TEST_CASE("an interrupt leaves every engine undecided") {
  for (const char* engine : {"z3", "search", "random"}) {
    std::atomic<bool> interrupted{false};
    engines::Request request{{}, 40};
    request.progress = [&](std::string_view, Int rounds) { interrupted = rounds > 3; };
    const engines::Finding finding =
        decideWith(engine, claimStating(noReturn), request, Stop(interrupted));
    CHECK(summaryOf(finding) == "undecided interrupt");
    CHECK(finding.rounds == (finding.engine == "random" ? std::nullopt : std::optional<Int>(3)));
  }
}
