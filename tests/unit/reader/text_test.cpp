// Where strings, comments and commands end, so that no theorem is lost and none is made up.
#include "tests/unit/reader/reading.hpp"

namespace advocate::reader {

TEST_CASE("nothing inside a string, a name or a quotation is taken for a comment or a command") {
  for (const std::string term : {R"(s!"{if b then "/-" else ""}")",
                                 R"(m! "{f "/-"} and {g "theorem no"}")",
                                 R"(f!"{s!"{"/-"}"}")",
                                 R"(s!"{ {x := 1}.x } {'"'} {"/-"}")",
                                 R"(s!"\{ \" /- {1 /- " -/}")",
                                 R"(x++s!"{"/-"}")",
                                 R"(println! "{"/-"}")",
                                 R"(dbg_trace "{"/-"}"; 1)",
                                 R"(throwError "{"/-"}")",
                                 R"(throwErrorAt (f x).ref "{"/-"}")",
                                 R"(throwErrorAt args[0] "{"/-"}")",
                                 R"(throwNamedErrorAt ref a.b "{"/-"}")",
                                 R"(trace[Meta.debug] "{"/-"}")",
                                 R"(IO.println "{")",
                                 R"(throwErrorAt (f "{") "a")",
                                 R"(throwError m ++ f "{")",
                                 R"(s!"a" ++ "{")",
                                 R"(xs! "{")",
                                 R"(r"\" ++ r##"/- "# theorem no"##)",
                                 "\"a \\\n  theorem no /- \\\\\"",
                                 R"(['"', '\'', '\\', '«'])",
                                 R"(«/- " theorem no»)",
                                 "`theorem",
                                 "``end",
                                 "`a.«/-»",
                                 "1 /-/- -/",
                                 "1 /- /- -/ theorem no -/",
                                 "`(command|\nnamespace No\ntheorem no : False := sorry\n)"}) {
    CAPTURE(term);
    CHECK(theoremsOf(fmt::format("def a := {0}\ntheorem one : True := sorry\ndef b := {0}\n"
                                 "theorem two : True := sorry -- -/\n",
                                 term)) == "one two ");
  }
  CHECK(theoremsOf(R"(macro "note " n:ident s:interpolatedStr(term) : tactic => `(tactic| skip)
theorem one : True := by note a "{"/-"}"
theorem two : True := by note a "{"-/"}")") == "one two ");
}

TEST_CASE("an interpolated string that never ends is an error at its beginning") {
  CHECK(inputErrorOf([] { lastOf("def a := s!\"{1\ntheorem t : True := sorry"); }) ==
        "test.lean:1:12: no `}` closes the `{` in this string");
  CHECK(inputErrorOf([] {
          lastOf("def a := m! \"{\"\ntheorem t : True := sorry\ndef b := m! \"}\"");
        }) == "test.lean:1:13: no `}` closes the `{` in this string");
  CHECK(inputErrorOf([] { lastOf("def a := s!\"{1} "); }) == "test.lean:1:12: no `\"` closes this");
}

TEST_CASE("brackets that a broken proof leaves open hide no theorem") {
  CHECK(theoremsOf("  theorem a : True := (\n  lemma b : True := [\n  example : True := ])") ==
        "a b example ");
}

TEST_CASE("a command that we do not know is no part of the one before it") {
  const std::string variables = "variable (n : Nat) (h : 0 < n)\n";
  const std::string first = " in\ntheorem first : True := trivial";
  for (const std::string unknown : {"unseal Nat.gcd", "whatsnew", "#count_heartbeats"}) {
    CAPTURE(unknown);
    const std::string next = fmt::format("\n{}{}", unknown, first);
    CHECK(theoremReading("n = n", fmt::format("{}include h{}", variables, next)) ==
          "∀ n : Nat, 0 < n → n = n");
    CHECK(theoremReading("f", "def A.f := true\nopen A" + next) == "A.f");
    CHECK(theoremReading("f", "def A.f := true\nopen A in\n" + unknown + " in") == "A.f");
    CHECK(
        has(theoremReading("1 = 1", "\nlocal instance : Add Nat := ⟨max⟩" + next), "could change"));
    CHECK(theoremsOf("namespace A" + next + "\ntheorem second : True := trivial") ==
          "A.first A.second ");
  }
  CHECK(theoremReading("n = n", variables + "proof_wanted w (n : Int) : n = n") ==
        "∀ n : Nat, n = n");
}

TEST_CASE("an `in` reaches one command, whatever that is") {
  const std::string included = "variable (n : Nat) (h : 0 < n)\ninclude h in";
  const std::string first = "theorem first : n = n := rfl";
  CHECK(lastOf(included + "\n#info_trees in\n" + first) == "∀ n : Nat, 0 < n → n = n");
  for (const std::string next :
       {"\n#info_trees in\n", "\n#time\n", " #time ", "\n#guard_msgs in #time ",
        " #check_failure x\n", "\nproof_wanted w : True\n", "\nderiving instance Repr for Unit\n",
        "\n/-! Text. -/\n"}) {
    CAPTURE(next);
    const std::string text = std::string(included).append(next).append(first);
    CHECK(theoremReading("n = n", text) == "∀ n : Nat, n = n");
    CHECK(has(lastOf(text), "could change") != next.ends_with("in\n"));
  }
  CHECK(has(
      lastOf("variable (n : Nat) (h : 0 < n) set_option deprecated.oldSectionVars true in\n#time " +
             first),
      "could change"));
}

TEST_CASE("the use of a user's own command is listed, since it may state a theorem") {
  const std::string text =
      "macro \"claim \" n:ident \" : \" t:term : command => `(theorem $n : $t := sorry)\n"
      "claim small : 1 < 0";
  CHECK(theoremsOf(text) == "small ");
  CHECK(lastOf(text) == "2:1: `claim` is a command of your own, which may state a theorem");
  CHECK(theoremsOf("syntax \"#claim \" ident : command\n#claim small") == "small ");
}

TEST_CASE("a name made a pattern afterwards is not read as a variable") {
  CHECK(has(reading("match 2 with | one => False | _ => True",
                    "def one := 1 attribute [match_pattern] one"),
            "could change"));
}

}  // namespace advocate::reader
