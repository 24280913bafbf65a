// What Mathlib adds to Lean can break a proof that mentions none of it.
#include "tests/lean_support.hpp"
#include "tests/unit/lean/exports.hpp"

namespace advocate::lean {

// Real Mathlib has `Nat.cast_natAbs` here, beyond what the published modules import.
const std::string furtherMathlib = "import Mathlib.Algebra.Order.Ring.Int\n";

TEST_CASE("Mathlib decides membership in a set by its predicate, and simp turns natAbs into abs") {
  if (!leanIsHere()) return;
  CHECK_THAT(objectionTo(furtherMathlib + R"(
example : (3 : Int) ∈ {a | a < 4} ∪ {7} := by decide
example (a : Int) (p : Int → Prop) (h : p |a|) : p a.natAbs := by simp; exact h)"),
             Catch::Matchers::Equals(""));
}

TEST_CASE("an export of every game compiles beside Mathlib") {
  if (!leanIsHere()) return;
  const Exported file = exportOfEveryGame();
  const Answer answer =
      Workspace({}, Stop()).check(furtherMathlib + file.text, file.theorems, Stop());
  CHECK_THAT(answer.objection().value_or(""), Catch::Matchers::Equals(""));
  CHECK(answer.axioms.size() == 6);
}

}  // namespace advocate::lean
