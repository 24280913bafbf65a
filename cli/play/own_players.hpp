// The players that `--devil FILE:NAME` and `--angel FILE:NAME` name.
#pragma once

#include <functional>

#include "checker/language/term.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::cli {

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
