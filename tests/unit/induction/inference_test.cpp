#include <fmt/format.h>

#include <cstdlib>

#include "checker/rules/random.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

// The clock never ends the search, so the answer is the same on a busy machine.
std::optional<engines::Proof> inferredProof(const std::string& statement,
                                            const std::string& helpers, const Rules& rules = {}) {
  return smt::Prover()
      .prove(statementOf(theoremStating(statement, helpers)),
             {.rules = rules, .proofSeconds = 3600}, Stop())
      .proof;
}

std::string invariantFor(const std::string& statement, const std::string& helpers = "") {
  const auto found = invariantsFound(inferredProof(statement, helpers));
  return found.empty() ? "none" : found[0].name + " : " + found[0].text;
}

constexpr const char* recursions = R"(
def bank (rate : Int) (u : Nat → Int) : Nat → Int × Int
  | 0 => (0, rate)
  | k + 1 => ((bank rate u k).1 + (bank rate u k).2, (bank rate u k).2 + u k)
def hop : Nat → Int
  | 0 => 0
  | k + 1 => if hop k > 10 then hop k - 14 else hop k + 6
def speed : Nat → Int
  | 0 => 1
  | k + 1 => min (speed k + 2) 9
def way : Nat → Int
  | 0 => 0
  | k + 1 => way k + speed k
def total (sum : Nat) : Nat → Nat
  | 0 => sum
  | k + 1 => total (sum + 2) k
def line : Nat → Int
  | 0 => 2
  | 1 => 3
  | k + 2 => 2 * line (k + 1) - line k
def phases : Nat → Int × Int
  | 0 => (0, 50)
  | k + 1 => ((phases k).1 + 1, if (phases k).1 < 50 then (phases k).2 else (phases k).2 + 1)
def brake : Nat → Int × Int
  | 0 => (0, 0)
  | k + 1 => ((brake k).1 + (brake k).2, if k < 1000 then (brake k).2 + 2 else -1)
noncomputable def roam (B : Set Point) (w : Wall) : Nat → Wall
  | 0 => w
  | n + 1 => nextWall B (roam B w n)
)";

using Triple = std::array<Int, 3>;  // The two components, and the index.

// A number as Lean and as plain C++.
struct MadeUpNumber {
  std::string text;
  std::function<Int(const Triple&)> value;
};

MadeUpNumber madeUpSum(Random& random) {
  const std::vector<Int> factors{-1, 0, 0, 1, 1, 2};
  const Triple by{random.among(factors), random.among(factors), random.chance(20) ? 1 : 0};
  const Int constant = random.between(-3, 3);
  return {fmt::format("({} * (f k).1 + {} * (f k).2 + {} * (k : Int) + {})", by[0], by[1], by[2],
                      constant),
          [=](const Triple& s) { return by[0] * s[0] + by[1] * s[1] + by[2] * s[2] + constant; }};
}

MadeUpNumber madeUpStep(Random& random) {
  MadeUpNumber a = madeUpSum(random);
  const MadeUpNumber b = madeUpSum(random);
  const MadeUpNumber test = madeUpSum(random);
  const Int limit = random.among(std::vector<Int>{0, 5, 1000});
  const auto choice = [&](const std::string& text,
                          const std::function<bool(const Triple&)>& holds) {
    return MadeUpNumber{fmt::format("(if {} then {} else {})", text, a.text, b.text),
                        [=](const Triple& s) { return (holds(s) ? a : b).value(s); }};
  };
  switch (random.between(0, 4)) {
    case 0: return choice(test.text + " % 2 = 0", [=](auto& s) { return test.value(s) % 2 == 0; });
    case 1:
      return choice(fmt::format("{} < {}", test.text, limit),
                    [=](auto& s) { return test.value(s) < limit; });
    case 2: return choice("k ≠ 1000", [](auto& s) { return s[2] != 1000; });
    case 3:
      return {fmt::format("min {} {}", a.text, limit),
              [=](auto& s) { return std::min(a.value(s), limit); }};
    default: return a;
  }
}

}  // namespace

