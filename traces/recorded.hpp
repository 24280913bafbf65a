// A trace as it stands in a file: its moves, and whatever else the writer chose to record.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "checker/rules/trace.hpp"
#include "checker/support/error.hpp"

namespace advocate {

/// The most rounds that a trace may have.
inline constexpr Int maxTraceRounds = 20'000'000;

/// Whether the game is not over, and a trace has no room for more of it.
inline bool endedAtLimit(const Outcome& outcome) {
  return outcome.result == Result::open && outcome.move >= maxTraceRounds;
}

/// A test vector of `nextWall` and `previousWall`, among just these occupied squares.
struct SingleStep {
  std::vector<Point> occupied;
  Wall wall;
  Wall next;
  Wall previous;
};

/// What a picture points at. Walls and moves that the trace does not have are ignored.
struct Marks {
  std::string title;       ///< Any text, such as the name of the refuted theorem.
  std::vector<Int> walls;  ///< Indices into `Trace::walls`.
  std::vector<Int> moves;  ///< Indices into `Trace::angel`.
  std::vector<Point> squares;
};

struct Recorded {
  Place place;  ///< Its file, and its first line where the file holds several traces.
  Game game = Game::wall;
  Rules rules;
  std::optional<std::vector<Burn>> burns;   ///< The moves of the wall game.
  std::optional<std::vector<Wall>> walls;   ///< Wall game only.
  std::optional<std::vector<Point>> angel;  ///< The moves of the other games.
  std::optional<Result> result;
  std::optional<Int> move;
  std::optional<std::optional<Int>> firstNotNice;  ///< Absent, `null`, or a round.
  std::vector<SingleStep> singleSteps;             ///< Wall game only.
  Marks marks;                                     ///< What a report says of a counterexample.
  Players players;
};

/// How many burns have been made when the Angel has made so many moves: in the wall game those of
/// the rounds played, as in Lean's `play`; in the others also the Devil's reply to her last move.
inline Int burnsSeenAt(const Trace& trace, Int moves) {
  const Int due = trace.game == Game::wall ? moves * trace.rules.burns : moves + 1 - trace.rules.s;
  return std::clamp<Int>(due, 0, std::ssize(trace.burns));
}

}  // namespace advocate
