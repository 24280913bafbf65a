#include <set>

#include "checker/rules/angels.hpp"
#include "checker/rules/sneaky_game.hpp"
#include "tests/catch.hpp"
#include "tests/unit/sneaky/definition3.hpp"

using namespace advocate;
using namespace advocate::testing;

namespace {

constexpr Int toTheEnd = 1'000'000;

Trace upward(const Rules& rules, const Columns& x) {
  return playSneaky(Game::upward, rules, risingThrough(x));
}

std::vector<Burn> onRow(Int y, const Columns& columns) {
  std::vector<Burn> burns;
  for (const Int x : columns) burns.emplace_back(Point{x, y});
  return burns;
}

std::vector<Point> via(std::initializer_list<Point> stops) {
  std::vector<Point> path{origin};
  for (const Point stop : stops) {
    while (path.back() != stop) {
      const Point gap = stop - path.back();
      path.push_back(path.back() +
                     Point{std::clamp<Int>(gap.x, -1, 1), std::clamp<Int>(gap.y, -1, 1)});
    }
  }
  return path;
}

Int refusedMove(Game game, const std::vector<Point>& angel, const std::string& cause) {
  try {
    playSneaky(game, {.n = 2, .m = 3}, angel);
  } catch (const IllegalMove& error) {
    CHECK(std::string(error.what()).find(cause) != std::string::npos);
    return error.move;
  }
  return -1;
}

}  // namespace

TEST_CASE("a move that ends the game gets no reply") {
  const Trace escape = upward({.n = 4}, {0, 0, 1, 2, 3});
  CHECK(escape.burns == onRow(4, {0, -2, 1, 2}));
  CHECK(escape.outcome == Outcome{Result::escaped, 4});
  const Trace crash = upward({.n = 4}, {0, 0, 1, 2, 2});
  CHECK(crash.burns == escape.burns);
  CHECK(crash.outcome == Outcome{Result::blocked, 4});
}

TEST_CASE("she is trapped when the Devil's reply leaves her no square") {
  const Trace trace = upward({.n = 4}, {0, 0, 0, 0});
  CHECK(trace.burns == onRow(4, {0, -2, 1, -1}));
  CHECK(trace.outcome == Outcome{Result::trapped, 3});
  CHECK(upward({.n = 4}, {0, 0, 0, 0, 0}).outcome == Outcome{Result::blocked, 4});
}

TEST_CASE("the Devil answers the square of s moves ago") {
  CHECK(upward({.n = 9}, {0}).burns == onRow(9, {0}));
  CHECK(upward({.n = 9, .s = 2}, {0, 1}).burns.empty());
  forEachPath(5, [](const Columns& x) {
    const Trace trace = upward({.n = 6, .s = 2}, x);
    REQUIRE(trace.burns == onRow(6, picksByDefinition(6, Stages::prose, {x.begin(), x.end() - 2})));
  });
}

TEST_CASE("an illegal move is refused with its index and cause") {
  CHECK(refusedMove(Game::free, {}, "origin") == 0);
  CHECK(refusedMove(Game::free, {{1, 0}}, "origin") == 0);
  CHECK(refusedMove(Game::free, {origin, origin}, "must move") == 1);
  CHECK(refusedMove(Game::free, {origin, {-1, -1}, {INT64_MAX, 0}}, "king") == 2);
  CHECK(refusedMove(Game::upward, {origin, {1, 0}}, "raise y") == 1);
  CHECK(refusedMove(Game::sideways, {origin, {1, 0}, {1, -1}}, "lowers y") == 2);
  CHECK(refusedMove(Game::upward, {origin, {1, 1}, {2, 2}, {2, 3}}, "after the end") == 3);
  CHECK_THROWS_AS(SneakyGame(Game::upward, {}), std::invalid_argument);
  CHECK_THROWS_AS(SneakyGame(Game::sideways, {.n = 5}), std::invalid_argument);
}

TEST_CASE("between walls the Devil completes the top row, then fills from the bottom") {
  const Rules rules{.n = 5, .m = 2};
  const Trace trace = playSneaky(Game::sideways, rules, via({{0, 2}, {1, 2}, {0, 2}, {1, 2}}));
  const std::vector<Burn> expected{Point{0, 5},  Point{-1, 5}, Point{1, 5},
                                   Point{-1, 0}, Point{0, 0},  Point{1, 0}};
  CHECK(trace.burns == expected);
  CHECK(playSneaky(Game::sideways, rules, via({{2, 2}})).outcome == Outcome{Result::blocked, 2});
}

TEST_CASE("the free game starts with the corners, in order of x and then y") {
  for (Int n = 1; n <= 6; ++n) {
    std::set<Point> corners;
    for (const Point sign : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
      for (Int k = 0; k <= n; ++k) {
        corners.insert({sign.x * (9 * n + k), sign.y * 9 * n});
        corners.insert({sign.x * 9 * n, sign.y * (9 * n + k)});
      }
    }
    std::vector<Point> pacing;
    for (Int t = 0; t <= 8 * n + 4; ++t) pacing.push_back({t % 2, 0});
    std::vector<Burn> expected(corners.begin(), corners.end());
    expected.emplace_back(Point{-10 * n, -10 * n});
    CHECK(playSneaky(Game::free, {.n = n}, pacing).burns == expected);
  }
}

TEST_CASE("the free Angel escapes at n = 5 on move 50") {
  const auto path = via({{0, 46}, {-2, 48}, {-2, 49}, {-1, 50}});
  CHECK(playSneaky(Game::free, {.n = 5}, path).outcome == Outcome{Result::escaped, 50});
}

TEST_CASE("a resumed run lets her out at n = 8 on move 101, and a fresh one does not") {
  auto path =
      via({{0, 73}, {1, 73}, {0, 73}, {1, 73}, {0, 73}, {1, 72}, {16, 72}, {16, 73}, {23, 80}});
  const Trace resumed = playSneaky(Game::free, {.n = 8, .reentry = Reentry::resume}, path);
  CHECK(resumed.outcome == Outcome{Result::escaped, 101});
  CHECK(playSneaky(Game::free, {.n = 8}, path).outcome == Outcome{Result::blocked, 101});
}

TEST_CASE("every named Angel is trapped at the winning bound, by deletions that are all new") {
  for (const NamedAngel& named : namedAngels) {
    for (const Game game : {Game::upward, Game::sideways, Game::free}) {
      const Rules rules{.n = game == Game::free ? 6 : 5, .m = 4};
      const Trace trace = playAngel(game, rules, named.angel, toTheEnd, 1);
      CAPTURE(named.name, nameOf(game));
      CHECK(trace.outcome.result == Result::trapped);
      CHECK(std::set(trace.burns.begin(), trace.burns.end()).size() == trace.angel.size());
      CHECK(playSneaky(game, rules, trace.angel) == trace);
    }
  }
}

TEST_CASE("the named Angels go their ways for the rounds asked") {
  const auto squares = [](Angel angel, std::uint64_t seed = 0) {
    return playAngel(Game::upward, {.n = 20}, angel, angel == Angel::random ? 15 : 3, seed).angel;
  };
  CHECK(squares(Angel::straight) == risingThrough(Columns{0, 0, 0, 0}));
  CHECK(squares(Angel::diagonal) == risingThrough(Columns{0, 1, 2, 3}));
  CHECK(squares(Angel::zigzag) == risingThrough(Columns{0, 1, 0, 1}));
  CHECK(squares(Angel::random, 1) == squares(Angel::random, 1));
  CHECK(squares(Angel::random, 1) != squares(Angel::random, 2));
}
