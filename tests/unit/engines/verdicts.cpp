#include "checker/language/evaluator.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

const std::string devil = "(D : DevilStrategy) ";
const std::string niceDevil = devil + "(nice : Nice 2 D) ";
const std::string path = "(x : Nat → Int) (hx : Columns x) ";
const std::string noReturn = niceDevil + "(i : Nat) (h : 0 < i) : wallTrace D i ≠ initialWall";
const std::string helpers = R"(
def walk (B : Set Point) (w : Wall) : Nat → Wall
  | 0 => w
  | n + 1 => nextWall B (walk B w n)
def height (b : List (Option Point)) : Int := (wallHistory b).1.2
def size (l : List Nat) : Nat := l.length
def sizes (p : List Nat × List Nat) : Nat := p.1.length + 2 * p.2.length
def double : Nat → Nat | 0 => 0 | n + 1 => double n + 2
def shuffled (B C : Set Point) (w : Wall) : Nat → Set Point
  | 0 => B
  | n + 1 => if w.1.1 = n then shuffled B C w n else shuffled C B w n
)";

// A statement that the reader refuses fails the test.
std::string verdictOn(const std::string& engine, const std::string& statement, Int rounds,
                      const Rules& rules = {}) {
  const language::TermPtr read = statementOf(theoremStating(statement, helpers));
  try {
    return summaryOf(decideWith(engine, language::normalise(read), {rules, rounds}));
  } catch (const language::Unsupported&) {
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
class LyingEngine : public engines::BoundedEngine {
 public:
  [[nodiscard]] std::string_view name() const override { return "liar"; }
  std::optional<language::Assignment> find(const engines::Query& query) override {
    const std::vector<Burn> passes(static_cast<std::size_t>(query.rounds));
    return language::Assignment{language::valueOf(std::span(passes)), language::numberValue(1)};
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
  CHECK(summaryOf(*liar.begin(claimStating(noReturn), {{}, 3}, {})({})) == "undecided solver");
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
  const language::Claim claim = claimStating(devil + "(i j : Nat) : (wallTrace D (i - j)).1.2 ≤ i");
  const engines::Finding capped = decideWith("search", claim, {{}, 3});
  CHECK(summaryOf(capped) == "holds");
  CHECK(capped.caps.at("j") >= 6);
  CHECK(decideWith("auto", claim, {{}, 3}).caps.empty());
  const language::Claim anyPower =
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

TEST_CASE("a helper tells apart two lists whose lengths are not known yet") {
  expectBoth(devil +
                 "(r s : Nat) (hr : r ≤ 3) (hs : s ≤ 3) (h : r = 0 ∨ height (play wallAngel D "
                 "r).burned < height (play wallAngel D s).burned) : r < 2",
             3, "refuted 3");
  expectBoth("(a b : List Nat) (h : size a < size b) : 1 = 2", 3, "refuted 0");
  expectBoth("(a b : List Nat) (h : sizes (a, b) < sizes (b, a)) : 1 = 2", 3, "refuted 0");
  expectZ3(
      "(a b : List Nat) (c : Bool) (ha : a.length = 1) (hb : b.length = 1) "
      "(h : (if c then a else b) ≠ a) : 1 = 2",
      "refuted 0");
  expectBoth("(a : List Nat) (h : size a < size a) : 1 = 2", 3, "vacuous");
}

TEST_CASE("a list that a hypothesis keeps short needs no cap") {
  expectBoth("(l : List Nat) (h : l.length ≤ 2) : size (l ++ l) ≤ 4", 3, "proved");
  expectBoth("(l : List Nat) (h : l.length ≤ 4) : size (l ++ l) ≤ 6", 3, "holds");
  expectBoth("(l : List Nat) (h : l.length ≤ 4) : size (l ++ l) ≤ 6", 4, "refuted 0");
}

TEST_CASE("only the values within an inner quantifier's limits need their rounds") {
  expectBoth(
      devil +
          "(i : Nat) : i = 0 ∨ ∃ a, (wallTrace D a).1.2 = 77 ∧ ∃ b, a < b ∧ b ≤ (wallTrace D "
          "i).1.1.natAbs * 3",
      2, "refuted 1");
  expectBoth(devil +
                 ": 0 = 1 ∨ ∃ a, (wallTrace D a).1.2 = 77 ∧ ∃ b, a + b < (wallTrace D "
                 "1).1.1.natAbs * 50",
             2, "refuted 1");
  expectBoth(devil + ": 0 = 1 ∨ ∃ j ∈ [1, 100], j < 3 ∧ (wallTrace D j).1.2 = 77", 2, "refuted 1");
  expectBoth(devil + ": 0 = 1 ∨ ∃ j ∈ [1, 100], j ∈ [1] ∧ (wallTrace D j).1.2 = 77", 2,
             "refuted 1");
  expectZ3(devil + "(z : Int) : 0 = 1 ∨ ∃ j < z.natAbs, (wallTrace D 40).1.2 = 77", "refuted 0");
}

TEST_CASE("a branch that some value of an inner variable takes needs its rounds") {
  const std::string branching =
      devil + "(h : ∀ v : Int, match v with | 0 => (wallTrace D 8).1.2 < 1000 | _ => True) : ";
  expectBoth(branching + "(wallTrace D 1).1.2 ≤ 1", 2, "vacuous");
  expectBoth(branching + "(wallTrace D 1).1.2 ≤ 1", 4, "proved");
  expectBoth(branching + "(wallTrace D 1).1.2 ≤ 0", 4, "refuted 4");
  expectBoth(devil +
                 "(h : ∀ v : Nat, match 2 * v with | 1 => (wallTrace D 8).1.2 < 0 | _ => True) "
                 ": (wallTrace D 1).1.2 ≤ 0",
             2, "refuted 1");
  expectBoth(devil + "(h : ∀ j, (wallTrace D (j + 10)).1.1 = -1) : 1 = 2", 2, "unsupported");
}

TEST_CASE("a replay knows how far a legal path can stray") {
  expectBoth(
      path + ": 0 = 1 ∨ ∃ v : Int, match v with | 7 => ∃ j ≤ (x 2).natAbs, x j = 9 | _ => False", 2,
      "refuted 2");
}

TEST_CASE("a flag is read rightly where Z3 has solved for it in terms of a quantifier") {
  expectZ3(
      "(B : Set Point) (b : Bool) (h : origin ∈ B) : (∃ v : Int, match v with | 7 => True | _ => "
      "False) ↔ ¬ b",
      "refuted 0");
}

TEST_CASE("nested quantifiers are not unrolled far past the bound") {
  const language::Claim claim = claimStating(
      devil + "(n : Nat) : 0 = 1 ∨ ∃ k ≤ n, ∀ i j, i < j → j ≤ k → (wallTrace D j).1.2 ≠ i");
  int polls = 0;
  const std::function<bool()> count = [&] { return ++polls < 5'000; };
  CHECK_NOTHROW(engines::Problem(claim, {}, {-1, 2, 6, 2, true}, Stop().unless(count)));
}

TEST_CASE("a branch past the bound leaves the others exact") {
  const std::string list =
      "(match c with | true => (play wallAngel D 9).burned | false => []).length";
  expectZ3(devil + "(c : Bool) (h : " + list + " ≠ 0) : 1 = 2", "vacuous");
  expectZ3(devil + "(c : Bool) : " + list + " = 0", "holds");
}

TEST_CASE("a window of constant width slides with its variable") {
  const std::string rises = "n < m ∧ (wallTrace D n).1.2 < (wallTrace D m).1.2";
  expectBoth(devil + "(n : Nat) : ∃ m ≤ n + 3, " + rises, 4, "refuted 3");
  expectBoth(devil + "(n : Nat) : ∃ m ≤ n + 3, n < m ∧ (wallTrace D m).1.2 ≤ m", 4, "holds");
  expectZ3(devil + "(z : Int) : ∃ m ≤ z + 1, z ≤ m ∧ (wallTrace D m.toNat).1.2 < 3", "refuted 2");
  expectBoth(path + "(k : Nat) : ∃ j ≤ k + 1, k ≤ j ∧ x j < 2", 4, "refuted 3");
}

TEST_CASE("the numbers inside a list or a pair are split where a length depends on them") {
  expectBoth(devil + "(l : List Nat) (h : ∀ i ∈ l, (play wallAngel D i).burned ≠ []) : 0 ∉ l", 3,
             "holds");
  expectBoth(devil + "(l : List Nat) (h : ∀ i ∈ l, (play wallAngel D i).burned ≠ []) : 2 ∉ l", 3,
             "refuted 2");
  expectBoth(devil + "(p : Nat × Nat) : ∃ j ≤ p.2, (wallTrace D (j + p.2)).1.2 < 3", 3,
             "refuted 3");
  expectZ3(devil + "(l : List Int) (h : ∀ i ∈ l, (play wallAngel D i.natAbs).burned ≠ []) : 0 ∉ l",
           "unsupported");
  const language::Claim deep =
      claimStating("(l : List (Nat × Nat)) : ∀ p ∈ l, double p.2 ≠ 1", helpers);
  CHECK(decideWith("z3", deep, {{}, 1}).caps.contains("p.2"));
  const language::Claim inner =
      claimStating("(l : List (Nat × Nat)) (h : ∀ p ∈ l, double p.2 ≠ 1) : l.length < 9", helpers);
  CHECK(decideWith("z3", inner, {{}, 1}).caps == engines::Caps{{"l.length", 1}, {"l[i].2", 4}});
}

TEST_CASE("a counterexample names the caps under which it has the fewest rounds") {
  const language::Claim claim =
      claimStating(devil + "(n i : Nat) : (wallTrace D i).1.2 < 6 ∧ double n ≠ 24", helpers);
  for (const std::optional<Int> rounds : {std::optional<Int>(), std::optional<Int>(4)}) {
    const engines::Finding capped = decideWith("search", claim, {{}, rounds});
    CHECK(summaryOf(capped) == "refuted 3");
    CHECK(capped.caps.at("n") < 12);
  }
  const engines::Finding fewest = decideWith("search", claim, {{}, 5});
  CHECK(summaryOf(fewest) == "refuted 0");
  CHECK(fewest.caps.empty());
}

TEST_CASE("a check that gives up keeps the caps of the bound that it completed") {
  const engines::Finding finding = decideWith(
      "search",
      claimStating(devil + "(l : List Nat) : l.length < 2 ∨ 9223372036854775807 + l.length < 5"),
      {{}, 4});
  CHECK(summaryOf(finding) == "undecided overflow");
  CHECK(finding.caps == engines::Caps{{"l.length", 1}});
}

TEST_CASE("long chains of choices do not exhaust the stack") {
  const std::string chains = R"(
noncomputable def row (z : Int) (A B : Set Point) : Nat → Set Point
  | 0 => B
  | n + 1 => if z = n then A else row z A B n
noncomputable def rows (z : Int) (A B : Set Point) : Nat → Set Point
  | 0 => B
  | n + 1 => row (z + n) A (rows z A B n) 100)";
  CHECK(summaryOf(decideWith(
            "z3", claimStating("(z : Int) (A B : Set Point) : origin ∈ rows z A B 200", chains),
            {{}, 0})) == "unsupported");
  const language::Claim wide = claimStating(
      devil + "(h : ∀ z : Int, ∀ j : Nat, j < 60000 → z < j → (wallTrace D 1).1.2 ≥ 0) : 1 = 2");
  const std::size_t instances = engines::Problem(wide, {}, {-1, 1}, {}).instances.size();
  CHECK(instances == 1);
}

TEST_CASE("a choice between Angels is the one Angel") {
  expectZ3(devil + "(b : Bool) : current (play (if b then wallAngel else wallAngel) D 1) = origin",
           "refuted 1");
}

TEST_CASE("choices among sets do not multiply") {
  expectZ3(
      "(B C : Set Point) (w : Wall) (h : origin ∈ B ∧ origin ∈ C) : origin ∈ shuffled B C w 60",
      "proved");
}

TEST_CASE("a negative statement is proved by a witness, and refuted only if none can exist") {
  expectBoth(": ∃ k : Nat, k + 3 = 1", 4, "refuted");
  expectBoth(": ¬ ∀ D, (wallTrace D 4).1.2 ≤ 4", 2, "refuted");
  expectBoth(": ¬ ∀ D, (wallTrace D 4).1.2 ≠ 4", 1, "undecided no witness");
  expectBoth(": ∃ n, double n = 100", 4, "undecided no witness");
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
  const language::Claim claim = claimStating(niceDevil + "(i : Nat) : (wallTrace D i).1.1 < 30");
  const engines::Finding finding = decideWith("random", claim, {{}, 64});
  REQUIRE(finding.example() != nullptr);
  for (std::size_t i = 0; i < finding.example()->values[0].parts.size(); ++i) {
    language::Assignment values = finding.example()->values;
    if (std::exchange(values[0].parts[i], {}) != language::Value())
      CHECK_FALSE(engines::roundsToRefute(claim, {}, values));
  }
  CHECK(verdictOn("random", noReturn, 12) == "undecided random plays only");
  CHECK(verdictOn("random", path + "(k : Nat) : x k < 30", 64) == "refuted 30");
}

TEST_CASE("the counterexample does not depend on the threads") {
  const language::Claim claim = claimStating(noReturn);
  engines::Request request{{.burns = 2}, 9};
  const language::Assignment alone = decideWith("search", claim, request).example()->values;
  request.effort.jobs = 3;
  CHECK(decideWith("search", claim, request).example()->values == alone);
}
