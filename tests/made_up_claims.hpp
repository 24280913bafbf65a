// Seeded claims about plays, as Lean text.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <vector>

#include "checker/rules/random.hpp"

namespace advocate::tests {

class ClaimMaker {
 public:
  explicit ClaimMaker(std::uint64_t seed) : random_(seed) {}

  // Squares that it names lie in -1 ≤ x ≤ 2 and 0 ≤ y ≤ 3.
  std::string wallClaim() {
    wall_ = true;
    const std::string nice = pick({"", "(nice : Nice 2 D) ", "(nice : Nice 2 D) ",
                                   "(nice : Nice 1 D) ", "(nice : Nice 0 D) "});
    return "import Definitions.Def_AngelDevil_WallWalk\nopen AngelDevil\n"
           "theorem made_up (D : DevilStrategy) " +
           nice + "(i j : Nat)" + body("i", "j");
  }

  std::string pathClaim() {
    wall_ = false;
    return "import Definitions.Def_SneakyAngel_Sigma\nopen SneakyAngel\n"
           "theorem made_up (n k : Nat) (x : Nat → Int) (hx : Columns x) (hn : n ≤ 9)" +
           body("k", "k");
  }

 private:
  std::string pick(const std::vector<std::string>& options) { return random_.among(options); }
  std::string number(Int low, Int high) { return fmt::format("({})", random_.between(low, high)); }

  // Each index variable is mentioned bare, so that the bound confines it.
  std::string body(const std::string& first, const std::string& second) {
    indices_ = {
        first, first, second, "(" + first + " + 1)", "(" + second + " - 1)", "(" + first + " / 2)",
        "2"};
    const auto anchor = [&](const std::string& index) {
      return wall_ ? fmt::format("(wallTrace D {}).1.2 < 99", index)
                   : fmt::format("x {} < 99", index);
    };
    std::string text = fmt::format(" (ha : {} ∧ {})", anchor(first), anchor(second));
    for (Int count = random_.between(0, 2); count > 0; --count)
      text += fmt::format(" (h{} : {})", count, formula(1));
    return text + fmt::format(" :\n    {} := by sorry\n", formula(2));
  }

  std::string formula(int depth) {
    if (depth == 0 || random_.chance(30)) return wall_ ? wallAtom() : pathAtom();
    const Int form = random_.between(0, 6);
    if (form == 0) return "¬ (" + formula(depth - 1) + ")";
    if (form == 1) {
      const std::string variable = fmt::format("m{}", depth);
      const std::string head = pick({"∀", "∃"}) + " " + variable + " < " + indices_.front();
      indices_.insert(indices_.end(), 3, variable);
      const std::string inner = formula(depth - 1);
      indices_.resize(indices_.size() - 3);
      // Under ↔ the quantifier stays an inner one.
      return "((" + head + ", " + inner + ") ↔ " + pick({"True", "False"}) + ")";
    }
    const std::string left = formula(depth - 1);
    const std::string connective = pick({"∧", "∨", "∨", "→", "↔"});
    return "(" + left + " " + connective + " " + formula(depth - 1) + ")";
  }

  std::string index() { return pick(indices_); }
  std::string relation() { return pick({" ≤ ", " < ", " = ", " ≠ ", " ≥ "}); }

  // Parts are made in order, so that every compiler makes the same claims.
  std::string oneOf(const std::vector<std::string>& patterns) {
    std::string text;
    const std::string pattern = pick(patterns);
    for (std::size_t i = 0; i < pattern.size(); ++i)
      text += pattern[i] == '$' ? part(pattern[++i]) : std::string(1, pattern[i]);
    return text;
  }

  std::string part(char kind) {
    switch (kind) {
      case 'I': return index();
      case 'R': return relation();
      case 'N': return number(-2, 4);
      case 'W':
        return oneOf({"(wallTrace D $I)", "(wallTrace D $I)", "(wallTrace D $I)", "initialWall",
                      "(wallHistory (play wallAngel D $I).burned)",
                      "(previousWall (traceObstacles D $I) (wallTrace D 1))"});
      case 'P':
        if (random_.chance(35)) {
          const Int x = random_.between(-1, 2);
          return fmt::format("(({}, {}) : Point)", x, random_.between(0, 3));
        }
        return oneOf({"(wallOutside $W)", "$W.1", "(current (play wallAngel D $I))"});
      case 'Z':
        return oneOf({"$P.1", "$P.2", "($P.1 + $P.2)", "($P.2 / 2)", "($P.1 % 2)", "($I : Int)"});
      case 'S': return pick({"n", "n", "n", "(n + 1)", "3"});
      default:
        return oneOf({"(x $I)", "(x $I)", "(sigma $S x $I)", "(rowMin $S x $I)", "(rowMax $S x $I)",
                      "(x $I + $N)", "(2 * x $I - rowMin $S x $I)", "(sigma $S x $I % 2)"});
    }
  }

  std::string wallAtom() {
    return oneOf({"$Z$R$Z", "$Z$R$N", "$W ≠ $W", "$W.2 = $W.2", "$P ∈ traceObstacles D $I",
                  "$P ∉ traceObstacles D $I", "some $P ∉ (play wallAngel D $I).burned",
                  "IsBoundaryWall (traceObstacles D $I) $W", "Jump 1 $P $P", "$I$R$I"});
  }

  std::string pathAtom() {
    return oneOf(
        {"$C$R$C", "$C$R$C", "$C$R$N", "Deleted $S x $I $C", "($C - $C).natAbs ≤ 2", "$I$Rn"});
  }

  Random random_;
  bool wall_ = true;
  std::vector<std::string> indices_;
};

}  // namespace advocate::tests
