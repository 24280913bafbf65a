// A game that has been played, with everything that follows from its moves.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/rules/wall.hpp"

namespace advocate {

enum class Result { open, blocked, trapped, escaped };

constexpr std::string_view nameOf(Result result) {
  switch (result) {
    case Result::open: return "open";
    case Result::blocked: return "blocked";
    case Result::trapped: return "trapped";
    case Result::escaped: break;
  }
  return "escaped";
}

struct Outcome {
  Result result = Result::open;
  Int move = 0;                     ///< Counts the Angel's moves.
  std::optional<Int> firstNotNice;  ///< Wall game: the first round, from 1, to break `Nice 2`.
  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// The names of the players that a user has defined. Those of the program's own are empty.
struct Players {
  std::string angel;
  std::string devil;
  friend bool operator==(const Players&, const Players&) = default;
};

struct Trace {
  Game game = Game::wall;
  Rules rules;
  std::vector<Burn> burns;   ///< Oldest first; `rules.burns` of them to a round of the wall game.
  std::vector<Wall> walls;   ///< Wall game: `wallTrace`, from index 0.
  std::vector<Point> angel;  ///< Her squares, from the origin.
  Outcome outcome;
  Players players = {};

  /// Whether the burns are a rival's moves, where they would follow from the paper's strategy.
  [[nodiscard]] bool hasRival() const { return game != Game::wall && !players.devil.empty(); }
  friend bool operator==(const Trace&, const Trace&) = default;
};

}  // namespace advocate
