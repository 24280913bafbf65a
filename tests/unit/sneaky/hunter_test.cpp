#include "checker/rules/hunter.hpp"

#include "checker/rules/angels.hpp"
#include "checker/rules/sneaky_game.hpp"
#include "tests/catch.hpp"

using namespace advocate;

namespace {

Result hunt(Game game, const Rules& rules) {
  return playAngel(game, rules, Angel::hunter, 1'000'000).outcome.result;
}

bool anyPathEscapes(const SneakyGame& game) {
  if (game.over()) return game.trace().outcome.result == Result::escaped;
  return std::ranges::any_of(angelSteps(Game::upward), [&](Point step) {
    SneakyGame next = game;
    next.move(game.angel() + step);
    return anyPathEscapes(next);
  });
}

}  // namespace

TEST_CASE("the hunter escapes just below the winning bounds, and is captured at them") {
  const Int s = GENERATE(0, 1, 2, 3);
  CAPTURE(s);
  for (const Game game : {Game::upward, Game::sideways}) {
    CHECK(hunt(game, {.n = 4 * s + 4, .s = s, .m = 40}) == Result::escaped);
    CHECK(hunt(game, {.n = 4 * s + 5, .s = s, .m = 40}) == Result::trapped);
  }
  CHECK(hunt(Game::free, {.n = 4 * s + 5, .s = s}) == Result::escaped);
  CHECK(hunt(Game::free, {.n = 4 * s + 6, .s = s}) == Result::trapped);
  CHECK(hunt(Game::free, {.n = 4 * s + 8, .s = s, .reentry = Reentry::resume}) == Result::escaped);
}

TEST_CASE("the hunter finds an escape exactly when trying every rising path does") {
  const Stages stages = GENERATE(Stages::prose, Stages::literal);
  for (Int n = 1; n <= 7; ++n) {
    for (const Int s : {0, 1, 2, 9}) {
      for (const Int m : {0, 1, 2, 3, 4}) {
        const Game game = m == 0 ? Game::upward : Game::sideways;
        const Rules rules{.n = n, .s = s, .m = m, .stages = stages};
        CAPTURE(n, s, m);
        CHECK(findEscape(game, rules).has_value() == anyPathEscapes(SneakyGame(game, rules)));
      }
    }
  }
}

TEST_CASE("the hunter leaves even the smallest boxes") {
  for (Int n = 1; n <= 5; ++n) {
    for (const Int s : {0, 1, 7, 100}) CHECK(hunt(Game::free, {.n = n, .s = s}) == Result::escaped);
  }
}

TEST_CASE("the hunter stops after the rounds asked, and refuses a row that is too far") {
  CHECK(playAngel(Game::upward, {.n = 4}, Angel::hunter, 3).outcome == Outcome{Result::open, 3});
  CHECK_THROWS_AS(findEscape(Game::upward, {.n = maxHunterN + 1}), std::invalid_argument);
}
