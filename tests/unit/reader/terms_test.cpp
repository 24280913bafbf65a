#include "tests/unit/reader/reading.hpp"

namespace advocate::reader {

TEST_CASE("casts go on the leaves of mixed arithmetic, and stop at other terms") {
  const auto mixed = [](const std::string& body) {
    return reading("∀ (n : Nat) (i : Int), " + body).substr(26);
  };
  CHECK(mixed("n - 1 < i") == "↑n - 1 < i");
  CHECK(mixed("(n - 1 : Nat) < i") == "↑(n - 1) < i");
  CHECK(mixed("↑(n - 1) < i") == "↑(n - 1) < i");
  CHECK(mixed("(n - 1 : Int) < n") == "↑n - 1 < ↑n");
  CHECK(mixed("min (n - 1) n < i") == "↑(min (n - 1) n) < i");
  CHECK(mixed("(min (n - 1) n : Int) < i") == "min (↑n - 1) ↑n < i");
  CHECK(mixed("Int.natAbs (n - 1) = n") == "(↑n - 1).natAbs = n");
  CHECK(mixed("↑n - 5 = 0") == "n - 5 = 0");
  CHECK(has(reading("∀ n : Nat, -n < 3"), "`-x` on `Nat`"));
}

TEST_CASE("numerals are Nat by default, and Int under a minus sign") {
  CHECK(explain(*Reader().readTerm("2 - 3")) == "(2 : Nat) - (3 : Nat)");
  CHECK(explain(*Reader().readTerm("2 - -3")) == "(2 : Int) - (-(3 : Int))");
  CHECK(show(*Reader().readTerm("0x10 + 0b11 + 1_000")) == "16 + 3 + 1000");
}

TEST_CASE("a binder takes its type from a later use") {
  CHECK(reading("∀ B : Set Point, ∀ v, v.1 < 0 → v ∈ B") ==
        "∀ B : Set Point, ∀ v : Point, v.1 < 0 → v ∈ B");
  CHECK(reading("∀ x k, x k < 1 → Columns x") == "∀ x : Nat → Int, ∀ k : Nat, x k < 1 → Columns x");
  CHECK(reading("∀ v, ↑v.1 < (1 : Int) → v = origin") == "∀ v : Point, v.1 < 1 → v = origin");
  CHECK(has(reading("∀ (n : Nat) x, match n with | 0 => x < -1 | _ => True"),
            "`x` is used in a `match`"));
  CHECK(has(reading("∀ v, v = v"), "the type of `v` is not determined"));
}

TEST_CASE("operators bind as in Lean") {
  const auto bracketed = [](const std::string& text) { return explain(*Reader().readTerm(text)); };
  CHECK(bracketed("¬ True ∧ False ∨ True → False → True ↔ True") ==
        "((((¬ True) ∧ False) ∨ True) → (False → True)) ↔ True");
  CHECK(bracketed("!true == false || true && false") == "(!(true == false)) || (true && false)");
  CHECK(has(reading("1 < 2 < 3"), "expected `:=`, not `<`"));
  CHECK(has(reading("∀ a : Int, a<-1"), "`<-` is outside"));
}

TEST_CASE("the value of a let ends at a semicolon, or at a line that is no further in") {
  CHECK(reading("let a := max 1\n             2\n          (a = 2)") == "let a := max 1 2; a = 2");
  CHECK(reading("let (a, b) := origin; a = b") == "match origin with | (a, b) => a = b");
}

TEST_CASE("Monotone and Injective are spelled out, under names that capture nothing") {
  CHECK(
      reading("∀ D, Monotone (traceObstacles D)") ==
      "∀ D : DevilStrategy, ∀ i : Nat, ∀ j : Nat, i ≤ j → traceObstacles D i ⊆ traceObstacles D j");
  CHECK(reading("∀ i : Nat, Function.Injective fun k => k + i") ==
        "∀ i : Nat, ∀ i' : Nat, ∀ j : Nat, i' + i = j + i → i' = j");
}

TEST_CASE("a match must cover every value") {
  const auto covers = [](const std::string& type, const std::string& arms) {
    return reading("∀ x : " + type + ", match x with " + arms).starts_with("∀");
  };
  CHECK(covers("Nat", "| 0 | 1 => True | _ + 2 => False"));
  CHECK_FALSE(covers("Nat", "| 0 => True | _ + 2 => False"));
  CHECK_FALSE(covers("Int", "| 0 => True | -1 => False"));
  CHECK(covers("SquareSide", "| (true, _) => True | (_, true) => True | ⟨false, false⟩ => False"));
  CHECK_FALSE(covers("SquareSide", "| (true, _) => True | (_, true) => True"));
  CHECK(covers("List (Option Nat)", "| [] => True | .none :: _ => True | some _ :: _ => False"));
  CHECK_FALSE(covers("List Nat", "| [] => True | _ :: _ :: _ => False"));
}

TEST_CASE("recursion must descend on one Nat") {
  const auto reads = [](const std::string& rest) {
    return reading("f 1 1 = 1", "def f " + rest) == "f 1 1 = 1";
  };
  CHECK(reads(": Nat → Nat → Nat | _, 0 => 1 | a, b + 1 => f (a + 1) b"));
  CHECK(reads("(a : Nat) : Nat → Nat := fun | 0 | 1 => a | b + 2 => f a b + f a (b + 1)"));
  CHECK_FALSE(reads(": Nat → Nat → Nat | _, 0 => 1 | a, b + 1 => f a (b + 1)"));
  CHECK_FALSE(reads(": Nat → Nat → Nat | a + 1, b + 1 => f a (b + 5) + f (a + 5) b | _, _ => 0"));
  CHECK_FALSE(reads("(a b : Nat) : Nat := if a = 0 then b else f (a - 1) b"));
}

TEST_CASE("what cannot be read is pointed at, with the reason") {
  CHECK(reading("wallTrce = 1") == "2:11: unknown name `wallTrce`; did you mean `wallTrace`?");
  CHECK(reading("origin.fts = 1") ==
        "2:11: the claim language has no `.fts` on `Point`; did you mean `.fst`?");
  CHECK(reading("2 ^ 2 = 4") == "2:13: `^` is outside the claim language");
  CHECK(reading("∀ D, Escapes wallAngel D") ==
        "2:16: `AngelDevil.Escapes` is not covered by the claim language");
  CHECK(reading("9223372036854775808 > 0") == "2:11: this number does not fit in 64 bits");
  CHECK(reading("1.5 > 0") == "2:11: only whole numbers are in the claim language");
  CHECK(reading("origin = 3") == "2:20: a numeral as a `Point` is outside the claim language");
  CHECK(has(reading("∀ D : DevilStrategy, D [] = none"), "a Devil cannot be applied"));
  CHECK(has(reading("∀ n : Nat, ∀ [NeZero n], 0 < n"), "instance binder"));
  CHECK(has(lastOf("import Definitions.Def_SneakyAngel_Free open SneakyAngel example (x) : sigma 1 "
                   "x 0 = sigmaHat := rfl"),
            "`SneakyAngel.sigmaHat` is not covered"));
  CHECK(lastOf("example : origin = origin := rfl") == "1:11: `origin` needs `open AngelDevil`");
  CHECK(has(lastOf("import Std open AngelDevil example : origin = (0, 0) := rfl"),
            "needs `import Definitions.Def_AngelDevil_Game`"));
}

TEST_CASE("explain renames a variable that would hide another name") {
  CHECK(explain(
            *Reader().readTerm("∀ origin : Bool, ∀ origin : Point, origin = AngelDevil.origin")) ==
        "∀ origin_1 : Bool, ∀ origin_2 : Point, (origin_2 = origin)");
}

TEST_CASE(
    "deep, wide and exploding statements are refused, and large ones within the limits are read") {
  for (const std::string& deep :
       {repeated("(", 20'000) + "True", "0 = 1" + repeated(" + 1", 20'000),
        repeated("True ∧ ", 20'000) + "True", repeated("¬", 20'000) + "True",
        "∀ " + repeated("x ", 20'000) + ": Nat, True", "origin" + repeated(".1", 20'000),
        "(" + repeated("1, ", 20'000) + "1) = 0",
        "match [1] with | [" + repeated("1, ", 20'000) + "1] => True | _ => False"}) {
    CHECK(has(reading(deep), "deeper than the limit of 500"));
  }
  for (const std::string& fits :
       {repeated("True ∧ ", 490) + "True", "0 = 1" + repeated(" + 1", 490),
        "0 = " + repeated("min 1 (", 240) + "1" + repeated(")", 240),
        repeated("if True then True else ", 490) + "True",
        "wallHistory [" + repeated("some (-1, 2), ", 5'000) + "none] = initialWall"}) {
    CHECK_FALSE(has(reading(fits), "limit"));
  }
  std::string doubling = "def f0 (n : Nat) := n ";
  std::string chain = "abbrev T0 := Nat ";
  for (int i = 0; i < 600; ++i) {
    if (i < 40) doubling += fmt::format("def f{} (n : Nat) := f{} n + f{} n ", i + 1, i, i);
    chain += fmt::format("abbrev T{} := T{} ", i + 1, i);
  }
  CHECK(has(reading("f40 1 = 1", doubling), "more than the limit of 200000 parts"));
  CHECK(has(reading("∀ n : T600, n = n", chain), "deeper than the limit"));
  CHECK(has(reading("let a := 1; " + repeated("let a := (a, a); ", 60) + "a = a"),
            "limit of 100 parts"));
}

}  // namespace advocate::reader
