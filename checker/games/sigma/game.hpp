// The game of a column path against σ_n, for the engines: its atoms and its plays.
#pragma once

#include "checker/engines/game.hpp"
#include "checker/games/sigma/names.hpp"

namespace advocate::sigma {

using circuit::Cell, circuit::Circuit, circuit::Gate, circuit::Interval, circuit::Node,
    circuit::Solver, circuit::World;
using engines::Assumption, engines::ClaimGame, engines::GamePlay, engines::Goal,
    engines::Illustration, engines::Offer, engines::Query;
using language::Assignment, language::Claim, language::Evaluator, language::numberValue,
    language::Op, language::Term, language::TermPtr, language::Unsupported, language::Values;

/// Here h is the length of stage one, and is not negative.
enum class Atom : std::uint8_t {
  column,   ///< (k)
  pick,     ///< (h, k)
  deleted,  ///< (h, k, b)
  rowMin,   ///< (h, k)
  rowMax,   ///< (h, k)
};

/// The last of the Angel's columns that an atom with index k depends on.
inline Int lastSeenBy(const Cell& atom, Int k) {
  return atom.is(Atom::column) || atom.is(Atom::pick) ? k : k - 1;
}

/// Likewise, where the index is a constant.
inline Int lastSeenBy(const Cell& atom, const Circuit& circuit) {
  return lastSeenBy(atom, *circuit.constant(atom.args[atom.is(Atom::column) ? 0 : 1]));
}

class PathPlay : public GamePlay {
 public:
  PathPlay(const Rules& rules, const Value& moves);

  [[nodiscard]] Int rounds() const override { return std::ssize(columns) - 1; }
  [[nodiscard]] Value moves() const override { return valueOf(columns); }
  Int roundsMeeting(const Assumption& /*columns*/) override {
    return meetsColumns() ? rounds() : -1;
  }
  Interval atom(const Cell& cell, Interval a, Interval b, Interval c) override;
  [[nodiscard]] bool offerSimpler(const Offer& offer) const override;
  void illustrate(const Claim& claim, Evaluator& evaluator, Illustration& out) override;
  void mark(const Term& term, const Values& args, Illustration& out) const override;

  [[nodiscard]] bool meetsColumns() const;
  /// The first deletions of σ_n, of which there is one for each round.
  std::span<const Int> picks(Int n, Stages stages, Int count);

  std::vector<Int> columns;

 private:
  std::map<std::pair<Int, Stages>, std::vector<Int>> picks_;
};

const ClaimGame& game();

/// Searches the paths through the merged states of σ, which it keeps from one query to the next.
ClaimGame::Search pathSearch();

// escapes.cpp
/// For a claim of `peel`'s over one path of squares and some `Nat`s, under the default rules. The
/// escapes are only candidates: the claim is run on Lean's definitions. Throws what `attempt`
/// catches.
std::optional<engines::Example> refuteByEscape(const Claim& claim, const Stop& stop);

}  // namespace advocate::sigma
