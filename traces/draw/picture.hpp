// What every kind of picture says about a trace, whatever part of the board it shows.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "checker/support/embedded.hpp"
#include "traces/recorded.hpp"

namespace advocate {

/// A mark in words: one that was asked for, or one that explains how a game went.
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

/// The squares from `low` to `high`, both included.
struct Box {
  Point low;
  Point high;

  [[nodiscard]] Int width() const { return high.x - low.x + 1; }
  [[nodiscard]] Int height() const { return high.y - low.y + 1; }
  [[nodiscard]] bool contains(Point v) const {
    return low.x <= v.x && v.x <= high.x && low.y <= v.y && v.y <= high.y;
  }
};

struct Picture {
  Picture(const Trace& shown, const Marks& asked);

  /// At most so many columns and rows of `whole`, around the last mark or else the Angel.
  [[nodiscard]] Box closeUp(Int columns, Int rows) const;

  /// The Angel's move that the Devil's last deletion answered. None in the wall game.
  [[nodiscard]] std::optional<Int> lastSeen() const;

  /// Each mark in words.
  [[nodiscard]] std::vector<std::string> markNotes() const;

  [[nodiscard]] Point angelAt(Int move) const {
    return trace.angel[static_cast<std::size_t>(move)];
  }
  [[nodiscard]] Wall wallAt(Int i) const { return trace.walls[static_cast<std::size_t>(i)]; }

  const Trace& trace;
  Marks marks;  ///< Those asked for that the trace has, or else the places of `reasons`.
  std::vector<Note> askedNotes;
  std::vector<Note> reasons;  ///< Why the game went as it did.
  Box whole;                  ///< The Angel's path and the burns beside it, without the far ones.
};

/// Text made safe for the content and the attributes of SVG and HTML.
std::string escapeMarkup(std::string_view text);

/// The files of traces/draw/page, which are built into the program.
std::span<const EmbeddedFile> pageFiles();

inline std::string_view pageFile(std::string_view name) {
  return std::ranges::find(pageFiles(), name, &EmbeddedFile::name)->text;
}

}  // namespace advocate
