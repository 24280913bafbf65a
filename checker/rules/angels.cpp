#include "checker/rules/angels.hpp"

#include <algorithm>

#include "checker/rules/hunter.hpp"
#include "checker/rules/random.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate {
namespace {

Point nearestOpenStep(const SneakyGame& game, Point wanted) {
  const auto reluctance = [&](Point step) {
    const Point off = step - wanted;
    return std::pair(game.deleted(game.angel() + step), off.x * off.x + off.y * off.y);
  };
  return *std::ranges::min_element(angelSteps(game.trace().game), {}, reluctance);
}

// `wish(t)` is the step that she would like to take after t moves.
template <class Wish>
Trace playWishes(SneakyGame game, Int rounds, Wish wish) {
  for (Int made = 0; made < rounds && !game.over(); ++made) {
    game.move(game.angel() + nearestOpenStep(game, wish(made)));
  }
  return std::move(game).trace();
}

// A walk with no drift would hardly ever reach a side of the box, where the Devil has work to do.
auto wandering(Game game, Int n, std::uint64_t seed) {
  return [steps = angelSteps(game), n, random = Random(seed), drift = origin](Int made) mutable {
    if (made == 0 || random.between(0, 2 * outerEdge(n)) == 0) drift = random.among(steps);
    return random.chance(40) ? drift : random.among(steps);
  };
}

// Depth first, and straight up first, among paths of at most `rounds` more moves that never cross
// themselves.
std::optional<std::vector<Point>> tryPaths(const SneakyGame& game, Int rounds, Int& movesLeft) {
  const std::vector<Point>& path = game.trace().angel;
  if (game.trace().outcome.result == Result::escaped) return path;
  if (game.over() || rounds == 0) return std::nullopt;
  for (const Point step : angelSteps(game.trace().game)) {
    const Point to = game.angel() + step;
    if (game.deleted(to) || std::ranges::count(path, to) > 0 || --movesLeft < 0) continue;
    SneakyGame next = game;
    next.move(to);
    if (auto escape = tryPaths(next, rounds - 1, movesLeft)) return escape;
  }
  return std::nullopt;
}

std::optional<std::vector<Point>> hunt(const SneakyGame& start) {
  const Trace& trace = start.trace();
  if (!trace.hasRival()) return findEscape(trace.game, trace.rules);
  constexpr Int longest = 1'000;
  const Int distance = trace.game == Game::free ? outerEdge(trace.rules.n) : trace.rules.n;
  Int movesLeft = mostHuntedMoves;
  return tryPaths(start, std::min(2 * distance, longest), movesLeft);
}

}  // namespace

Trace playAngel(Game game, const Rules& rules, Angel angel, Int rounds, std::uint64_t seed) {
  return playAngel(SneakyGame(game, rules), angel, rounds, seed);
}

Trace playAngel(const SneakyGame& start, Angel angel, Int rounds, std::uint64_t seed) {
  switch (angel) {
    case Angel::hunter:
      if (auto escape = hunt(start)) {
        if (rounds < std::ssize(*escape)) escape->resize(static_cast<std::size_t>(rounds) + 1);
        return playSneaky(start, *escape);
      }
      [[fallthrough]];
    case Angel::straight: return playWishes(start, rounds, [](Int) { return Point{0, 1}; });
    case Angel::diagonal: return playWishes(start, rounds, [](Int) { return Point{1, 1}; });
    case Angel::zigzag:
      return playWishes(start, rounds, [](Int made) { return Point{made % 2 == 0 ? 1 : -1, 1}; });
    case Angel::random: break;
  }
  return playWishes(start, rounds, wandering(start.trace().game, start.trace().rules.n, seed));
}

}  // namespace advocate
