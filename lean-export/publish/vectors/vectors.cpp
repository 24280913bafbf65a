#include "lean-export/publish/vectors/vectors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "checker/rules/wall_devils.hpp"
#include "checker/rules/wall_game.hpp"
#include "checker/rules/wall_plays.hpp"
#include "checker/support/error.hpp"
#include "lean-export/publish/vectors/coverage.hpp"
#include "traces/write.hpp"

namespace advocate::lean {
namespace {

void refuseExcess(Int vectors, Int rounds) {
  constexpr Int maxVectorRounds = 5'000'000;  // Of all the vectors together.
  if (vectors > maxVectors || rounds > maxVectorRounds) {
    throw InputError(
        fmt::format("that is more than the limit of {} vectors, or of {} rounds in all", maxVectors,
                    maxVectorRounds));
  }
}

// The restless games are random, but reach the rare cases more often than chance would.
Trace restlessWallGame(const Rules& rules, Int rounds, Random& random) {
  constexpr Int far = Int{1} << 40;
  const auto seed = static_cast<std::uint64_t>(random.between(0, far));
  std::vector<Burn> burns =
      random.chance(60) ? niceDevil(rules, rounds, seed) : randomDevil(rules, rounds, seed);
  for (std::size_t i = 1; i < burns.size(); ++i) {
    const Int whim = random.between(0, 29);
    if (whim == 0) burns[i] = std::nullopt;
    if (whim == 1) burns[i] = burns[i - 1];
    if (whim == 2) burns[i] = Point{random.between(-far, far), random.between(-far, far)};
  }
  return playWall(rules, burns);
}

Trace restlessGame(Game game, const Rules& rules, Int rounds, Random& random) {
  return game == Game::wall ? restlessWallGame(rules, rounds, random)
                            : restlessSneakyGame({game, rules}, rounds, random);
}

Rules variedRules(const VectorChoice& choice, Random& random) {
  Rules rules;
  if (choice.game == Game::wall) return choice.settle(rules);
  const Int n = choice.settle(rules).n;
  if (n == 0) {
    rules.n = choice.game == Game::free ? random.between(2, 3) : random.between(1, 9);
    rules.s = random.chance(70) ? 0 : random.between(1, 2);
    if (choice.game == Game::free && random.chance(50)) rules.reentry = Reentry::resume;
  }
  if (choice.game == Game::sideways) rules.m = random.between(2, std::max(n, rules.n) + 2);
  return choice.settle(rules);
}

Int usualRounds(Game game, const Rules& rules) {
  switch (game) {
    case Game::wall: return 12;
    case Game::upward: return rules.n;
    case Game::sideways: return 2 * rules.m + 4;
    case Game::free: break;
  }
  return outerEdge(rules.n) + 8;
}

struct Candidate {
  Trace trace;
  std::set<std::string> cases;
};

// Draws until there are `count` games and every case has occurred, or until that seems hopeless.
std::vector<Candidate> drawCandidates(const VectorChoice& choice, Int count) {
  constexpr Int leastDraws = 100;  // A choice of games makes the cover smaller.
  constexpr Int spareDraws = 5000;
  constexpr Int spareRounds = 200'000;
  Random random(choice.seed);
  std::vector<Candidate> pool;
  std::unordered_set<std::string> drawn;
  std::set<std::string> met;
  const std::size_t caseCount = casesOf(choice.game).size();
  Int spent = 0;
  for (Int draw = 0; draw < (choice.isCertain ? leastDraws : 4 * count + spareDraws); ++draw) {
    const bool covered = choice.play || (met.size() == caseCount && draw >= leastDraws);
    if (std::ssize(pool) >= count && (covered || spent > spareRounds)) break;
    const Rules rules = variedRules(choice, random);
    const Int rounds = choice.rounds.value_or(usualRounds(choice.game, rules));
    refuseExcess(count, count * rounds);
    spent += rounds;
    Trace trace = choice.play ? choice.play(rules, rounds, random)
                              : restlessGame(choice.game, rules, rounds, random);
    if (!drawn.insert(traceLine(trace)).second) continue;
    const std::set<std::string> cases = trace.hasRival() ? std::set<std::string>() : casesIn(trace);
    met.insert(cases.begin(), cases.end());
    pool.push_back({std::move(trace), cases});
  }
  return pool;
}

// Takes out of the pool, one after another, the game that adds the most cases.
std::vector<Trace> takeCover(std::vector<Candidate>& pool) {
  std::vector<Trace> cover;
  while (!pool.empty()) {
    const auto best = std::ranges::max_element(pool, {}, [](const Candidate& candidate) {
      return std::pair(candidate.cases.size(), -std::ssize(candidate.trace.burns));
    });
    if (best->cases.empty()) break;
    Candidate taken = std::move(*best);
    pool.erase(best);
    for (Candidate& candidate : pool) {
      for (const std::string& covered : taken.cases) candidate.cases.erase(covered);
    }
    cover.push_back(std::move(taken.trace));
  }
  return cover;
}

using Visit = std::function<void(const Trace&)>;

std::vector<Trace> collected(Int rounds, const std::function<void(const Visit&)>& forEach) {
  // No game with a choice in each round stays within the limit so long.
  constexpr Int deepest = 64;
  if (rounds > deepest) refuseExcess(maxVectors + 1, 0);
  std::vector<Trace> vectors;
  forEach([&](const Trace& trace) {
    vectors.push_back(trace);
    refuseExcess(std::ssize(vectors), std::ssize(vectors) * rounds);
  });
  return vectors;
}

void forEachPath(const SneakyGame& play, Int rounds, const Visit& visit) {
  if (rounds == 0 || play.over()) return visit(play.trace());
  for (const Point step : angelSteps(play.trace().game)) {
    SneakyGame next = play;
    next.move(play.angel() + step);
    forEachPath(next, rounds - 1, visit);
  }
}

}  // namespace

// She makes for the line that she escapes on, and hovers just short of it. In the free game she
// dips in and out of one region.
Trace restlessSneakyGame(SneakyGame play, Int rounds, Random& random) {
  const Game game = play.trace().game;
  const Rules rules = play.trace().rules;
  const bool free = game == Game::free;
  const Side side = free ? random.among(allSides) : Side::north;
  const Int exit = free ? outerEdge(rules.n) : rules.n;
  for (Int round = 0; round < rounds && !play.over(); ++round) {
    const bool dips = free && random.chance(25);
    const Int depth = dips ? innerEdge(rules.n) : exit - (random.chance(3) ? 0 : 1);
    const Int line = isNegative(side) ? -depth : depth;
    const Point at = play.angel();
    const Int sway = random.between(-1, 1);
    const Point goal = isVertical(side) ? Point{at.x + sway, line} : Point{line, at.y + sway};
    const bool careless = random.chance(3);
    play.move(at + std::ranges::min(angelSteps(game), {}, [&](Point step) {
                const Point miss = goal - (at + step);
                return std::pair(!careless && play.deleted(at + step),
                                 miss.x * miss.x + miss.y * miss.y);
              }));
  }
  return std::move(play).trace();
}

std::vector<Trace> coveringVectors(const VectorChoice& choice, Int count) {
  std::vector<Candidate> pool = drawCandidates(choice, count);
  std::vector<Trace> vectors = takeCover(pool);
  for (Candidate& candidate : pool) vectors.push_back(std::move(candidate.trace));
  vectors.resize(std::min(vectors.size(), static_cast<std::size_t>(count)));
  return vectors;
}

std::vector<Trace> showcase(Game game) {
  std::vector<Candidate> pool = drawCandidates({game}, 1);
  return takeCover(pool);
}

std::vector<Trace> allVectors(Game game, const Rules& rules, Int rounds) {
  if (game != Game::wall) return allVectors(SneakyGame(game, rules), rounds);
  return collected(rounds, [&](const Visit& keep) {
    forEachNicePlay(rules, rounds,
                    [&](std::span<const Burn> burns) { keep(playWall(rules, burns)); });
  });
}

std::vector<Trace> allVectors(const SneakyGame& start, Int rounds) {
  return collected(rounds, [&](const Visit& keep) { forEachPath(start, rounds, keep); });
}

}  // namespace advocate::lean
