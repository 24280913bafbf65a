// The Devil's burns: a Boolean for each round and each square that something looks at. Only a claim
// that needs them gets integer coordinates for every burn, which is much slower.
#pragma once

#include "checker/games/wall/game.hpp"
#include "smt/translator.hpp"

namespace advocate::smt {

/// For each square, when the Angel stands on it.
using Position = std::map<Point, Formula>;

class DevilEncoding {
 public:
  DevilEncoding(Session& session, const Query& query) : s_(session), query_(query) {}

  /// Whether the square is among the burns of the first so many rounds.
  Formula burned(Int rounds, Point square);
  Formula burned(Int rounds, const z3::expr& x, const z3::expr& y);
  z3::expr burnAtom(const Cell& cell);

  /// Asserts `Nice`, but no limit on burns, which many claims do not need. `positions` starts with
  /// the origin.
  void close(Translator& translator, const std::vector<Position>& positions);
  /// First limits the burns up to each round, which lets the Devil save them up, and then those in
  /// each round.
  bool tighten();

  /// The burns of the first so many rounds, and passes after them.
  [[nodiscard]] std::vector<Burn> burns(const z3::model& model, Int rounds) const;

 private:
  struct Move {
    Formula made;
    z3::expr x;
    z3::expr y;
  };

  const std::vector<Move>& moves();
  void limitTotals();
  Formulas journeys(Int p, const std::vector<Position>& positions);
  void protectSquares(Int p, const std::vector<Position>& positions, const Formulas& journey);
  void protectFromMoves(Translator& translator, Int p, const std::vector<Position>& positions,
                        const Formulas& journey);

  Session& s_;
  const Query& query_;
  std::map<Point, Formulas> squares_;  ///< For each round from 0.
  std::vector<Move> moves_;
  int tightenings_ = 0;
};

}  // namespace advocate::smt
