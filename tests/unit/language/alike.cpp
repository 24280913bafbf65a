#include "checker/language/alike.hpp"

#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;

TEST_CASE("statements are alike only if nothing but names differs, in their helpers too") {
  const std::string helpers =
      "def less (a b : Nat) : Nat := a - b\n"
      "def down : Nat → Nat → Nat\n  | 0, k => k\n  | n + 1, k => less (down n k) 1\n";
  const auto isAlike = [&](const std::string& statement, const std::string& its) {
    return language::areAlike(
        *tests::statementOf(tests::theoremStating("(a b : Nat) : down a b ≤ b", helpers)),
        *tests::statementOf(tests::theoremStating(statement, its)));
  };
  const auto edited = [&](const std::string& from, const std::string& to) {
    return std::string(helpers).replace(helpers.find(from), from.size(), to);
  };
  CHECK(isAlike("(b a : Nat) : down b a ≤ a",
                edited("(a b : Nat) : Nat := a - b", "(x a : Nat) : Nat := x - a")));
  CHECK(!isAlike("(a b : Nat) : down a b ≤ a", helpers));
  CHECK(!isAlike("(a b : Nat) : down a b < b", helpers));
  CHECK(!isAlike("(a b : Nat) : down a b ≤ b", edited("a - b", "b - a")));
  CHECK(!isAlike("(a b : Nat) : down a b ≤ b", edited("k) 1", "k) 2")));
  CHECK(!isAlike("(a b : Nat) : down a b ≤ b", edited("0, k => k", "0, k => 0")));
}
