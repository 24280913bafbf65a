// What a statement assumes, through its own binders and through those of its section.
#include "tests/unit/reader/reading.hpp"

namespace advocate::reader {

TEST_CASE("a variable enters a statement by mention or include") {
  const std::string variables =
      "variable (n m : Nat) (h : 0 < n) (s : Finset Nat) [DecidableEq Nat] ";
  CHECK(theoremReading("m = m", variables) == "∀ m : Nat, m = m");
  CHECK(theoremReading("m = m", variables + "include h") == "∀ n : Nat, ∀ m : Nat, 0 < n → m = m");
  CHECK(theoremReading("m = m", variables + "include h omit h in") == "∀ m : Nat, m = m");
  CHECK(theoremReading("m = m", variables + "include h in theorem a : True := trivial") ==
        "∀ m : Nat, m = m");
  CHECK(theoremReading("f 3 1 = 3", variables + "def f : Nat → Nat | 0 => m | k + 1 => f k") ==
        "f 3 1 = 3");
  CHECK(has(theoremReading("s = s", variables), "`Finset` is not covered"));
  CHECK(has(theoremReading("m = m", "section " + variables + "end"), "unknown"));
  CHECK(theoremReading("m = m", variables + "variable [NeZero n]") == "∀ m : Nat, m = m");
  CHECK(has(theoremReading("n = n", variables + "variable [NeZero n]"), "instance binder"));
}

TEST_CASE("a class binder is an assumption wherever it stands") {
  for (const std::string type :
       {"Nonempty (Fin m)", "h : Inhabited (Fin m)", "Infinite (Fin m)", "Fintype (Fin m → Nat)",
        "Finite (Fin m → Nat)", "Repr (Fin m)", "Countable (Fin m → Nat → Bool)",
        "∀ k : Nat, Nonempty (Fin m)", "Decidable True → Nonempty (Fin m)"}) {
    CAPTURE(type);
    const std::string binder = "[" + type + "]";
    CHECK(has(lastOf("theorem t (m : Nat) " + binder + " : 0 < m := sorry"), "instance binder"));
    CHECK(has(reading("∀ (m : Nat) " + binder + ", 0 < m"), "instance binder"));
    CHECK(has(theoremReading("0 < m", "variable (m : Nat) " + binder), "instance binder"));
    CHECK(has(reading("p 0", "def p (m : Nat) := ∀ " + binder + ", 0 < m"), "instance binder"));
    CHECK(has(reading("p 0", "def p (m : Nat) " + binder + " := 0 < m"), "instance binder"));
  }
}

TEST_CASE("a Decidable binder assumes nothing, but what it mentions counts") {
  CHECK(reading("∀ (B : Set Point) [DecidablePred (· ∈ B)] [∀ v, Decidable (v ∈ B)], B = B") ==
        "∀ B : Set Point, B = B");
  CHECK(reading("f True = 1", "def f (p : Prop) [Decidable p] := if p then 1 else 0") ==
        "f True = 1");
  CHECK(has(reading("∀ (a) [Decidable (a < (0 : Int))], a - 1 < a"), "before its type is known"));
  CHECK(has(theoremReading("∀ [Decidable (x = x)], 0 < m", "variable (m : Nat) (x : Fin m)"),
            "`Fin`"));
  CHECK(has(theoremReading("∀ [Decidable (x = (y : Empty))], 1 = 2"), "`Empty`"));
  CHECK(reading("∀ (B : Set Point) [DecidablePred fun v => v ∈ B], B = B") ==
        "∀ B : Set Point, B = B");
  const std::string own = "namespace N class DecidableRel (m : Nat) : Prop where pos : 0 < m ";
  CHECK(has(reading("∀ (m : Nat) [DecidableRel m], 0 < m", own), "not Lean's own"));
  CHECK(
      has(theoremReading("0 < m", own + "variable (m : Nat) [DecidableRel m]"), "instance binder"));
}

TEST_CASE("an instance variable enters a theorem with its variables, or by include") {
  const std::string variables = "variable (n m : Nat) [pos : Nonempty (Fin n)] ";
  CHECK(theoremReading("m = m", variables) == "∀ m : Nat, m = m");
  CHECK(has(theoremReading("m = m", variables + "include pos"), "instance binder"));
  for (const char* omission : {"omit pos in", "omit [Nonempty (Fin n)]", "omit [pos : _]"})
    CHECK(theoremReading("0 < n", variables + omission) == "∀ n : Nat, 0 < n");
  CHECK(has(theoremReading("0 < n", variables + "omit pos include pos"), "instance binder"));
  CHECK(has(theoremReading("0 < n", "variable (n : Nat) (h : NeZero n) variable [h]"),
            "instance binder"));
  CHECK(theoremReading("f 1 = 1", variables + "def f := n") == "f 1 = 1");
  for (const char* rebinding : {"[∀ n : Nat, NeZero (n + m)]", "[n : NeZero m]",
                                "[(n : Nat) → NeZero (n + m)]", "[NeZero (n := m)]"})
    CHECK(has(theoremReading("0 < m", std::string("variable (n m : Nat) ") + rebinding),
              "instance binder"));
}

TEST_CASE("where the proof picks the variables, none may be an assumption") {
  for (const std::string variable :
       {"(h : 0 < n)", "(h : 0 < n) include h", "(i : Fin n)", "(f : Nat → Fin n)",
        "(k : Nat) [Fact (k < n)]", "(h : ∑ i ∈ s, i < n)"}) {
    CAPTURE(variable);
    const std::string before = "variable (n : Nat) " + variable;
    CHECK(has(reading("0 < n", before), "an `example` takes the variables that its proof uses"));
    CHECK(has(theoremReading("0 < n", before + " set_option deprecated.oldSectionVars true"),
              "oldSectionVars"));
    CHECK(has(theoremReading("0 < n", before + " mutual"), "`mutual`"));
  }
  CHECK(reading("0 < n",
                "variable {α : Type u} (n m : Nat) (s : Finset α) (f : α → Wall × Bool) "
                "[DecidableEq α]") == "∀ n : Nat, 0 < n");
  const std::string old = "set_option deprecated.oldSectionVars true ";
  for (const std::string& over : {old + "in def a := 1", "section " + old + "end",
                                  old + "set_option deprecated.oldSectionVars false"})
    CHECK(theoremReading("0 < n", "variable (n : Nat) (h : 0 < n) " + over) == "∀ n : Nat, 0 < n");
}

TEST_CASE("a binder that serves as a type is a Prop only if something makes it one") {
  for (const char* statement :
       {"∀ S T (a : S) (b : T), S = T", "∀ S T : _, S → T → S = T", "∀ S T, (Nat → S) = (Nat → T)",
        "∀ S T, (∃ _ : S, True) → S ≠ T", "∀ S, ¬ (S → False)", "∀ S, (∀ _ : Nat, S) → False",
        "∀ S T (c : Bool), (if c then S else T) → S = T", "∀ S, (let U := S; U) → False"}) {
    CAPTURE(statement);
    CHECK(has(reading(statement), "`S` may be any type"));
  }
  CHECK(has(reading("empty True", "def empty (S) := S → False"), "`S` may be any type"));
  CHECK(reading("∀ p q, p → q → p ∧ q") == "∀ p : Prop, ∀ q : Prop, p → q → p ∧ q");
  CHECK(reading("∀ p, p → p = True") == "∀ p : Prop, p → (p ↔ True)");
  CHECK(reading("∀ p, p → ∃ _n : Nat, p") == "∀ p : Prop, p → ∃ _n : Nat, p");
}

}  // namespace advocate::reader
