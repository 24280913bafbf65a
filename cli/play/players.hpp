// The players that `play` offers and `list` shows, and those that the user names as `FILE:NAME`.
#pragma once

#include <string_view>
#include <vector>

#include "checker/language/term.hpp"
#include "checker/rules/angels.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::cli {

struct Player {
  std::string_view name;
  std::string_view summary;
};

/// The first is the default.
inline std::vector<Player> devilsOf(Game game) {
  if (game != Game::wall) return {{"sigma", "the paper's strategy for the game"}};
  return {{"nice", "burns in her way, but never where `Nice 2` forbids it"},
          {"pass", "always passes"},
          {"random", "burns anywhere near her, as the seed decides"},
          {"scripted", "follows --burns, and then passes"}};
}

/// The first is the default.
inline std::vector<Player> angelsOf(Game game) {
  if (game == Game::wall) return {{"wall", "follows the wall: Lean's `wallAngel`"}};
  std::vector<Player> angels;
  for (const NamedAngel& angel : namedAngels) angels.push_back({angel.name, angel.summary});
  angels.push_back({"scripted", "follows --columns or --path"});
  return angels;
}

/// Whether the option's value is of the form `FILE:NAME`.
bool namesOwnPlayer(const std::string& value);

/// Failures throw `InputError`, with the player's file for a place, or `lean::Unavailable`.
class OwnPlayers {
 public:
  /// Has Lean read those of the two that are `FILE:NAME`.
  OwnPlayers(Game game, const std::string& angel, const std::string& devil);

  [[nodiscard]] bool hasAngel() const { return angel_ != nullptr; }
  [[nodiscard]] bool hasDevil() const { return devil_ != nullptr; }

  /// Against her own Devil in the wall game.
  [[nodiscard]] Trace playWall(const Rules& rules, Int rounds) const;

  /// A sneaky game before her first move, against the user's Devil or else the paper's.
  [[nodiscard]] SneakyGame start(const Rules& rules) const;

  /// Plays the user's Angel until the game ends or she has made so many moves.
  [[nodiscard]] Trace playAngel(const Rules& rules, Int rounds) const;

 private:
  Game game_;
  Players names_;
  language::TermPtr angel_;
  language::TermPtr devil_;
};

}  // namespace advocate::cli
