// Each stage that can run long is given endless work, and a stop.
#include "checker/circuit/lowering.hpp"
#include "checker/engines/examination.hpp"
#include "checker/engines/on_trace.hpp"
#include "checker/engines/shrink.hpp"
#include "checker/rules/wall_game.hpp"
#include "smt/sigma/induction/induction.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

const std::string endlessHelpers = R"(
def paths : Nat → List Int → Nat
  | 0, _ => 1
  | n + 1, p => paths n (1 :: p) + paths n (-1 :: p)
def twice : Nat → List Nat
  | 0 => [1]
  | n + 1 => twice n ++ twice n
def passes : Nat → List (Option Point)
  | 0 => [none]
  | n + 1 => passes n ++ passes n
def carry (l : List Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => carry l n + 1
)";
const std::vector<std::string> endless{
    "paths 40 [] < 1",
    "¬ ∀ a < 200, ∀ b < 200, ∀ c < 200, ∀ d < 200, ∀ e < 200, a + b + c + d + e < 1000"};
const std::string neverReturns =
    "(D : DevilStrategy) (nice : Nice 2 D) (i : Nat) (h : 0 < i) : wallTrace D i ≠ initialWall";

language::Claim endlessClaim(const std::string& binders, const std::string& proposition) {
  return claimStating(binders + " : (" + proposition + ") ↔ True", endlessHelpers);
}

// A stop that is due once it has been polled so many times.
class Countdown {
 public:
  explicit Countdown(int polls) : left_(polls) {}
  [[nodiscard]] Stop stop() const { return Stop().unless(wanted_); }

 private:
  std::atomic<int> left_;
  std::function<bool()> wanted_ = [this] { return left_-- > 0; };
};

}  // namespace

TEST_CASE("every stage ends on a stop that is due at its start, or in its middle") {
  const int polls = GENERATE(0, 20);
  const std::string proposition = GENERATE(from_range(endless));
  CAPTURE(polls, proposition);
  const Countdown countdown(polls);
  const Stop stop = countdown.stop();
  const language::Claim claim = endlessClaim("", proposition);
  SECTION("lowering") {
    circuit::Circuit circuit(stop);
    CHECK_THROWS_AS(circuit::Lowering(circuit, {}).lower(*claim.conclusion), Stopped);
  }
  SECTION("evaluation") {
    CHECK_THROWS_AS(engines::evaluate(*claim.conclusion, {}, stop), Stopped);
  }
  SECTION("replay") { CHECK_THROWS_AS(engines::replayed(claim, {}, {}, stop), Stopped); }
  SECTION("diagnosis") {
    const engines::Finding refuted{engines::Refuted{engines::Example()}};
    CHECK(engines::explain(claim, {}, refuted, stop).clauses.empty());
  }
  SECTION("shrinking") {
    const engines::Example example{{language::numberValue(9)}};
    CHECK(engines::shrink(endlessClaim("(n : Nat)", proposition), {}, example, stop).values ==
          example.values);
  }
  SECTION("each engine") {
    const char* engine = GENERATE("z3", "search", "random");
    const language::Claim played = endlessClaim("(D : DevilStrategy)", proposition);
    CHECK(summaryOf(decideWith(engine, played, {{}, 3}, stop)) == "undecided interrupt");
  }
  SECTION("claims on a trace") {
    const language::Claim played = endlessClaim("(D : DevilStrategy)", proposition);
    CHECK(summaryOf(engines::decideOnTrace(played, playWall({}, {}), stop)) ==
          "undecided interrupt");
  }
}

TEST_CASE("induction ends on a stop") {
  smt::Induction induction;
  const std::string path = "(x : Nat → Int) (hx : Columns x)";
  REQUIRE(induction.decide(endlessClaim(path, "x 0 = 0"), {}, {}));
  CHECK_FALSE(induction.decide(endlessClaim(path, endless[0]), {}, Countdown(20).stop()));
}

TEST_CASE("the interval solver ends on a stop that is due") {
  std::atomic<bool> due{false};
  circuit::Circuit circuit{Stop(due)};
  const auto unknown = [&](Int id) {
    return circuit.leaf(circuit::Gate::variable, id, false, {}, 0);
  };
  const circuit::Node square = circuit.multiply(unknown(0), unknown(0));
  circuit::Solver solver(
      circuit, circuit.equal(circuit.modulo(square, circuit.number(4)), circuit.number(2)));
  circuit::World none;
  due = true;
  CHECK_THROWS_AS(solver.solve(none, [](const circuit::Solver::Reader&) {}), Stopped);
}

TEST_CASE("one built-in function on a long list ends on a stop") {
  const language::Claim claim = endlessClaim("", "wallHistory (passes 14) = initialWall");
  const Countdown countdown(2'000);
  CHECK(summaryOf(decideWith("z3", claim, {{}, 0}, countdown.stop())) == "undecided interrupt");
}

TEST_CASE("lists past the limit are refused, be it one or many at a time") {
  for (const char* proposition : {"(twice 40).length > 0", "carry (twice 15) 900 > 0"}) {
    CAPTURE(proposition);
    const language::Claim claim = endlessClaim("", proposition);
    CHECK(summaryOf(decideWith("z3", claim, {{}, 0})) == "undecided limit");
    CHECK_THROWS_AS(engines::evaluate(*claim.conclusion, {}), language::TooManyParts);
  }
  CHECK(summaryOf(decideWith("z3", endlessClaim("", "(twice 15).length = 32768"), {{}, 0})) ==
        "proved");
}

TEST_CASE("an interrupt leaves every engine undecided, with the bound that it completed") {
  for (const char* engine : {"z3", "search", "random"}) {
    std::atomic<bool> interrupted{false};
    engines::Request request{{}, 40};
    request.progress = [&](std::string_view, Int rounds) { interrupted = rounds > 3; };
    const engines::Finding finding =
        decideWith(engine, claimStating(neverReturns), request, Stop(interrupted));
    CHECK(summaryOf(finding) == "undecided interrupt");
    CHECK(finding.rounds == (finding.engine == "random" ? std::nullopt : std::optional<Int>(3)));
  }
}

TEST_CASE("a later turn goes on from the bound at which the last was broken off") {
  const language::Claim claim = claimStating(neverReturns);
  for (const char* engine : {"z3", "search"}) {
    std::atomic<bool> isOver{false};
    std::vector<Int> begun;
    engines::Request request{.rounds = 5, .engine = engine};
    request.progress = [&](std::string_view, Int rounds) {
      begun.push_back(rounds);
      isOver = rounds > 3;
    };
    pipeline::Engines all;
    pipeline::BoundedCheck check(all, claim, request, {});
    CHECK(check.until(Stop(isOver)).rounds == 3);
    CHECK(check.until(Stop().withinWork(0)).rounds == 3);
    const engines::Finding whole = check.until({});
    CHECK(summaryOf(whole) == "holds");
    CHECK(whole.rounds == 5);
    CHECK(begun == std::vector<Int>{0, 1, 2, 3, 4, 4, 5});
  }
}
