// Made-up Lean formulas over a few variables, for Lean to referee.
#pragma once

#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "checker/rules/random.hpp"

namespace advocate::formulas {

inline constexpr std::string_view helpers = R"(
def triangle : Nat → Nat
  | 0 => 0
  | k + 1 => triangle k + k + 1
def swing (start : Int) (steps : Nat) : Int :=
  match steps with
  | 0 => start
  | 1 => -start
  | k + 2 => swing start k - swing start (k + 1) / 2
def Near (a b : Int) : Prop := (a - b).natAbs ≤ 2
noncomputable def around (B : Set Point) (w : Wall) : Nat → Wall
  | 0 => w
  | k + 1 => nextWall B (around B w k)
)";

struct Variable {
  std::string name;
  std::string type;
  Int value;
};

struct Formula {
  std::vector<Variable> variables;
  std::string body;

  /// Under `↔`, its quantifiers and hypotheses do not become those of a claim.
  [[nodiscard]] std::string wrapped() const { return "(True ↔ (" + body + "))"; }

  [[nodiscard]] std::string closed() const {
    std::string text;
    for (const Variable& variable : variables)
      text += "let " + variable.name + " : " + variable.type +
              " := " + std::to_string(variable.value) + "; ";
    return text + wrapped();
  }

  /// With hypotheses that leave each variable one value, so that a solver does the arithmetic.
  [[nodiscard]] std::string pinned() const {
    std::string text;
    for (const Variable& variable : variables) {
      text += fmt::format("∀ {0} : {1}, {2} ≤ {0} → {0} ≤ {2} → ", variable.name, variable.type,
                          variable.value);
    }
    return text + wrapped();
  }
};

/// Expands `%x` by a random rule for the letter x, and `%X` likewise but always in brackets. Other
/// brackets are left out at random, and `Nat` and `Int` are mixed freely, so that precedence and
/// casts decide the meaning. Some formulas are therefore ill-typed, and should be refused.
class Maker {
 public:
  explicit Maker(std::uint64_t seed) : random_(seed) {}

  Formula next() {
    return {{{"m", "Nat", random_.between(0, 3)},
             {"n", "Nat", random_.between(0, 9)},
             {"a", "Int", random_.between(-9, 9)},
             {"b", "Int", random_.between(-3, 2)}},
            expand("%p", static_cast<int>(random_.between(2, 4)))};
  }

 private:
  struct Rules {
    std::vector<std::string_view> leaves;
    std::vector<std::string_view> nodes;
  };

  static const Rules& rulesFor(char letter) {
    static const std::array<Rules, 8> all{{
        {{"%i < %i", "%n ≤ %n", "%i = %i", "%n - %n < %i", "True"},
         {"%p ∧ %p",
          "%p ∨ %p",
          "%p → %p",
          "%p ↔ %p",
          "¬ %p",
          "%p /\\ %p \\/ %p",
          "%p -> %p <-> %p",
          "%i < %i",
          "%i ≤ %i",
          "%i > %i",
          "%i >= %i",
          "%i = %i",
          "%i ≠ %i",
          "%n = %n",
          "%n <= %i",
          "%i % 3 = %i % 2",
          "%n < %n",
          "%b",
          "%b = %b",
          "%i ∈ %l",
          "%i ∉ %l",
          "%l = %l",
          "%v = %v",
          "∀ k < (%n : Nat) % 5, %i + k > %i",
          "∃ k ≤ (%n : Nat) % 5, %p ∧ k * 2 = %n",
          "∀ k ∈ %L, k - %n < %i",
          "if %p then %p else %p",
          "let k := %i; k - %n < %i",
          "Near %I %I",
          "Jump %N %V %V",
          "InBox %N %V",
          "SquareAdjacent %V %V",
          "%V ∈ wallObstacles %S",
          "%W = %W",
          "IsBoundaryWall (wallObstacles %S) %W",
          "Journey %N [origin, %v, %v]"}},
        {{"m", "n", "0", "1", "2", "7"},
         {"%n + %n", "%n - %n", "%n - %n", "%n * %n", "%n / %n", "%n % %n", "min %N %N",
          "max %N %N", "%I.natAbs", "Int.natAbs %I", "Int.toNat %I", "%L.length",
          "triangle (%N % 6)", "(%n : ℕ)", "if %p then %n else %n",
          "(match %n with | 0 => %n | 1 | 2 => %n | k + 3 => k * %n)"}},
        {{"a", "b", "a", "b", "m", "n", "0", "3", "-2", "-7"},
         {"%i + %i",
          "%i - %i",
          "%i * %i",
          "%i / %i",
          "%i / %i",
          "%i % %i",
          "%i % %i",
          "- %i",
          "%n",
          "%n - %n",
          "↑%N",
          "(%n : ℤ)",
          "((%n : Nat) : Int)",
          "(↑%N : Int)",
          "|(%i : Int)|",
          "min %I %I",
          "max %I %I",
          "%V.1",
          "↑↑%N",
          "%V.2",
          "%W.1.2",
          "swing %I (%N % 6)",
          "if h : %p then %i else %i",
          "let k := %n; k - %i",
          "(let (x, y) := %v; x * %i - y)",
          "(match %l with | [] => %i | [x] => x | x :: y :: _ => x - y : Int)",
          "(match %b, %i with | true, 0 => %i | false, x => x | _, _ => %i)"}},
        {{"true", "false", "m == 1", "a != b"},
         {"%b && %b", "%b || %b", "!%b", "%i == %i", "%n != %n", "decide %P", "%W.2.1",
          "(%i < %i : Bool)"}},
        {{"[a, 1]", "[b, n, -2]", "([] : List Int)"},
         {"[a, %i]", "[%i, %i]", "%l ++ %l", "%i :: %l", "%L.dropLast", "%L.take %N",
          "List.take %N %L"}},
        {{"origin", "(a, b)", "(0, 1)"},
         {"(%i, %i)", "((%i, %i) : Point)", "(⟨%i, %i⟩ : Point)", "wallOutside %W",
          "sideNeighbor %V %W.2", "%W.1"}},
        {{"initialWall", "(((0, b), true, false) : Wall)"},
         {"wallHistory %S", "nextWall (wallObstacles %S) %W", "previousWall (wallObstacles %S) %W",
          "around (wallObstacles %S) %W 3", "(%v, tangentSide (oppositeSide (%b, %b)))"}},
        {{"[]", "[some (0, 1)]", "[none, some (0, m + 3)]"},
         {"[some (0, 2), some %V]", "%s ++ [some (b, n)]"}},
    }};
    return all.at(std::string_view("pniblvws").find(letter));
  }

  std::string expand(std::string_view pattern, int depth) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] != '%' || pattern[i + 1] == ' ') {
        text += pattern[i];
        continue;
      }
      const char letter = pattern[++i];
      const bool bracketed = letter < 'a';
      const Rules& rules = rulesFor(bracketed ? static_cast<char>(letter - 'A' + 'a') : letter);
      const bool leaf = depth <= 0 || (letter != 'p' && random_.chance(25));
      const std::string part = expand(random_.among(leaf ? rules.leaves : rules.nodes), depth - 1);
      text += bracketed || (!leaf && random_.chance(45)) ? "(" + part + ")" : part;
    }
    return text;
  }

  Random random_;
};

}  // namespace advocate::formulas
