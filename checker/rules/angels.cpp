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

}  // namespace

Trace playAngel(Game game, const Rules& rules, Angel angel, Int rounds, std::uint64_t seed) {
  const SneakyGame start(game, rules);
  switch (angel) {
    case Angel::hunter:
      if (auto escape = findEscape(game, rules)) {
        if (rounds < std::ssize(*escape)) escape->resize(static_cast<std::size_t>(rounds) + 1);
        return playSneaky(game, rules, *escape);
      }
      [[fallthrough]];
    case Angel::straight: return playWishes(start, rounds, [](Int) { return Point{0, 1}; });
    case Angel::diagonal: return playWishes(start, rounds, [](Int) { return Point{1, 1}; });
    case Angel::zigzag:
      return playWishes(start, rounds, [](Int made) { return Point{made % 2 == 0 ? 1 : -1, 1}; });
    case Angel::random: break;
  }
  return playWishes(start, rounds, wandering(game, rules.n, seed));
}

}  // namespace advocate
