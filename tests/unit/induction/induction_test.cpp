#include "smt/sigma/induction/induction.hpp"

#include "checker/catalogue/catalogue.hpp"
#include "checker/reader/reader.hpp"
#include "tests/catch.hpp"

using namespace advocate;
using namespace advocate::language;

namespace {

Claim claimOf(const Theorem& theorem) { return normalise(std::get<TermPtr>(theorem.statement)); }

Claim catalogued(const std::string& name) {
  static const std::vector<Theorem> theorems = catalogue();
  const auto found = std::ranges::find(theorems, name, &Theorem::name);
  REQUIRE(found != theorems.end());
  return claimOf(*found);
}

Claim stated(const std::string& statement, const std::string& columns = "(hx : Columns x)") {
  const std::string text =
      "import Definitions.Def_SneakyAngel_Sigma\nopen SneakyAngel\n"
      "theorem lemma5 (n m k j s : Nat) (b : Int) (x : Nat → Int) " +
      columns + " : " + statement + " := by sorry";
  return claimOf(reader::Reader().readText("claim.lean", text).at(0));
}

bool proves(const Claim& claim, Stages stages = Stages::prose) {
  static smt::Induction induction;
  return induction.decide(claim, {{.stages = stages}}, {}).has_value();
}

std::string withChange(const std::string& from, const std::string& to) {
  std::string text(smt::builtInInvariants());
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  return text.replace(at, from.size(), to);
}

std::string failureWith(const std::string& from, const std::string& to) {
  const smt::Invariants invariants = smt::readInvariants(withChange(from, to));
  const auto failure = engines::attempt([&] { smt::checkObligations(invariants, {}, {}); });
  return failure ? failure->detail : "none";
}

}  // namespace

TEST_CASE("the built-in invariants meet every obligation, and a proof names those") {
  const auto finding = smt::Induction().decide(catalogued("lemma5"), {}, {});
  CHECK_THAT(std::get<engines::Proved>(finding.value().verdict).proof.value().obligations,
             Catch::Matchers::VectorContains(std::string("invariant-is-kept")));
}

TEST_CASE("a false invariant is rejected") {
  CHECK(failureWith("left s = 1 ∧", "left s = 2 ∧") == "invariant-at-start");
  CHECK(failureWith("(k - h - 1) ((h - 1) / 2)", "(k - h - 1) (h / 2)") == "invariant-is-kept");
  CHECK(failureWith("(h < k → left t", "(h ≤ k → left t") == "later-is-kept");
  CHECK(failureWith("left t ≤ left s", "left t < left s") == "later-at-start");
}

TEST_CASE("a weakened invariant is rejected") {
  CHECK(failureWith("  BlockIsEven h k s ∧\n", "") == "pick-is-nearest");
  CHECK(failureWith("→ Growing h k s", "→ True") == "invariant-is-kept");
  CHECK(failureWith("rightIsLight s = true ∧ centre s + 2 * j < high", "True") ==
        "invariant-is-kept");
}

TEST_CASE("a summary that departs from Definition 3 is rejected") {
  CHECK(failureWith("(0, 0, 1, 0, false)", "(0, 0, 0, 0, false)") == "start-is-empty");
  CHECK(failureWith("centre s < x)", "centre s ≤ x)") == "light-side");
  CHECK(failureWith("then blockMin h k s - 2", "then blockMin h k s - 1") == "pick-is-open");
  CHECK(failureWith("(if x ≤ centre s", "(if x < centre s") == "pick-is-nearest");
  CHECK(failureWith("∧ rightIsLight t) then", "∧ !rightIsLight t) then") == "pick-is-nearest");
  CHECK(failureWith("min (blockMin h k s) (left s)", "blockMin h k s") == "pick-is-recorded");
  CHECK(failureWith(":= k * centre s", ":= if k = _h then k * centre s else 0") ==
        "total-is-recorded");
}

TEST_CASE("nothing is proved from invariants that were rejected") {
  const std::string tooStrong =
      withChange("(k - h - 1) ((h - 1) / 2)", "(k - h - 1) ((h + 1) / 2)");
  const Claim escapes = stated("4 * s + 4 ≤ n → Deleted n x (n - s) (x n)");
  CHECK_FALSE(smt::Induction(tooStrong).decide(escapes, {}, {}));
}

TEST_CASE("no step that is known to be false is proved, in either direction") {
  int steps = 0;
  for (const Theorem& theorem : catalogue()) {
    if (std::holds_alternative<Unsupported>(theorem.statement)) continue;
    Claim claim = claimOf(theorem);
    if (!claim.negated || !claim.player()) continue;
    CAPTURE(theorem.name);
    CHECK_FALSE(proves(claim));
    claim.negated = false;
    CHECK_FALSE(proves(claim));
    ++steps;
  }
  CHECK(steps >= 9);
}

TEST_CASE("the literal reading gets its own results") {
  for (const char* name : {"lemma5", "lemma7", "sigma5_captures", "lemma10_sharp"}) {
    CAPTURE(name);
    CHECK(proves(catalogued(name)));
    CHECK_FALSE(proves(catalogued(name), Stages::literal));
  }
  CHECK(proves(stated("4 * s + 7 ≤ n → Deleted n x (n - s) (x n)"), Stages::literal));
  CHECK_FALSE(proves(stated("4 * s + 6 ≤ n → Deleted n x (n - s) (x n)"), Stages::literal));
}

TEST_CASE("a user's claim that follows from the invariants is proved") {
  const std::string statement =
      GENERATE("k ≤ (n + 1) / 2 → Deleted n x k b → b % 2 = 0",
               "k ≤ j → Deleted n x k b → Deleted n x j b", "k < j → sigma n x k ≠ sigma n x j",
               "Deleted n x (k + 1) b ↔ Deleted n x k b ∨ b = sigma n x k",
               "(∀ i < k, x i ≤ 0) → Deleted n x k b → rowMin n x k ≤ b",
               "9 ≤ n → ∀ i ≤ 1, Deleted n x (n - i) (x n)");
  CAPTURE(statement);
  CHECK(proves(stated(statement)));
}

TEST_CASE("a false claim is not proved, however far out it fails") {
  const std::string statement =
      GENERATE("Deleted n x k b → b % 2 = 0", "k ≤ 1000000 ∨ rowMax n x k < 1000000",
               "s = 1000 → n = 4 * s + 4 → Deleted n x (n - s) (x n)",
               "1 ≤ n → 1 ≤ m → sigma n x k = sigma m x k", "Deleted n x k b → Deleted n x j b",
               "n ≠ 0 ∨ sigma n x 1 % 2 = 0", "(∀ i < k, x i = 0) → x k = 0", "∃ i, x i ≠ 0",
               "(∀ i < 300 + k, x i = x (i + 1)) ↔ x 0 = x 1");
  CAPTURE(statement);
  CHECK_FALSE(proves(stated(statement)));
}

TEST_CASE(
    "a path that may leap, and hypotheses that nothing meets, are left to the bounded check") {
  CHECK_FALSE(proves(stated("sigma n x 0 = 0", "")));
  CHECK(proves(stated("sigma n x 0 = 0")));
  CHECK_FALSE(proves(stated("x k > k → b = 7")));
}
