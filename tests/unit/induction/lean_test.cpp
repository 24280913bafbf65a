#include "smt/sigma/induction/summaries.hpp"
#include "tests/lean_support.hpp"

namespace advocate::lean {

TEST_CASE("the invariants elaborate in Lean") {
  if (!leanIsHere()) return;
  CHECK(objectionTo(smt::builtInInvariants()).empty());
}

}  // namespace advocate::lean
