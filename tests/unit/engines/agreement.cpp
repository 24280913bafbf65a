#include <cstdlib>

#include "checker/claims/evaluator.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"
#include "tests/made_up_claims.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

// ADVOCATE_TEST_SCALE=100 makes up a hundred times as many claims.
std::uint64_t scaled(std::uint64_t count) {
  const char* scale = std::getenv("ADVOCATE_TEST_SCALE");
  return scale == nullptr ? count : count * std::stoull(scale);
}

void forEachSequence(std::vector<claims::Value>& sequence,
                     const std::vector<claims::Value>& options, std::size_t length,
                     const std::function<void()>& visit) {
  if (sequence.size() == length) return visit();
  for (const claims::Value& option : options) {
    sequence.push_back(option);
    forEachSequence(sequence, options, length, visit);
    sequence.pop_back();
  }
}

// Every sequence of burns on a box that holds all that the walk and the claim can see, or every
// path.
void forEachPlay(const claims::Claim& claim, const Rules& rules, Int rounds,
                 const std::function<void(const claims::Value&)>& visit) {
  claims::Value play;
  std::vector<claims::Value> options{{}};
  if (claim.playerKind() == claims::Kind::devil) {
    const Int steps = rounds * rules.steps;
    for (Int x = -1; x <= std::max<Int>(steps - 1, 2); ++x) {
      for (Int y = -1; y <= std::max<Int>(steps, 3); ++y)
        options.push_back(claims::valueOf(Burn(Point{x, y})));
    }
    return forEachSequence(play.parts, options, static_cast<std::size_t>(rounds * rules.burns),
                           [&] { visit(play); });
  }
  options = {claims::numberValue(-1), claims::numberValue(0), claims::numberValue(1)};
  forEachSequence(play.parts, options, static_cast<std::size_t>(rounds), [&] {
    std::vector<Int> columns{0};
    for (const claims::Value& step : play.parts) columns.push_back(columns.back() + step.number);
    visit(claims::valueOf(std::span<const Int>(columns)));
  });
}

std::string bruteForce(const claims::Claim& claim, const Rules& rules, Int rounds) {
  const bool wall = claim.playerKind() == claims::Kind::devil;
  const Int lastIndex = wall ? rounds * rules.steps : rounds;
  std::optional<Int> fewest;
  bool met = false;
  forEachPlay(claim, rules, rounds, [&](const claims::Value& moves) {
    const auto valuesWith = [&](Int a, Int b) {
      return wall ? claims::Assignment{moves, claims::numberValue(a), claims::numberValue(b)}
                  : claims::Assignment{claims::numberValue(a), claims::numberValue(b), moves};
    };
    claims::Play play = claims::Play::of(rules, claim, valuesWith(0, 0));
    for (Int a = 0; a <= (wall ? lastIndex : 9); ++a) {
      for (Int b = 0; b <= lastIndex; ++b) {
        claims::Evaluator evaluator(play);
        evaluator.bind(claim, valuesWith(a, b));
        try {
          if (!std::ranges::all_of(claim.hypotheses,
                                   [&](const auto& h) { return evaluator.isTrue(*h); }))
            continue;
          const bool conclusion = evaluator.isTrue(*claim.conclusion);
          met = true;
          if (!conclusion) fewest = std::min(fewest.value_or(rounds), evaluator.needs());
        } catch (const claims::BeyondPlay&) {
          continue;
        }
      }
    }
  });
  if (fewest) return "refuted " + std::to_string(*fewest);
  return met ? "holds" : "vacuous";
}

std::string boundedSummary(const std::string& engine, const claims::Claim& claim,
                           const engines::Request& request) {
  const std::string summary = summaryOf(decideWith(engine, claim, request));
  return summary == "proved" ? "holds" : summary;
}

// Returns the verdict, on which both engines agree with pruning on and off.
std::string agreedSummary(const claims::Claim& claim, const Rules& rules, Int rounds) {
  engines::Request request{rules, rounds};
  std::string first = boundedSummary("search", claim, request);
  CHECK(boundedSummary("z3", claim, request) == first);
  request.effort.pruning = false;
  CHECK(boundedSummary("search", claim, request) == first);
  if (claim.playerKind() == claims::Kind::devil)
    CHECK(boundedSummary("z3", claim, request) == first);
  return first;
}

Rules wallRulesOf(std::uint64_t seed) {
  return {.burns = seed % 5 == 1 ? 2 : 1,
          .steps = seed % 5 == 2 ? 1 : 2,
          .corner = seed % 5 == 3 ? Corner::diagonalFirst : Corner::sideFirst};
}

}  // namespace

TEST_CASE("z3, search and brute force agree on made-up claims about the wall game") {
  std::set<std::string> verdicts;
  for (std::uint64_t seed = 0; seed < scaled(16); ++seed) {
    const std::string text = ClaimMaker(seed).wallClaim();
    CAPTURE(seed, text);
    const claims::Claim claim = claimOf(text);
    const Rules rules = wallRulesOf(seed);
    const Int rounds = 2 / rules.burns;
    const std::string verdict = agreedSummary(claim, rules, rounds);
    CHECK(verdict == bruteForce(claim, rules, rounds));
    verdicts.insert(verdict);
  }
  CHECK(verdicts.size() >= 4);
}

TEST_CASE("z3 and search agree on the wall game past the reach of brute force") {
  for (std::uint64_t seed = 1'000'000; seed < 1'000'000 + scaled(12); ++seed) {
    const std::string text = ClaimMaker(seed).wallClaim();
    CAPTURE(seed, text);
    agreedSummary(claimOf(text), wallRulesOf(seed), 4);
  }
}

TEST_CASE("z3, search and brute force agree on made-up claims about σ") {
  std::set<std::string> verdicts;
  for (std::uint64_t seed = 0; seed < scaled(16); ++seed) {
    const std::string text = ClaimMaker(seed).pathClaim();
    CAPTURE(seed, text);
    const claims::Claim claim = claimOf(text);
    const Rules rules{.stages = seed % 3 == 0 ? Stages::literal : Stages::prose};
    const std::string verdict = agreedSummary(claim, rules, 4);
    CHECK(verdict == bruteForce(claim, rules, 4));
    verdicts.insert(verdict);
  }
  CHECK(verdicts.size() >= 4);
}

TEST_CASE("the shards of a check together find what the whole finds") {
  for (std::uint64_t seed = 2'000'000; seed < 2'000'000 + scaled(10); ++seed) {
    const std::string text =
        seed % 2 == 0 ? ClaimMaker(seed).wallClaim() : ClaimMaker(seed).pathClaim();
    const claims::Claim claim = claimOf(text);
    for (const char* engine : {"search", "z3"}) {
      CAPTURE(seed, text, engine);
      engines::Request request{{}, 3};
      const std::string whole = boundedSummary(engine, claim, request);
      std::optional<Int> fewest;
      bool met = false;
      for (Int part = 0; part < 3; ++part) {
        request.effort.shard = {part, 3, true};
        const engines::Finding finding = decideWith(engine, claim, request);
        if (finding.example() != nullptr) {
          fewest = std::min(fewest.value_or(3), finding.example()->rounds);
        } else {
          met = std::get<engines::Partial>(finding.verdict).met || met;
        }
      }
      const std::string clean = met ? "holds" : "vacuous";
      CHECK((fewest ? "refuted " + std::to_string(*fewest) : clean) == whole);
    }
  }
}
