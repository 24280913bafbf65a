#include "checker/engines/enumerate/enumerate.hpp"

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "tests/catch.hpp"

using namespace advocate;
using namespace advocate::language;

namespace {

const Type nat{Kind::nat};
const auto p = std::make_shared<const Variable>(Variable{"p", functionType(nat, nat)});
const auto t = std::make_shared<const Variable>(Variable{"t", nat});

TermPtr number(Int value) { return literalOf(Kind::nat, value, {}); }
TermPtr at(const TermPtr& index) { return generalOf(General::apply, {mentionOf(p, {}), index}); }
TermPtr plus(Int offset) { return termOf(Op::add, nat, {mentionOf(t, {}), number(offset)}, {}); }

// 5, 6, 7, 8, 7, 8, …
const Value sequence = engines::periodicSequence(valueOf(std::vector<Int>{5, 6, 7, 8}).parts, 2);

bool isShownTrue(const TermPtr& proposition) {
  const Claim claim{
      .variables = {p}, .hypotheses = {proposition}, .conclusion = literalOf(Kind::prop, 0, {})};
  return engines::refutesWithCycle(claim, {sequence}, 0, 1'000'000, Stop());
}

}  // namespace

TEST_CASE("a sequence with a cycle has its values for ever, and is shown so in Lean") {
  CHECK(isShownTrue(propositionOf(Op::equal, {at(number(1'001)), number(8)})));
  CHECK(isShownTrue(propositionOf(Op::equal, {at(number(1)), number(6)})));
  CHECK(show(sequence, p->type) == "fun x => [5, 6, 7, 8].getD (min x (2 + (x - 2) % 2)) 5");
}

TEST_CASE("a quantifier along such a sequence is settled, and one that also counts is not") {
  const TermPtr here = at(mentionOf(t, {}));
  CHECK(isShownTrue(forallOf(t, propositionOf(Op::notEqual, {at(plus(1)), here}))));
  CHECK(!isShownTrue(forallOf(t, propositionOf(Op::less, {here, at(plus(1))}))));
  CHECK(!isShownTrue(forallOf(t, propositionOf(Op::less, {mentionOf(t, {}), here}))));
}
