#include "lean-export/library/wall_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/reader/tokens.hpp"
#include "checker/rules/wall_cases.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

std::string shifted(Point offset) {
  const auto coordinate = [](char name, Int by) {
    if (by == 0) return std::string(1, name);
    return fmt::format("{} {} {}", name, by < 0 ? '-' : '+', checked::abs(by));
  };
  return fmt::format("({}, {})", coordinate('x', offset.x), coordinate('y', offset.y));
}

// The cases agree on their first `depth` sightings, and those that find the next one empty lead.
std::string decisionTree(std::span<const WallCase> cases, std::size_t depth) {
  if (cases.size() == 1) {
    const Wall result = cases.front().result;
    return fmt::format("({}, {})", shifted(result.square), literal(result.side));
  }
  const auto empty = static_cast<std::size_t>(std::ranges::count_if(
      cases, [depth](const WallCase& step) { return !step.sightings[depth].occupied; }));
  return fmt::format("\n{0}bif occupied {1} then {2}\n{0}else {3}", std::string(4 + 2 * depth, ' '),
                     shifted(cases.front().sightings[depth].square),
                     decisionTree(cases.subspan(empty), depth + 1),
                     decisionTree(cases.first(empty), depth + 1));
}

// `pattern` has `{}` where the side goes.
template <class Value>
std::string bySide(std::string_view heading, std::string_view pattern, Value value) {
  std::string text = fmt::format("\ndef {}\n", heading);
  for (const Side d : allSides) {
    text += fmt::format("  | {} => {}\n", replaced(pattern, "{}", literal(d)), value(d));
  }
  return replaced(text, " \n", "\n");
}

std::string stepRule(const std::string& name, Direction direction, Corner corner) {
  return bySide(name + " (occupied : Square → Bool) : Wall → Wall", "((x, y), {})",
                [&](Side d) { return decisionTree(wallCases(direction, corner)[indexOf(d)], 0); });
}

// Prove2Me refuses a tactic of our own, so each use of `by_definition` is written out.
std::string plainWalkLaws() {
  std::string laws(proofText("WalkLaws"));
  const std::vector<reader::Token> tokens = reader::tokenize("", laws, Stop()).tokens;
  for (std::size_t i = tokens.size() - 1; i-- > 0;) {
    if (tokens[i].text != "by_definition") continue;
    const reader::Token& name = tokens[i + 1];
    laws.replace(
        tokens[i].begin, name.end - tokens[i].begin,
        fmt::format("first\n    | (rw [{0}] <;> simp); done\n    | simp [{0}] <;> grind\n    | rfl",
                    name.text));
  }
  return fmt::format(R"(
section
set_option linter.all false
set_option linter.unusedSimpArgs false
open AngelDevil in
attribute [local simp] sideNeighbor tangentSide oppositeSide origin initial step initialWall
attribute [local simp] neighbor outside next previous start
{}
end
)",
                     laws);
}

}  // namespace

std::string wallRulesText(const Rules& rules) {
  std::string text = fmt::format(R"(
/-! The rules of the walk, tabulated from advocate's C++. -/

abbrev Side := Bool × Bool
abbrev Wall := Square × Side

def burnsPerRound : Nat := {}
def stepsPerRound : Nat := {}
def start : Wall := {}
)",
                                 rules.burns, rules.steps, literal(initialWall));
  text += bySide("neighbor : Square → Side → Square", "(x, y), {}",
                 [](Side d) { return shifted(sideNeighbor(origin, d)); });
  text += bySide("opposite : Side → Side", "{}", [](Side d) { return literal(oppositeSide(d)); });
  text += bySide("tangent : Side → Side", "{}", [](Side d) { return literal(tangentSide(d)); });
  text += bySide("outside : Wall → Square", "((x, y), {})", [](Side d) {
    return shifted(wallOutside({origin, d}));
  });
  text += stepRule("next", Direction::next, rules.corner);
  text += stepRule("previous", Direction::previous, rules.corner);
  return text.append(proofText("Walk"));
}

std::string publishedWalkText() {
  return wallRulesText({}) + plainWalkLaws().append(proofText("Scripted"));
}

}  // namespace advocate::lean
