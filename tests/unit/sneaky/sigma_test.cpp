#include "checker/rules/sigma.hpp"

#include "checker/rules/random.hpp"
#include "tests/catch.hpp"
#include "tests/unit/sneaky/definition3.hpp"

using namespace advocate;
using namespace advocate::testing;

TEST_CASE("sigma follows Definition 3 on every path of five moves") {
  for (const Stages stages : {Stages::prose, Stages::literal}) {
    for (Int n = 0; n <= 13; ++n) {
      forEachPath(5, [&](const Columns& x) {
        REQUIRE(sigmaPicks(n, stages, x) == picksByDefinition(n, stages, x));
      });
    }
  }
}

TEST_CASE("sigma follows Definition 3 on long paths, also ones that leap as a resumed run's do") {
  Random random(3);
  for (Int trial = 0; trial < 100; ++trial) {
    const Int n = random.between(1, 40);
    const Stages stages = random.chance(50) ? Stages::prose : Stages::literal;
    Columns x{random.between(-9, 9)};
    while (x.size() < 40) {
      x.push_back(x.back() + (random.chance(5) ? random.between(-30, 30) : random.between(-1, 1)));
    }
    REQUIRE(sigmaPicks(n, stages, x) == picksByDefinition(n, stages, x));
  }
}

TEST_CASE("sigma makes the deletions of the known witnesses") {
  const auto prose = [](Int n, const Columns& x) { return sigmaPicks(n, Stages::prose, x); };
  const auto literal = [](Int n, const Columns& x) { return sigmaPicks(n, Stages::literal, x); };
  CHECK(literal(3, {0, -1}) == Columns{0, -1});
  CHECK(literal(5, {0, 0, 1, 2, 3}) == Columns{0, -2, 1, 2, 3});
  CHECK(prose(3, {0, 0}) == Columns{0, -2});
  CHECK(prose(4, {0, 0, 1, 2}) == Columns{0, -2, 1, 2});
  CHECK(prose(8, {0, 0, 0, 0, 0, 1, 2}) == Columns{0, -2, 2, -4, 1, 3, 4});
}
