// Some claims of the catalogue about Lemma 11 and Theorem 4 speak only of σ_n and arithmetic. These
// tests tie those to the strategies σ̂_n and Σ_n as the C++ plays them.
#include <set>

#include "checker/rules/angels.hpp"
#include "checker/rules/sneaky_game.hpp"
#include "tests/catch.hpp"
#include "tests/unit/sneaky/definition3.hpp"

using namespace advocate;
using namespace advocate::testing;

namespace {

// Visits every game that continues this one for up to so many moves onto undeleted squares.
void forEachPlay(const SneakyGame& game, Int moves,
                 const std::function<void(const SneakyGame&)>& visit) {
  visit(game);
  if (moves == 0 || game.over()) return;
  for (const Point step : angelSteps(game.trace().game)) {
    if (game.deleted(game.angel() + step)) continue;
    SneakyGame next = game;
    next.move(game.angel() + step);
    forEachPlay(next, moves - 1, visit);
  }
}

// The squares that the Devil has seen, one for each deletion.
std::span<const Point> sightings(const Trace& trace) {
  return std::span(trace.angel).first(trace.burns.size());
}

bool lastBurnIsNew(const Trace& trace) {
  return trace.burns.empty() || std::ranges::count(trace.burns, trace.burns.back()) == 1;
}

Int along(Point v, Point direction) { return v.x * direction.x + v.y * direction.y; }

// Whether the outer line holds every pick of σ_n on her columns, counted from her last entry.
bool freshRunIsOnTheLine(const SneakyGame& game, Point outward) {
  const Int n = game.trace().rules.n;
  const Point across{std::abs(outward.y), std::abs(outward.x)};
  Columns x;
  for (const Point v : sightings(game.trace())) {
    x.push_back(along(v, across));
    if (along(v, outward) <= 9 * n) x.clear();
  }
  const Int entry = x.empty() ? 0 : x.front();
  for (Int& column : x) column -= entry;
  return std::ranges::all_of(sigmaPicks(n, Stages::prose, x), [&](Int pick) {
    const Int b = entry + pick;
    return std::abs(b) > 10 * n ||
           game.deleted({10 * n * outward.x + b * across.x, 10 * n * outward.y + b * across.y});
  });
}

}  // namespace

TEST_CASE("in every short sideways game, row n holds all of sigma's picks between the walls") {
  const Rules rules{.n = GENERATE(2, 5), .s = GENERATE(0, 1), .m = GENERATE(2, 4)};
  forEachPlay(SneakyGame(Game::sideways, rules), 5, [&](const SneakyGame& game) {
    Columns x;
    for (const Point v : sightings(game.trace())) x.push_back(v.x);
    const auto made = [&](Int b) { return std::abs(b) >= rules.m || game.deleted({b, rules.n}); };
    REQUIRE(std::ranges::all_of(picksByDefinition(rules.n, rules.stages, x), made));
    REQUIRE(lastBurnIsNew(game.trace()));
  });
}

TEST_CASE("the corner squares are the ones that the catalogue describes") {
  for (Int n = 1; n <= 8; ++n) {
    std::set<Point> described;
    for (Int x = -11 * n; x <= 11 * n; ++x) {
      for (Int y = -11 * n; y <= 11 * n; ++y) {
        const auto [least, greatest] = std::minmax({std::abs(x), std::abs(y)});
        if (least == 9 * n && greatest <= 10 * n) described.insert({x, y});
      }
    }
    std::set<Point> deleted;
    for (Int index = 0; index < cornerCount(n); ++index) deleted.insert(cornerSquare(n, index));
    CHECK(deleted == described);
  }
}

TEST_CASE("on every short play at the edge of a region, its line holds the picks of a fresh run") {
  const Point outward = sideNeighbor(origin, GENERATE(from_range(allSides)));
  const Rules rules{.n = 6, .s = GENERATE(0, 1)};
  const Int aside = GENERATE(0, 52);
  SneakyGame start(Game::free, rules);
  for (Int t = 0; t < 9 * rules.n; ++t) {
    start.move(start.angel() + outward + (t < aside ? Point{outward.y, outward.x} : origin));
  }
  forEachPlay(start, 3 + rules.s, [&](const SneakyGame& game) {
    REQUIRE(freshRunIsOnTheLine(game, outward));
    REQUIRE(lastBurnIsNew(game.trace()));
  });
}

TEST_CASE("all through long free games, each line holds the picks of a fresh run") {
  Int visits = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Trace trace = playAngel(Game::free, {.n = 6}, Angel::random, 400, seed);
    SneakyGame game(Game::free, trace.rules);
    for (const Point to : std::span(trace.angel).subspan(1)) {
      game.move(to);
      const auto region = regionOf(trace.rules.n, to);
      if (!region || game.trace().outcome.move % 16 != 0) continue;
      ++visits;
      REQUIRE(freshRunIsOnTheLine(game, sideNeighbor(origin, *region)));
    }
  }
  CHECK(visits > 10);
}
