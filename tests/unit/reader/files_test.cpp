#include <filesystem>

#include "checker/support/files.hpp"
#include "lean-export/run/process.hpp"
#include "tests/unit/reader/reading.hpp"

namespace advocate::reader {

TEST_CASE("proofs of any shape are skipped, and one unreadable theorem stops no other") {
  const std::vector<Theorem> theorems =
      Reader().readText("test.lean", R"lean(/- theorem /- nested -/ no -/
/-- The first. -/
@[simp] private theorem first : 1 = 1 := by
  open Classical in
  set_option maxRecDepth 9 in
  have : '"' ≠ '\'' ∧ "theorem x : (" ≠ r#"end""# := by decide -- def
  rfl

lemma second : ∑ i ∈ s, (i = 0 := sorry
theorem Deep.third : ∀ n : Nat, n = n
  | 0 => rfl
  | _ + 1 => rfl
#check first
example {a : Int} ⦃b : Nat⦄ (_ : a < b) : True := trivial
#exit
example : False := sorry)lean");
  REQUIRE(theorems.size() == 4);
  CHECK(theorems[0].docstring == "The first.");
  CHECK(describe(theorems[0].place) == "test.lean:3:17");
  CHECK(std::pair(theorems[0].firstLine, theorems[0].lastLine) == std::pair(2, 7));
  CHECK(summary(theorems[1]) == "9:16: `∑` is outside the claim language");
  CHECK(summary(theorems[2]) == "∀ n : Nat, n = n");
  CHECK(summary(theorems[3]) == "∀ a : Int, ∀ b : Nat, a < ↑b → True");
}

TEST_CASE("a byte-order mark, CRLF and tabs change nothing, and broken text is an error") {
  CHECK(lastOf("\xEF\xBB\xBFtheorem t :\r\n\t1 <= 2 := by\r\n\tdecide\r\n") == "1 ≤ 2");
  CHECK(inputErrorOf([] { lastOf("-- é\n-- \xE9\n"); }) == "test.lean:2:4: this is not UTF-8 text");
  CHECK(inputErrorOf([] { lastOf("def a := 1 /- /- -/"); }) ==
        "test.lean:1:12: this comment never ends");
  CHECK(has(inputErrorOf([] { lastOf("-- a\rexample : False := sorry\r"); }), "CR alone"));
  CHECK(inputErrorOf([] { lastOf("section end end"); }) ==
        "test.lean:1:13: this `end` closes nothing");
  CHECK(has(inputErrorOf([] { lastOf(std::string(5'000'000, ' ')); }), "limit of 4 MiB"));
  CHECK(has(inputErrorOf([] { lastOf(repeated("section ", 200)); }), "limit of 100"));
}

TEST_CASE("names are resolved as Lean resolves them") {
  const std::string both =
      "namespace A def f := true protected def g := true end A def f := 1 def g := 1 ";
  CHECK(reading("f = f", both + "namespace A") == "A.f = A.f");
  CHECK(reading("_root_.f = g", both + "namespace A") == "f = g");
  CHECK(lastOf(both + "theorem A.t : f := rfl") == "A.f");
  CHECK(has(reading("f = f", both + "open A"), "could be `_root_.f` or `A.f`"));
  CHECK(reading("f = g", both + "open A hiding f") == "f = g");
  CHECK(reading("k", both + "open A renaming f → k") == "A.f");
  CHECK(reading("f = 1", both + "open A in example : True := trivial") == "f = 1");
  CHECK(reading("initialWall.up = 0", "def AngelDevil.Wall.up (w : Wall) := w.1.2") ==
        "Wall.up initialWall = 0");
}

TEST_CASE("dot notation goes by the name of a type as Lean has it") {
  const std::string both =
      "def AngelDevil.Point.x (v : Point) := v.1 def Prod.x (v : Int × Int) := v.2 ";
  CHECK(has(reading("∀ B : Set Point, ∀ v ∈ B, v.x = 0", both), "Point.x v"));
  CHECK(has(reading("∀ B : Set (Int × Int), ∀ v ∈ B, v.x = 0", both), "Prod.x v"));
  CHECK(has(reading("∀ w : Int × Int, match w with | (v : Point) => v.x = 0", both), "Point.x v"));
  CHECK(has(reading("initialWall.up = 1",
                    "def Prod.up (w : Wall) := 1 def N.AngelDevil.Wall.up (w : Wall) := 2 open N"),
            "write `N.AngelDevil.Wall.up`"));
}

TEST_CASE("a user's declaration shadows ours even where it cannot be read") {
  for (const char* declaration :
       {"def origin : Point := by exact (1, 1)", "axiom origin : Point", "opaque origin : Point",
        "partial def origin : Point := (1, 1)", "mutual def origin : Point := (1, 1) end",
        "def origin : Point := p where p := (1, 1)", "structure S where origin : Point namespace S",
        "inductive T | origin | other namespace T",
        "def f := 1 where a := 1; origin := 2 namespace f",
        "def f := let rec origin := 1; origin namespace f",
        "instance (priority := low) origin : Inhabited Nat := ⟨1⟩"}) {
    CAPTURE(declaration);
    CHECK(has(reading("origin = origin", std::string("namespace Mine ") + declaration),
              "origin` cannot be read"));
  }
  CHECK(reading("origin = 1", "def AngelDevil.origin := 1") == "origin = 1");
}

TEST_CASE("notation, macros and instances spoil the theorems in their scope, and no others") {
  const auto spoils = [](const std::string& before) {
    return reading("1 + 1 = 2", before) != "1 + 1 = 2";
  };
  CHECK(reading("True", "instance : Add Nat := ⟨max⟩") ==
        "2:1: the `instance` at test.lean:1:29 could change what this means");
  CHECK(spoils("section infixl:65 \" + \" => max end"));
  CHECK(spoils("macro_rules | `($a + $b) => `($a)"));
  CHECK(spoils("@[instance] def mine : Add Nat := ⟨max⟩"));
  CHECK(spoils("attribute [local instance] mine"));
  CHECK(spoils("local notation \"x\" => 1"));
  CHECK_FALSE(spoils("section local notation \"x\" => 1 end"));
  const std::string scoped = "namespace N scoped instance : Add Nat := ⟨max⟩ end N ";
  CHECK_FALSE(spoils(scoped));
  CHECK(spoils(scoped + "open scoped N"));
  CHECK(spoils(scoped + "namespace N.Inner"));
  CHECK_FALSE(
      spoils("macro \"go\" t:term : tactic => `(tactic| exact $t) macro_rules | `(tactic| go) => "
             "`(tactic| rfl)"));
  CHECK_FALSE(
      spoils("instance (n : Nat) : Decidable (Odd n) := sorry attribute [local instance] "
             "Classical.propDecidable"));
  CHECK_FALSE(spoils("structure S where n : Nat deriving Repr instance : Add S := sorry"));
}

TEST_CASE("imports bring helpers and extensions, and a missing or circular one is an error") {
  const lean::ScratchFolder folder;
  const auto file = [&](const std::string& name, const std::string& text) {
    const std::filesystem::path path = folder.path() / name;
    std::filesystem::create_directories(path.parent_path());
    writeFile(path, text);
    return path.string();
  };
  file("Lib/Base.lean",
       "import Definitions.Def_AngelDevil_Game\ndef two := 2 private def three := 3\ntheorem a : "
       "True := trivial");
  file("Lib/Middle.lean", "import Lib.Base import Mathlib.Tactic");
  file("Lib/Odd.lean", "notation \"x\" => 1");
  Reader reader;
  const auto theorems = reader.readFile(file("Deep/Er/Top.lean",
                                             "import Lib.Middle\nexample : AngelDevil.origin.1 < "
                                             "two := sorry\nexample : three = 3 := rfl"));
  REQUIRE(theorems.size() == 2);
  CHECK(summary(theorems[0]) == "origin.1 < ↑two");
  CHECK(has(summary(theorems[1]), "`three` is unknown"));
  CHECK(
      has(summary(reader.readFile(file("Alone.lean", "import Std example : two = 2 := rfl")).at(0)),
          "unknown"));
  CHECK(has(
      summary(
          reader.readFile(file("Spoilt.lean", "import Lib.Odd example : True := trivial")).at(0)),
      "Odd.lean:1:1 could change"));
  CHECK(has(inputErrorOf([&] { reader.readFile(file("Lost.lean", "\nimport Lib.None")); }),
            "Lost.lean:2:8: cannot find the module `Lib.None`"));
  file("Ring/B.lean", "import Ring.A");
  CHECK(has(inputErrorOf([&] { reader.readFile(file("Ring/A.lean", "import Ring.B")); }),
            "B.lean:1:8: the import of `Ring.A` is circular"));
  CHECK(summary(Reader({folder.path()})
                    .readText("elsewhere.lean", "import Lib.Base example : two = 2 := rfl")
                    .at(0)) == "two = 2");

  file("Mod/Far.lean", "module public def N.b := 2");
  file("Mod/Near.lean",
       "module import Mod.Far public def a := 1 def N.a := 2\npublic section def b := 1");
  const auto within = [&](const std::string& header) {
    return summary(Reader({folder.path()})
                       .readText("t.lean", header + " namespace N example : a = b := rfl")
                       .at(0));
  };
  CHECK(within("module import Mod.Near") == "a = b");
  CHECK(within("import Mod.Near") == "a = N.b");
  CHECK(has(within("module import all Mod.Near"), "could change"));
}

}  // namespace advocate::reader
