// Both games once more, written for plainness and sharing nothing with the product.
#pragma once

#include <compare>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "checker/rules/rules.hpp"

namespace advocate::made_up {

struct Square {
  Int x = 0;
  Int y = 0;
  friend auto operator<=>(const Square&, const Square&) = default;
  friend Square operator+(Square a, Square b) { return {a.x + b.x, a.y + b.y}; }
};

struct Face {
  Square square{-1, 0};
  Square outwards{1, 0};
  friend auto operator<=>(const Face&, const Face&) = default;

  [[nodiscard]] Square outside() const { return square + outwards; }
};

using Move = std::optional<Square>;
using Region = std::function<bool(Square)>;

bool isWithin(Int power, Square u, Square v);
bool isObstacle(std::span<const Move> moves, Square v);
// Anticlockwise for a turn of 1, and backwards for -1.
Face follow(const Region& occupied, Face from, Int turn, const Rules& rules);
Face faceAfter(std::span<const Move> moves, const Rules& rules);

// An endless play: the Devil passes after his moves, and the Angel stands still after her columns.
class PlainGame {
 public:
  PlainGame(const Rules& rules, std::vector<Move> moves, std::vector<Int> columns = {0})
      : rules(rules), moves_(std::move(moves)), columns_(std::move(columns)) {}

  std::vector<Move> movesOf(Int rounds);
  Face face(Int index);
  bool isNice(Int power);

  Int column(Int k);
  // The first so many deletions of σ_n.
  std::vector<Int> deletions(Int n, Int count);
  [[nodiscard]] bool hasColumns() const;

  Rules rules;

 private:
  std::vector<Move> moves_;
  std::vector<Face> faces_{Face()};
  std::vector<Int> columns_;
  std::map<Int, std::vector<Int>> deletions_;
};

// Every sequence of burns on a box that holds all that the walk and a made-up claim can see. Unless
// `everyBurn` is set, one is kept of those with the same walls that are `Nice` for the same powers.
std::vector<PlainGame>& wallGames(const Rules& rules, Int rounds, bool everyBurn);
std::vector<PlainGame>& pathGames(const Rules& rules, Int rounds);

}  // namespace advocate::made_up
