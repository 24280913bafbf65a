// The games of "Sneaky Angel and Devil Game": a king whose last s moves the Devil cannot see.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "checker/rules/big_sigma.hpp"
#include "checker/rules/sigma_hat.hpp"
#include "checker/rules/trace.hpp"

namespace advocate {

/// A move that the game does not allow. Landing on a deleted square is an outcome instead.
struct IllegalMove : std::invalid_argument {
  IllegalMove(Int index, const std::string& cause) : std::invalid_argument(cause), move(index) {}

  Int move;  ///< The index of its square among the Angel's, where the start is 0.
};

/// The steps that the Angel may take in a game, as offsets.
std::span<const Point> angelSteps(Game game);

/// σ_n as a Devil on the board.
class RowSigma {
 public:
  explicit RowSigma(const Rules& rules) : row_(rules.n), run_(rules.n, rules.stages) {}

  Burn pick(Point seen, const SquareSet& /*deleted*/) { return Point{run_.pick(seen.x), row_}; }

 private:
  Int row_;
  Sigma run_;
};

/// A Devil in place of the paper's. He is given the Angel's squares that he has seen.
struct Rival {
  std::string name;  ///< Not empty.
  std::function<Burn(std::span<const Point> seen)> pick;
};

/// A game that is over, or in which the Angel is to move.
class SneakyGame {
 public:
  /// Throws `std::invalid_argument` for the wall game, and if n, or m where it applies, is not set.
  SneakyGame(Game game, const Rules& rules);
  SneakyGame(Game game, const Rules& rules, Rival rival);

  /// Her move and, unless that ends the game, the Devil's reply. She is `trapped` when it is her
  /// turn and every step leads to a deleted square. Throws `IllegalMove`.
  void move(Point to);

  [[nodiscard]] bool over() const { return trace_.outcome.result != Result::open; }
  [[nodiscard]] Point angel() const { return trace_.angel.back(); }
  [[nodiscard]] bool deleted(Point v) const;
  /// Whether she escapes by landing on `v`, if it is not deleted.
  [[nodiscard]] bool isExit(Point v) const;
  [[nodiscard]] const Trace& trace() const& { return trace_; }
  [[nodiscard]] Trace trace() && { return std::move(trace_); }

 private:
  using Devil = std::variant<RowSigma, SigmaHat, BigSigma>;

  static Devil devilOf(Game game, const Rules& rules);
  void requireLegal(Point to) const;
  void reply();

  Trace trace_;
  SquareSet burned_;
  Devil devil_;
  Rival rival_;
};

/// Plays the Angel's squares, the first of which is the origin. Throws as `SneakyGame` does.
Trace playSneaky(Game game, const Rules& rules, std::span<const Point> angel);
/// Likewise, from a game in which she has not moved yet.
Trace playSneaky(SneakyGame start, std::span<const Point> angel);

/// The squares of an Angel who rises by one row a move, through these columns.
std::vector<Point> risingThrough(std::span<const Int> columns);

}  // namespace advocate
