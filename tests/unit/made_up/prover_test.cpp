#include <fmt/format.h>

#include <cstdlib>

#include "checker/rules/random.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"
#include "tests/unit/made_up/brute_force.hpp"

using namespace advocate;
using namespace advocate::made_up;
using namespace advocate::tests;

namespace {

std::uint64_t howMany(std::uint64_t usually) {
  const char* text = std::getenv("ADVOCATE_NOT_PROVED");
  return text == nullptr ? usually : std::stoull(text);
}

// The prover's own answer, with no bounded check before it or after it. Its limits on steps
// end the search and the clock does not, so the answer is the same on a busy machine.
bool isProved(const std::string& file, const Rules& rules) {
  return smt::Prover()
      .prove(statementOf(file), {.rules = rules, .proofSeconds = 3600}, Stop())
      .proof.has_value();
}

// Something to say of wall i, as Lean and as plain C++.
struct Measure {
  std::string text;
  std::function<Int(PlainGame&, Int i)> value;
};

const std::vector<Measure> measures{
    {"(wallTrace D i).1.2", [](PlainGame& game, Int i) { return game.face(i).square.y; }},
    {"(wallTrace D i).1.1", [](PlainGame& game, Int i) { return game.face(i).square.x; }},
    {"(wallOutside (wallTrace D i)).1",
     [](PlainGame& game, Int i) { return game.face(i).outside().x; }},
    {"(i : Int) - (wallTrace D i).1.2",
     [](PlainGame& game, Int i) { return i - game.face(i).square.y; }},
    {"(current (play wallAngel D i)).2",
     [](PlainGame& game, Int i) { return game.face(i * game.rules.steps).outside().y; }},
    {"(around (traceObstacles D i) initialWall i).1.2", [](PlainGame& game, Int i) {
       const std::vector<Move> moves = game.movesOf(i / game.rules.steps + 1);
       Face face;
       for (Int k = 0; k < i; ++k)
         face = follow([&](Square v) { return isObstacle(moves, v); }, face, 1, game.rules);
       return face.square.y;
     }}};

constexpr const char* around = R"(
noncomputable def around (B : Set Point) (w : Wall) : Nat → Wall
  | 0 => w
  | n + 1 => nextWall B (around B w n)
)";

}  // namespace

// The Devil builds a ledge far up, and the walk goes along it. The claim is false of some late
// wall of that play.
TEST_CASE("no claim that fails only at depth is proved") {
  for (std::uint64_t seed = 0; seed < howMany(6); ++seed) {
    Random random(seed);
    const Rules rules{.burns = random.between(1, 2),
                      .steps = random.chance(70) ? 2 : 1,
                      .corner = random.chance(70) ? Corner::sideFirst : Corner::diagonalFirst};
    const Int length = random.between(30, 60);
    const Int height = 2 * length + random.between(10, 40);
    std::vector<Move> moves;
    for (Int x = 0; x < length; ++x) moves.emplace_back(Square{x, height});
    PlainGame game(rules, moves);
    REQUIRE(game.isNice(2));
    const Measure& measure = measures[seed % measures.size()];
    const Int index = height + random.between(length / 2, length);
    const Int value = measure.value(game, index);
    const std::vector<std::string> claims{
        fmt::format("{} < {}", measure.text, value), fmt::format("{} ≠ {}", measure.text, value),
        fmt::format("i ≠ {} ∨ {} > {}", index, measure.text, value),
        fmt::format("{} ≤ i → {} + 1 ≤ {}", index, measure.text, value),
        fmt::format("IsBoundaryWall (traceObstacles D i) (wallTrace D i) ∧ {} ≠ {}", measure.text,
                    value)};
    const std::string text =
        theoremStating(fmt::format("(D : DevilStrategy) {} (i : Nat) : {}",
                                   random.chance(70) ? "(h : Nice 2 D)" : "", random.among(claims)),
                       around);
    CAPTURE(seed, text);
    CHECK(!isProved(text, rules));
  }
}

TEST_CASE(
    "the prover proves the made-up statements within its reach, and none that brute force "
    "refutes") {
  const std::set<std::uint64_t> withinReach{0, 3, 7, 10, 17, 25, 28, 29, 38};
  for (std::uint64_t seed = 0; seed < howMany(40); ++seed) {
    const MadeUp claim = makeUp(seed);
    CAPTURE(seed, claim.text);
    if (claim.negated || claim.family == Family::path || !isProved(claim.text, claim.rules)) {
      CHECK_FALSE(withinReach.contains(seed));
      continue;
    }
    const language::Claim read = claimOf(claim.text);
    const engines::Finding finding = decideWith("z3", read, {claim.rules, claim.rounds});
    CHECK_THAT(faultOf(claim, read, finding), Catch::Matchers::Equals(""));
    CHECK(finding.example() == nullptr);
  }
}
