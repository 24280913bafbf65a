// The marks of a picture in words.
#include <fmt/format.h>

#include <algorithm>

#include "checker/rules/sneaky_game.hpp"
#include "checker/rules/wall_game.hpp"
#include "traces/draw/picture.hpp"
#include "traces/words.hpp"

namespace advocate {
namespace {

Int stepOfMove(const Trace& trace, Int move) {
  return trace.game == Game::wall ? move * trace.rules.steps : move;
}

Int stepOfBurn(const Trace& trace, Int i) {
  if (trace.game != Game::wall) return i + trace.rules.s;
  return stepOfMove(trace, i / trace.rules.burns) + 1;
}

std::optional<Int> firstBurnOf(const Trace& trace, Point v) {
  const auto found = std::ranges::find(trace.burns, Burn(v));
  if (found == trace.burns.end()) return std::nullopt;
  return found - trace.burns.begin();
}

std::string whyProtected(std::span<const Point> visited, Point z) {
  if (z == origin) return "it is the origin";
  const auto near = std::ranges::find_if(visited, [z](Point v) { return jump(wallPower, v, z); });
  const Int move = near - visited.begin();
  const std::string when = move == 0 ? "started" : fmt::format("stood after move {}", move);
  if (*near == z) return "it is where she " + when;
  return fmt::format("it is within {} of {}, where she {}", wallPower, inWords(*near), when);
}

void addNotNice(const Trace& trace, Int round, std::vector<Note>& notes) {
  const auto visited = std::span(trace.angel).first(static_cast<std::size_t>(round));
  for (Int i = burnsSeenAt(trace, round - 1); i < burnsSeenAt(trace, round); ++i) {
    const Burn& burn = trace.burns[static_cast<std::size_t>(i)];
    if (!burn || !niceForbids(wallPower, visited, *burn)) continue;
    const std::string words = fmt::format("burning {} in round {} is not Nice: {}", inWords(*burn),
                                          round, whyProtected(visited, *burn));
    notes.push_back({Note::Kind::notNice, stepOfBurn(trace, i), {*burn}, words});
  }
}

Note blockedNote(const Trace& trace) {
  const Int move = trace.outcome.move;
  const Point v = trace.angel[static_cast<std::size_t>(move)];
  std::string cause = "is in a side wall";
  if (const std::optional<Int> i = firstBurnOf(trace, v)) {
    cause = trace.game == Game::wall
                ? fmt::format("was burned in round {}", *i / trace.rules.burns + 1)
                : fmt::format("was deletion {}", *i + 1);
  }
  const std::string words = fmt::format("move {} is blocked: {} {}", move, inWords(v), cause);
  return {Note::Kind::blocked, stepOfMove(trace, move), {v}, words};
}

Note trapNote(const Trace& trace) {
  std::vector<Point> squares;
  for (const Point step : angelSteps(trace.game)) squares.push_back(trace.angel.back() + step);
  const bool walled = trace.game == Game::sideways && std::ranges::any_of(squares, [&](Point v) {
                        return isSideWall(trace.rules, v);
                      });
  const std::string words =
      fmt::format("she is trapped: all {} squares that she may step to are deleted{}",
                  squares.size(), walled ? " or in a side wall" : "");
  return {Note::Kind::trap, trace.outcome.move, squares, words};
}

}  // namespace

std::vector<Note> notesOn(const Trace& trace, const Marks& marks) {
  std::vector<Note> notes;
  for (const Int i : marks.walls) {
    const Wall wall = trace.walls[static_cast<std::size_t>(i)];
    notes.push_back({Note::Kind::wall, i, {}, fmt::format("wall {}, {}", i, inWords(wall))});
  }
  for (const Int i : marks.moves) {
    const Point v = trace.angel[static_cast<std::size_t>(i)];
    const std::string words = fmt::format("move {}, to {}", i, inWords(v));
    notes.push_back({Note::Kind::move, stepOfMove(trace, i), {v}, words});
  }
  for (const Point v : marks.squares) {
    const std::optional<Int> burn = firstBurnOf(trace, v);
    const std::optional<Int> step = burn ? std::optional(stepOfBurn(trace, *burn)) : std::nullopt;
    notes.push_back({Note::Kind::square, step, {v}, "the square " + inWords(v)});
  }
  return notes;
}

std::vector<Note> outcomeNotes(const Trace& trace) {
  std::vector<Note> notes;
  if (trace.outcome.firstNotNice) addNotNice(trace, *trace.outcome.firstNotNice, notes);
  if (trace.outcome.result == Result::blocked) notes.push_back(blockedNote(trace));
  if (trace.outcome.result == Result::trapped) notes.push_back(trapNote(trace));
  std::ranges::stable_sort(notes, {}, &Note::step);
  return notes;
}

}  // namespace advocate
