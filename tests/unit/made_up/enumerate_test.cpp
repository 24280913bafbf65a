// `enumerate` against the circuits, whose verdicts on these claims are those of brute force.
#include "checker/engines/enumerate/survey.hpp"
#include "pipeline/second_opinion.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"
#include "tests/unit/made_up/made_up.hpp"

using namespace advocate;
using namespace advocate::language;

namespace {

constexpr engines::Extent extent{3, 4, 3};

bool isWithin(const Value& value, const Type& type) {
  if (type.kind == Kind::nat) return value.number <= extent.size;
  if (type.kind == Kind::integer) return -1 <= value.number && value.number <= 2;
  if (type.kind == Kind::list && std::ssize(value.parts) > extent.length) return false;
  const Type whole = isPlayer(type) ? movesType(type) : type;
  for (std::size_t i = 0; i < value.parts.size(); ++i)
    if (!isWithin(value.parts[i], typeOfPart(whole, i))) return false;
  return true;
}

bool isWithin(const Claim& claim, const engines::Example* example) {
  return example != nullptr &&
         std::ranges::equal(example->values, claim.variables,
                            [](const Value& value, const VariablePtr& variable) {
                              return isWithin(value, variable->type);
                            });
}

}  // namespace

TEST_CASE(
    "enumerate agrees with the circuits on made-up claims, and overrules only wrong verdicts") {
  const char* asked = std::getenv("ADVOCATE_MADE_UP");
  const std::uint64_t count = (asked != nullptr ? std::stoull(asked) : 500) / 6;
  std::map<std::string, std::uint64_t> tally;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const made_up::MadeUp made = made_up::makeUp(seed);
    CAPTURE(seed, made.text, made.rounds);
    const TermPtr statement = tests::statementOf(made.text);
    const Claim claim = normalise(statement);
    const engines::Request request{made.rules, made.rounds};
    engines::Finding right = tests::decideWith("search", claim, request);
    if (std::holds_alternative<Unsupported>(right.verdict))
      right = tests::decideWith("z3", claim, request);
    Prepared prepared(statement);
    CHECK_FALSE(pipeline::secondOpinion(prepared, right, request, {}));

    const Claim peeled = peel(statement);
    const engines::CompiledClaim compiled(peeled, made.rules);
    const engines::Extents scope(peeled.variables.size(), extent);
    if (const auto whole = survey(compiled, scope, 200'000, {}, {}); whole && !whole->unknown) {
      const bool isExhausted =
          std::ranges::count(whole->cuts, engines::Cuts()) == std::ssize(whole->cuts);
      const bool mustFind =
          isWithin(claim, right.example()) || (isExhausted && right.example() != nullptr);
      if (mustFind) CHECK(whole->example);
      ++tally[mustFind ? "found" : "surveyed"];
    }
    if (right.example() == nullptr || claim.negated) continue;
    const auto dissent = pipeline::secondOpinion(prepared, {engines::Proved(), "z3"}, request, {});
    ++tally[dissent && !dissent->finding.bug.empty() ? "caught" : "missed"];
  }
  CAPTURE(tally["found"], tally["surveyed"], tally["caught"], tally["missed"]);
  CHECK(tally["found"] > count / 4);
  CHECK(tally["surveyed"] > count / 4);
  CHECK(tally["caught"] > 9 * tally["missed"]);
}
