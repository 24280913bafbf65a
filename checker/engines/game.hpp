// All that the engines know of a game. A claim's game is that of its player's type.
#pragma once

#include <memory>

#include "checker/circuit/lowering.hpp"
#include "checker/circuit/solver.hpp"
#include "checker/engines/bounded.hpp"
#include "checker/language/evaluator.hpp"
#include "checker/rules/random.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::engines {

using circuit::Solver, circuit::World, language::Evaluator, language::Play, language::Values;

/// An example as a game on the board, with what its clauses look at.
struct Illustration {
  std::optional<Trace> trace;  ///< If the values form a legal game.
  std::string caption;         ///< A line about the play that its moves do not show.
  std::vector<Int> walls;
  std::vector<Int> moves;
  std::vector<Point> squares;
  /// For players of one's own: the longest play that the claim mentions, as a `State`.
  std::optional<Value> state;
};

/// Says whether it takes the value.
using Offer = std::function<bool(const Value&)>;

/// One play, worked out by the C++ rules. This class itself serves a claim without a player.
class GamePlay : public Play, public World {
 public:
  using Play::Play;

  [[nodiscard]] virtual Value moves() const { return {}; }
  /// For how many rounds from the start the play meets the assumption.
  virtual Int roundsMeeting(const Assumption& /*assumption*/) { return rounds(); }
  /// Offers the moves of simpler plays of the same length, until one is taken.
  [[nodiscard]] virtual bool offerSimpler(const Offer& /*offer*/) const { return false; }
  /// Gives the illustration its trace and its caption. The evaluator has the claim's values.
  virtual void illustrate(const Claim& /*claim*/, Evaluator& /*evaluator*/, Illustration& /*out*/) {
  }
  /// Marks what a built-in name looks at with these arguments.
  virtual void mark(const Term& /*term*/, const Values& /*args*/, Illustration& /*out*/) const {}
};

class ClaimGame {
 public:
  using Search = std::function<std::optional<Assignment>(const Query&)>;

  virtual ~ClaimGame() = default;

  [[nodiscard]] virtual std::unique_ptr<GamePlay> play(const Rules& rules,
                                                       const Value& moves) const = 0;
  /// Nothing, if the trace is of another game.
  [[nodiscard]] virtual std::optional<Value> movesOf(const Trace& trace) const = 0;
  /// Cut to so many rounds, or filled up with idle moves.
  [[nodiscard]] virtual Value resized(const Rules& rules, Value moves, Int rounds) const = 0;
  /// How many of the moves are not idle.
  [[nodiscard]] virtual Int activityOf(const Value& moves) const = 0;

  /// Goes through every play. It may keep what it has learnt for its next query.
  [[nodiscard]] virtual Search search() const = 0;
  [[nodiscard]] virtual bool suitsSearch(const Query& /*query*/) const { return true; }
  /// Whether each further round multiplies the cost of a check.
  [[nodiscard]] virtual bool growsSteeply() const { return false; }
  /// Gives the moves of a new random play each time.
  [[nodiscard]] virtual std::function<Value()> adversary(const Query& query,
                                                         Random& random) const = 0;
  [[nodiscard]] virtual circuit::FindInList findInList() const { return nullptr; }
};

/// Null if the claim has no player.
inline const ClaimGame* gameOf(const Claim& claim) {
  return claim.player() ? claim.variables[*claim.player()]->type.named->game : nullptr;
}

inline std::unique_ptr<GamePlay> playOf(const Claim& claim, const Rules& rules,
                                        const Assignment& values) {
  return claim.player() ? gameOf(claim)->play(rules, values[*claim.player()])
                        : std::make_unique<GamePlay>(rules);
}

}  // namespace advocate::engines
