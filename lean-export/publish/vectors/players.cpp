#include "lean-export/publish/vectors/players.hpp"

#include <algorithm>

#include "checker/rules/sneaky_game.hpp"
#include "checker/rules/wall_devils.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate::lean {
namespace {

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

Trace restlessGame(Game game, const Rules& rules, Int rounds, Random& random) {
  return game == Game::wall ? restlessWallGame(rules, rounds, random)
                            : restlessSneakyGame({game, rules}, rounds, random);
}

}  // namespace advocate::lean