TEST_CASE("an invariant is found for a recursion, with no more than the claim needs") {
  const auto [claim, invariant] = GENERATE(table<std::string, std::string>(
      {{"(k : Nat) : hop k ≠ 7", "hop_invariant : ∀ (k : Nat), hop k % 2 = 0"},
       {"(n : Nat) : n ≤ way n", "speed_invariant : ∀ (k : Nat), 1 ≤ speed k"},
       {"(n : Nat) : total 0 n = 2 * n",
        "total_invariant : ∀ (sum : Nat) (k : Nat), total sum k = 2 * k + sum"},
       {"(n : Nat) : 0 < line n",
        "line_invariant : ∀ (k : Nat), line k = (k : Int) + 2 ∧ line (k + 1) = (k : Int) + 3"},
       {"(r : Int) (u : Nat → Int) (n : Nat) (a : 0 ≤ r) (idle : r < 9) (b : ∀ j < n, 0 ≤ u j) : 0 "
        "≤ (bank r u n).1",
        "bank_invariant : ∀ (r : Int) (u : Nat → Int) (n : Nat) (k : Nat), 0 ≤ r → (∀ (j : Nat), j "
        "< n → 0 ≤ u j) → k ≤ n → 0 ≤ (bank r u k).2"}}));
  CHECK(invariantFor(claim, recursions) == invariant);
}

TEST_CASE("an invariant may have cases, for a test of the recursion or for the side of a wall") {
  const std::string claim = GENERATE("(k : Nat) (h : (phases k).1 = 100) : (phases k).2 = 100",
                                     "(B : Set Point) (w : Wall) (n : Nat) : (roam B w n).1.1 + "
                                     "(roam B w n).1.2 ≤ w.1.1 + w.1.2 + n + 2",
                                     "(D : DevilStrategy) (n : Nat) : (current (play wallAngel D "
                                     "n)).1 + (current (play wallAngel D n)).2 ≤ 2 * n + 1");
  CHECK_THAT(invariantFor(claim, recursions), Catch::Matchers::Matches(".* → .*"));
}

TEST_CASE("no invariant proves a claim that fails only at depth, or under other rules") {
  CHECK(!inferredProof("(k : Nat) : 0 ≤ (brake k).1", recursions));
  CHECK(!inferredProof("(k : Nat) : (phases k).2 ≠ 5000", recursions));
  const std::string slow =
      "(D : DevilStrategy) (n : Nat) : (current (play wallAngel D n)).1 + (current (play wallAngel "
      "D n)).2 ≤ n + 1000";
  CHECK(!inferredProof(slow, ""));
  CHECK(inferredProof(slow, "", {.steps = 1}));
}

// Each claim is true of the first few states, and brute force tells whether it stays so.
TEST_CASE("no false claim about a made-up recursion is proved") {
  const char* wanted = std::getenv("ADVOCATE_NOT_PROVED");
  int inferred = 0;
  int falseLater = 0;
  for (std::uint64_t seed = 0; seed < (wanted == nullptr ? 30 : std::stoull(wanted)); ++seed) {
    Random random(seed);
    const std::array steps{madeUpStep(random), madeUpStep(random)};
    const MadeUpNumber measure = madeUpSum(random);
    Triple state{random.between(-2, 2), random.between(-2, 2), 0};
    const std::string helper =
        fmt::format("def f : Nat → Int × Int\n  | 0 => ({}, {})\n  | k + 1 => ({}, {})\n", state[0],
                    state[1], steps[0].text, steps[1].text);
    std::vector<Int> values;
    while (state[2] < 3000 && std::abs(state[0]) + std::abs(state[1]) < Int{1} << 50) {
      values.push_back(measure.value(state));
      state = {steps[0].value(state), steps[1].value(state), state[2] + 1};
    }
    const Int bound = std::ranges::max(std::span(values).first(6)) + random.between(0, 2);
    const bool isBound = random.chance(70);
    const bool isFalse = std::ranges::any_of(
        values, [&](Int value) { return isBound ? value > bound : value == bound + 1; });
    const std::string claim =
        fmt::format("(k : Nat) : {} {} {}", measure.text, isBound ? "<" : "≠", bound + 1);
    CAPTURE(seed, helper, claim);
    const std::optional<engines::Proof> proof = inferredProof(claim, helper);
    CHECK_FALSE((isFalse && proof));
    falseLater += isFalse ? 1 : 0;
    inferred += proof && !proof->lemmas.empty() ? 1 : 0;
  }
  CHECK((wanted != nullptr || (inferred > 0 && falseLater > 0)));
}
