#include "checker/rules/rules.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace advocate {
namespace {

struct NumericRule {
  std::string_view name;
  Int Rules::*field;
  Int least;
  Int greatest;
};

constexpr std::array<NumericRule, 5> numericRules{{{"burns", &Rules::burns, 1, 4},
                                                   {"steps", &Rules::steps, 1, 2},
                                                   {"n", &Rules::n, 1, maxRuleValue},
                                                   {"s", &Rules::s, 0, maxRuleValue},
                                                   {"m", &Rules::m, 1, maxRuleValue}}};

using Spellings = std::array<std::string_view, 2>;
constexpr Spellings cornerNames{"side-first", "diagonal-first"};
constexpr Spellings stagesNames{"prose", "literal"};
constexpr Spellings reentryNames{"fresh", "resume"};

const NumericRule* numericRule(std::string_view name) {
  const auto* found = std::ranges::find(numericRules, name, &NumericRule::name);
  return found == numericRules.end() ? nullptr : found;
}

[[noreturn]] void refuseValue(std::string_view name, const std::string& allowed,
                              std::string_view value) {
  throw std::invalid_argument("rule `" + std::string(name) + "` must be " + allowed + ", not `" +
                              std::string(value) + "`");
}

[[noreturn]] void refuseName(std::string_view name) {
  throw std::invalid_argument("unknown rule `" + std::string(name) +
                              "`; the rules are burns, steps, corner, n, s, m, stages and reentry");
}

template <class Choice>
Choice spelt(const Spellings& names, std::string_view name, std::string_view value) {
  if (value != names[0] && value != names[1]) {
    refuseValue(name, std::string(names[0]) + " or " + std::string(names[1]), value);
  }
  return static_cast<Choice>(value == names[0] ? 0 : 1);
}

template <class Choice>
std::string spelling(const Spellings& names, Choice choice) {
  return std::string(names[static_cast<std::size_t>(choice)]);
}

}  // namespace

std::string_view nameOf(Game game) {
  switch (game) {
    case Game::wall: return "wall";
    case Game::upward: return "upward";
    case Game::sideways: return "sideways";
    case Game::free: break;
  }
  return "free";
}

std::optional<Game> gameNamed(std::string_view name) {
  for (const Game game : allGames) {
    if (nameOf(game) == name) return game;
  }
  return std::nullopt;
}

std::span<const std::string_view> ruleNames(Game game) {
  static constexpr std::array<std::string_view, 3> wall{"burns", "steps", "corner"};
  static constexpr std::array<std::string_view, 3> upward{"n", "s", "stages"};
  static constexpr std::array<std::string_view, 4> sideways{"n", "s", "m", "stages"};
  static constexpr std::array<std::string_view, 4> free{"n", "s", "stages", "reentry"};
  switch (game) {
    case Game::wall: return wall;
    case Game::upward: return upward;
    case Game::sideways: return sideways;
    case Game::free: break;
  }
  return free;
}

void setRule(Rules& rules, std::string_view name, std::string_view value) {
  if (const NumericRule* rule = numericRule(name)) {
    Int number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    if (error != std::errc() || end != value.data() + value.size() || number < rule->least ||
        number > rule->greatest) {
      refuseValue(name,
                  "a whole number from " + std::to_string(rule->least) + " to " +
                      std::to_string(rule->greatest),
                  value);
    }
    rules.*(rule->field) = number;
  } else if (name == "corner") {
    rules.corner = spelt<Corner>(cornerNames, name, value);
  } else if (name == "stages") {
    rules.stages = spelt<Stages>(stagesNames, name, value);
  } else if (name == "reentry") {
    rules.reentry = spelt<Reentry>(reentryNames, name, value);
  } else {
    refuseName(name);
  }
}

std::string ruleText(const Rules& rules, std::string_view name) {
  if (const NumericRule* rule = numericRule(name)) return std::to_string(rules.*(rule->field));
  if (name == "corner") return spelling(cornerNames, rules.corner);
  if (name == "stages") return spelling(stagesNames, rules.stages);
  if (name == "reentry") return spelling(reentryNames, rules.reentry);
  refuseName(name);
}

bool isNumericRule(std::string_view name) { return numericRule(name) != nullptr; }

}  // namespace advocate
