#include <fmt/format.h>

#include <cstdlib>

#include "tests/catch.hpp"
#include "tests/deciding.hpp"
#include "tests/unit/made_up/brute_force.hpp"

using namespace advocate;
using namespace advocate::made_up;
using namespace advocate::tests;

namespace {

std::uint64_t fromEnvironment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoull(text);
}

// `search` refuses some claims, and then says that Z3 takes them.
bool isLeftToZ3(const engines::Finding& finding) {
  const auto* refusal = std::get_if<language::Unsupported>(&finding.verdict);
  return refusal != nullptr &&
         std::string(refusal->what()).find("--engine z3") != std::string::npos;
}

std::string detailOf(const engines::Finding& finding) {
  if (const auto* refusal = std::get_if<language::Unsupported>(&finding.verdict))
    return refusal->what();
  const auto* undecided = std::get_if<engines::Undecided>(&finding.verdict);
  return undecided != nullptr ? undecided->detail : summaryOf(finding);
}

}  // namespace

// Each claim goes to `search`. Z3 takes ten times as long, so it gets one in four, and all that
// `search` refuses.
TEST_CASE("every verdict on a made-up claim is that of brute force") {
  const std::uint64_t first = fromEnvironment("ADVOCATE_FIRST_SEED", 0);
  const std::uint64_t count = fromEnvironment("ADVOCATE_MADE_UP", 500);
  std::map<std::string, int> tally;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    const MadeUp claim = makeUp(seed);
    CAPTURE(seed, claim.text, claim.rounds, claim.rules.burns, claim.rules.steps);
    const language::Claim read = claimOf(claim.text);
    engines::Request request{claim.rules, claim.rounds};
    request.effort.pruning = seed % 5 != 0;
    bool forZ3 = seed % 4 == 0;
    for (const std::string engine : {"search", "z3"}) {
      if (engine == "z3" && !forZ3) continue;
      const engines::Finding finding = decideWith(engine, read, request);
      if (engine == "search" && isLeftToZ3(finding)) {
        forZ3 = true;
        continue;
      }
      CAPTURE(engine, detailOf(finding));
      CHECK_THAT(faultOf(claim, read, finding), Catch::Matchers::Equals(""));
      ++tally[fmt::format("{} {}", engine, nameOf(finding.verdict))];
    }
  }
  for (const auto& [verdict, times] : tally) fmt::print("{}: {}\n", verdict, times);
  if (count < 500) return;
  for (const char* engine : {"search", "z3"}) {
    for (const char* verdict : {"proved", "holds", "refuted", "vacuous"})
      CHECK(tally[fmt::format("{} {}", engine, verdict)] > 0);
  }
}

TEST_CASE("brute force catches each kind of wrong verdict") {
  std::map<std::string, int> caught;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const MadeUp claim = makeUp(seed);
    const language::Claim read = claimOf(claim.text);
    const engines::Finding right = decideWith("search", read, {claim.rules, claim.rounds});
    if (claim.negated || isLeftToZ3(right)) continue;
    const auto plant = [&](const std::string& name, const engines::Verdict& verdict) {
      const bool noticed = !faultOf(claim, read, {verdict, "search", {}, right.caps}).empty();
      caught[fmt::format("{} for {}", name, nameOf(right.verdict))] += noticed ? 1 : 0;
    };
    plant("proved", engines::Proved());
    plant("holds", engines::Holds());
    plant("vacuous", engines::Vacuous());
    if (right.example() == nullptr) continue;
    engines::Example longer = *right.example();
    ++longer.rounds;
    plant("more rounds", engines::Refuted{longer});
    engines::Example other = *right.example();
    for (language::Value& value : other.values) value.number = 0;
    plant("other values", engines::Refuted{other});
  }
  CHECK(caught.size() == 14);
  for (const auto& [fault, times] : caught) {
    CAPTURE(fault, times);
    const bool isRight = fault == "proved for proved" || fault == "holds for holds" ||
                         fault == "vacuous for vacuous";
    CHECK((times == 0) == isRight);
  }
}
