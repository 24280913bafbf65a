// What the reader tells of constructs that it does not read, or that Lean will not.
#include "tests/unit/reader/reading.hpp"

namespace advocate::reader {
namespace {

/// `line:column word` for each warning of the last theorem.
std::string warningsOf(const std::string& text) {
  const std::vector<Theorem> theorems = Reader().readText("test.lean", text);
  std::string all;
  for (const language::Warning& warning : theorems.back().warnings)
    all += fmt::format("{}:{} {} ", warning.place.line, warning.place.column,
                       warning.message.substr(0, warning.message.find(' ')));
  return all;
}

}  // namespace

TEST_CASE("Mathlib's words are read without Mathlib, with a warning") {
  const std::string theorem =
      "\nlemma t (n m : ℕ) (x : ℤ) : |x| = abs x ∧ Monotone fun k => k + n := sorry";
  for (const std::string import :
       {"", "import Std", "import Batteries", "import Definitions.Def_AngelDevil_Game",
        "import Definitions.Def_SneakyAngel_Free"}) {
    CAPTURE(import);
    CHECK(lastOf(import + theorem).starts_with("∀ n : Nat, ∀ m : Nat, ∀ x : Int, "));
    CHECK(warningsOf(import + theorem) ==
          "2:1 `lemma` 2:16 `ℕ` 2:24 `ℤ` 2:29 `|x|` 2:35 `abs` 2:43 `Monotone` ");
  }
  for (const std::string import : {"import Mathlib", "import Std import Mathlib.Tactic",
                                   "import Definitions.Def_AngelDevil_WallWalk"})
    CHECK(warningsOf(import + theorem).empty());
  CHECK(warningsOf("import Std\ndef f (B : Set (Int × Int)) := B = B\nvariable (n : ℕ) (x : ℤ)\n"
                   "theorem t (B) : f B ∧ n = n := sorry") == "2:12 `Set` 3:15 `ℕ` ");
  CHECK(warningsOf("import Std abbrev ℕ := Nat def abs (n : ℕ) := n example : abs 1 = 1 := rfl")
            .empty());
}

TEST_CASE("a construct outside the language is named") {
  const std::string variables = "variable (l : List Nat) (i : Nat) (B : Set Point) (z : Point)";
  for (const auto& [statement, named] : std::vector<std::pair<std::string, std::string>>{
           {"l[i]? = none", "`l[i]?`"},
           {"0 < max 1 l[i]!", "indexing"},
           {"∀ (n : Nat := 3), n = n", "a default value"},
           {"∀ (h : 0 < i := by omega), True", "a default value"},
           {"Jump (p := 2) z z", "a named argument"},
           {"z ∈ {v | v.1 < 0}", "a set, a subtype or a structure"},
           {"Monotone (· + 1)", "a function written with `·`"},
           {"Monotone (. + 1)", "a function written with `·`"},
           {"Monotone fun (a, b) => a", "a pattern as a binder"},
           {"∃ ⟨a, b⟩, a = b", "a pattern as a binder"},
           {"if let some x := none then True else True", "`if let`"},
           {"match h : i with | _ => True", "names its equation"},
           {"∀ α : Type, True", "a universe"},
           {"∀ a : α, a = a", "auto-bound"},
           {"l <+: l", "`<+:`"},
           {"#[1] = ![1]", "an array"},
           {"l = ![1]", "a vector"},
           {"-[i+1] < 0", "`-[n+1]`"},
           {"some z = z", "inserts no `some`"},
           {"0 < i ! + 1", "the factorial"},
           {"∀ n : ℕ+, True", "`ℕ+`"},
           {"B z", "write `v ∈ B`"}}) {
    CAPTURE(statement);
    CHECK(has(theoremReading(statement, variables), named));
  }
  CHECK(has(lastOf("theorem t.{u} : True := trivial"), "universes"));
}

TEST_CASE("a library's name is not taken for a slip of the pen, or for a name elsewhere") {
  CHECK(reading("∀ B : Set Point, origin ∈ insert origin B", "def Mine.insert := 1") ==
        "2:37: `insert` is outside the claim language");
  CHECK(reading("image = 1", "inductive Mine | image") ==
        "2:11: `image` is unknown, or outside the claim language");
  CHECK(reading("image = 1", "def Mine.image := 1") ==
        "2:11: `image` is unknown, or outside the claim language; your own is `Mine.image`");
  for (const char* statement :
       {"List.tail [1] = []", "Nat.mod 1 1 = 0", "true.xor true", "Int.cast 1 = 1", "cast = 1"}) {
    CHECK(has(reading(statement), "claim language"));
    CHECK_FALSE(has(reading(statement), "did you mean"));
  }
  CHECK(has(reading("List.lenght [1] = 1"), "did you mean `List.length`?"));
}

}  // namespace advocate::reader
