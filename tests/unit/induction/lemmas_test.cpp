#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

// The lemmas from which the last theorem follows, apart from the game's rules and invariants. A
// theorem's first letter says whether it is proved, cited or open.
std::string groundsOf(const std::string& text, const Rules& rules = {}) {
  using Source = engines::Lemma::Source;
  std::vector<engines::Lemma> given = smt::readLemmas(text, Source::open);
  const language::TermPtr claim = given.back().statement;
  given.pop_back();
  for (engines::Lemma& lemma : given)
    if (lemma.name[0] != 'o') lemma.source = lemma.name[0] == 'c' ? Source::cited : Source::user;
  const auto proof =
      smt::Prover()
          .prove(claim, {.rules = rules, .plans = true, .proofSeconds = 3600}, Stop(), given)
          .proof;
  if (!proof) return "no proof";
  std::set<std::string> names;
  for (const engines::Lemma& lemma : proof->lemmas)
    if (lemma.source != Source::rule && lemma.source != Source::invariant) names.insert(lemma.name);
  return fmt::format("{}", fmt::join(names, " "));
}

const std::string collatz = R"(
def orbit (a : Nat) : Nat → Nat
  | 0 => a
  | k + 1 => if orbit a k % 2 = 0 then orbit a k / 2 else 3 * orbit a k + 1
)";

}  // namespace

TEST_CASE("a lemma with a witness gives one, at an argument that has to be guessed") {
  const std::string bertrand = R"(
def IsPrime (n : Nat) : Prop := 2 ≤ n ∧ ∀ d < n, 2 ≤ d → n % d ≠ 0
theorem o_bertrand (n : Nat) (h : 0 < n) : ∃ p, n < p ∧ p ≤ 2 * n ∧ IsPrime p := sorry
)";
  const auto from = [&](const char* claim) {
    return groundsOf(fmt::format("{}theorem t {} := sorry", bertrand, claim));
  };
  CHECK(from("(n : Nat) : ∃ p ≤ 2 * n + 4, n + 1 < p ∧ IsPrime p") == "o_bertrand");
  CHECK(from("(n : Nat) : ∃ p, n < p ∧ IsPrime p") == "o_bertrand");
  CHECK(from(": ∃ p, 1000 < p ∧ IsPrime p") == "o_bertrand");
  CHECK(from("(n : Nat) : ∃ p ≤ n + 4, n < p ∧ IsPrime p") == "no proof");
}

TEST_CASE("lemmas are chained, however many others were stated since") {
  std::string text = collatz + R"(
def Falls (a : Nat) : Prop := ∃ k, orbit a k < a
def Ends (a : Nat) : Prop := ∃ k, orbit a k = 1
theorem o_falls (a : Nat) (h : 1 < a) : Falls a := sorry
theorem o_enough : (∀ a, 1 < a → Falls a) → ∀ a, 0 < a → Ends a := sorry
)";
  for (int i = 0; i < 300; ++i)
    text += fmt::format(
        "def Other{0} (a : Nat) : Prop := orbit a {0} ≠ 0\ntheorem o_{0} (a : Nat) (h : 0 < a) : "
        "Other{0} a := sorry\n",
        i);
  CHECK(groundsOf(text + "theorem t (a : Nat) : Ends (a + 1) := sorry") == "o_enough o_falls");
}

TEST_CASE("a lemma that is proved is preferred to an open one") {
  CHECK(groundsOf(collatz + R"(
theorem o_tight (k : Nat) : orbit 27 k ≤ 9232 := sorry
theorem p_loose (k : Nat) : orbit 27 k ≤ 9999 := sorry
theorem t (k : Nat) : orbit 27 k < 10000 := sorry)") == "p_loose");
}

TEST_CASE("nothing follows from lemmas that contradict each other") {
  const std::string low = collatz + "theorem o_low (k : Nat) : orbit 27 k < 9000 := sorry\n";
  const std::string claim = "theorem t (k : Nat) : orbit 27 k ≠ 9001 := sorry";
  CHECK(groundsOf(low + claim) == "o_low");
  const std::string other =
      GENERATE("(k : Nat) : 9000 ≤ orbit 27 k", ": orbit 27 77 = 9232", ": ∃ k, 9000 < orbit 27 k",
               "(k : Nat) : 9000 < orbit 27 (k + 5000)");
  CAPTURE(other);
  const std::string both = fmt::format("{}theorem o_high {} := sorry\n", low, other);
  CHECK(groundsOf(both + "theorem t (k : Nat) : orbit 27 (k + 5000) = 5 := sorry") == "no proof");
}

TEST_CASE("a theorem that Lean proves of the walk is used where it is needed, under its rules") {
  const std::string above = R"(
theorem c_above (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p) (i : Nat)
    (later : 0 < i) :
    0 < (wallTrace D i).1.2 + (if (wallTrace D i).2.1 = (wallTrace D i).2.2 then 0 else 1) := sorry
theorem t (D : DevilStrategy) (h : Nice 2 D) (i : Nat) : )";
  CHECK(groundsOf(above + "(wallTrace D i).1.2 ≠ -1 := sorry") == "c_above");
  CHECK(groundsOf(above + "(wallTrace D i).1.2 ≠ -1 := sorry", {.burns = 2}) == "no proof");
  CHECK(groundsOf(above + "wallOutside (wallTrace D i) ∉ traceObstacles D i := sorry").empty());
}
