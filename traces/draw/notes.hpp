// Marks in words: those that were asked for, and those that explain how a game went.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "traces/recorded.hpp"

namespace advocate {

struct Note {
  enum class Kind { wall, move, square, notNice, blocked, trap };

  Kind kind = Kind::square;
  /// When it happens: a wall of the wall game, or a move of another. None for a square that is
  /// never burned.
  std::optional<Int> step;
  std::vector<Point> squares;
  std::string words;
};

/// The marks must be walls and moves that the trace has.
std::vector<Note> notesOn(const Trace& trace, const Marks& marks);

/// The first burns that are not Nice, the first blocked landing, and the squares that trap her,
/// each with its reason, in the order of play.
std::vector<Note> outcomeNotes(const Trace& trace);

}  // namespace advocate
