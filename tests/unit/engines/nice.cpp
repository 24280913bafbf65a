// `Nice` is defined once, by `niceForbids`. Speed needs it in four more forms, which are tied here.
#include <fmt/format.h>

#include "checker/rules/wall_game.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

TEST_CASE("every form of Nice allows just the burns that the definition allows") {
  Random random(3);
  std::map<bool, int> seen;
  for (int trial = 0; trial < 80; ++trial) {
    const Rules rules{.steps = random.between(1, 3)};
    const Int p = random.between(0, 2);
    std::vector<Burn> burns;
    for (const Int rounds = random.between(1, 4); std::ssize(burns) < rounds;) {
      const Point z{random.between(0, 3), random.between(-1, 6)};
      if (std::ranges::count(burns, z) == 0) burns.emplace_back(z);
    }
    const Trace trace = playWall(rules, burns);
    bool nice = true;
    std::string roundByRound = "True";
    for (std::size_t k = 0; k < burns.size(); ++k) {
      nice = nice && !niceForbids(p, std::span(trace.angel).first(k + 1), *burns[k]);
      roundByRound += fmt::format(" ∧ some ({}, {}) ∈ (play wallAngel D {}).burned", burns[k]->x,
                                  burns[k]->y, k + 1);
    }
    const std::string asList = fmt::format("(play wallAngel D {}).burned = {}", burns.size(),
                                           show(language::valueOf(burns), wall::devilType()));
    CAPTURE(p, rules.steps, asList);
    ++seen[nice];
    const auto allows = [&](const char* engine, const std::string& these) {
      const std::string statement =
          fmt::format("(D : DevilStrategy) (h : Nice {} D) : ¬({})", p, these);
      const std::string verdict =
          summaryOf(decideWith(engine, claimStating(statement), {rules, 4}));
      CHECK((verdict == "proved" || verdict.starts_with("refuted")));
      return verdict != "proved";
    };
    CHECK(!firstNotNice(p, trace) == nice);         // `ProtectedSquares`
    CHECK(allows("search", roundByRound) == nice);  // `Ledger`
    CHECK(allows("z3", roundByRound) == nice);      // A Boolean for each square
    CHECK(allows("z3", asList) == nice);            // Coordinates for each burn
  }
  CHECK(std::min(seen[true], seen[false]) >= 10);
}
