// Past the reach of brute force, which is in made_up/, the engines check each other.
#include <fmt/format.h>

#include "checker/games/wall/game.hpp"
#include "checker/rules/wall_game.hpp"
#include "pipeline/combine.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"
#include "tests/made_up_claims.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

// Two engines that both give up agree on nothing, so each must decide.
std::string summaryBy(const std::string& engine, const language::Claim& claim,
                      const engines::Request& request) {
  const engines::Finding finding = decideWith(engine, claim, request);
  CAPTURE(engine, summaryOf(finding));
  CHECK_FALSE(std::holds_alternative<engines::Undecided>(finding.verdict));
  CHECK_FALSE(std::holds_alternative<language::Unsupported>(finding.verdict));
  return summaryOf(finding);
}

// Returns the verdict, on which both engines agree with pruning on and off.
std::string agreedSummary(const language::Claim& claim, const Rules& rules, Int rounds) {
  engines::Request request{rules, rounds};
  std::string first = summaryBy("search", claim, request);
  CHECK(summaryBy("z3", claim, request) == first);
  request.effort.pruning = false;
  CHECK(summaryBy("search", claim, request) == first);
  if (engines::gameOf(claim) == &wall::game()) CHECK(summaryBy("z3", claim, request) == first);
  return first;
}

Rules wallRulesOf(std::uint64_t seed) {
  return {.burns = seed % 5 == 1 ? 2 : 1,
          .steps = seed % 5 == 2 ? 1 : 2,
          .corner = seed % 5 == 3 ? Corner::diagonalFirst : Corner::sideFirst};
}

}  // namespace

TEST_CASE("z3 and search agree on the wall game past the reach of brute force") {
  for (std::uint64_t seed = 1'000'000; seed < 1'000'000 + 12; ++seed) {
    const std::string text = ClaimMaker(seed).wallClaim();
    CAPTURE(seed, text);
    agreedSummary(claimOf(text), wallRulesOf(seed), 4);
  }
}

TEST_CASE("z3 and search agree on σ past the reach of brute force") {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const std::string text = ClaimMaker(seed).pathClaim();
    CAPTURE(seed, text);
    agreedSummary(claimOf(text), {.stages = seed % 3 == 0 ? Stages::literal : Stages::prose}, 5);
  }
}

// From 28 steps on, Z3's query is cut in two by the wall of step 14.
TEST_CASE("z3 finds a planted walk in whichever half of a deep query it lies") {
  std::set<Wall> middles;
  for (Int turn = 0; turn < 6; ++turn) {
    std::vector<Burn> burns(14);
    for (Int k = 0; k < turn; ++k) burns[static_cast<std::size_t>(k)] = Point{k, 9};
    const Trace planted = playWall({}, burns);
    const auto is = [&](std::size_t i) {
      return fmt::format("wallTrace D {} = {}", i,
                         show(wall::valueOf(planted.walls[i]), wall::wallType()));
    };
    CAPTURE(turn);
    middles.insert(planted.walls[14]);
    const language::Claim claim =
        claimStating(fmt::format("(D : DevilStrategy) : ¬({} ∧ {})", is(14), is(28)));
    CHECK(summaryBy("z3", claim, {{}, 14}) == "refuted 14");
  }
  CHECK(middles.size() >= 4);
}

TEST_CASE("the shards of a check together find what the whole finds") {
  for (std::uint64_t seed = 2'000'000; seed < 2'000'000 + 10; ++seed) {
    const std::string text =
        seed % 2 == 0 ? ClaimMaker(seed).wallClaim() : ClaimMaker(seed).pathClaim();
    const language::Claim claim = claimOf(text);
    for (const char* engine : {"search", "z3"}) {
      CAPTURE(seed, text, engine);
      engines::Request request{{}, 3};
      const std::string whole = summaryBy(engine, claim, request);
      std::vector<pipeline::ShardFinding> shards;
      for (Int part = 0; part < 3; ++part) {
        request.effort.shard = {part, 3, true};
        shards.push_back({part + 1, decideWith(engine, claim, request)});
      }
      const pipeline::Combination all = pipeline::combine(shards, 3, claim.negated);
      CHECK(summaryOf(all.verdict ? engines::Finding{*all.verdict} : shards[all.basis].finding) ==
            whole);
      if (all.verdict)
        CHECK(pipeline::combine(std::span(shards).first(2), 3, claim.negated).missing ==
              std::vector<Int>{3});
    }
  }
}
