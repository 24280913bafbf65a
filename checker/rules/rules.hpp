// The games, and the settings that `--rule NAME=VALUE` changes.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "checker/rules/checked.hpp"

namespace advocate {

enum class Game { wall, upward, sideways, free };
enum class Corner { sideFirst, diagonalFirst };
enum class Stages { prose, literal };
enum class Reentry { fresh, resume };

inline constexpr std::array allGames{Game::wall, Game::upward, Game::sideways, Game::free};

struct Rules {
  Int burns = 1;  ///< The Devil's moves in a round of the wall game.
  Int steps = 2;  ///< The Angel's wall transitions in a round.
  Corner corner = Corner::sideFirst;
  Int n = 0;  ///< The index of σ_n; 0 until it is given.
  Int s = 0;  ///< How many of the Angel's moves are hidden.
  Int m = 0;  ///< The columns ±m of the side walls; 0 until it is given.
  Stages stages = Stages::prose;
  Reentry reentry = Reentry::fresh;
  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The greatest value of the rules `n`, `s` and `m`.
inline constexpr Int maxRuleValue = 1'000'000;

std::string_view nameOf(Game game);
std::optional<Game> gameNamed(std::string_view name);

/// The names of the rules that apply to a game.
std::span<const std::string_view> ruleNames(Game game);

/// Sets a rule from its text. Throws `std::invalid_argument`, saying what is allowed.
void setRule(Rules& rules, std::string_view name, std::string_view value);

/// A rule's value, as `setRule` reads it.
std::string ruleText(const Rules& rules, std::string_view name);

bool isNumericRule(std::string_view name);

}  // namespace advocate
