// The wall game for the engines: its atoms and its plays.
#pragma once

#include "checker/engines/game.hpp"
#include "checker/games/wall/names.hpp"

namespace advocate::wall {

using circuit::Cell, circuit::Circuit, circuit::Gate, circuit::Interval, circuit::Lowering,
    circuit::Node, circuit::Solver, circuit::Symbolic, circuit::World;
using engines::ClaimGame, engines::Goal, engines::Query;
using language::Assignment, language::Play, language::Term, language::Unsupported;

enum class Atom : std::uint8_t {
  // Wall number `value` of `wallTrace`.
  x,
  y,
  vertical,
  negative,
  // The Devil's move number `value`, from 0. A pass has any coordinates.
  burnMade,
  burnX,
  burnY,
  burned,  ///< (x, y): whether that square is among the burns of the first `value` rounds.
};

/// The atoms of one wall, in the order of `numbersOf`.
inline constexpr std::array wallAtoms{Atom::x, Atom::y, Atom::vertical, Atom::negative};

constexpr std::array<Int, 4> numbersOf(Wall w) {
  return {w.square.x, w.square.y, isVertical(w.side) ? 1 : 0, isNegative(w.side) ? 1 : 0};
}

/// Its place in `wallAtoms`, or their count.
inline std::size_t placeOf(const Cell& cell) {
  return static_cast<std::size_t>(
      std::ranges::find_if(wallAtoms, [&](Atom atom) { return cell.is(atom); }) -
      wallAtoms.begin());
}

inline bool isWallAtom(const Cell& cell) { return placeOf(cell) < wallAtoms.size(); }
inline Int wallAtom(const Cell& cell, Wall w) { return numbersOf(w)[placeOf(cell)]; }
inline bool isBurnAtom(const Cell& cell) {
  return cell.is(Atom::burnMade) || cell.is(Atom::burnX) || cell.is(Atom::burnY);
}

const ClaimGame& game();

/// The game of a Devil's play. Any other play has made no move of this game.
const Trace& traceOf(const Play& play);

/// Each p for which the Devil is `Nice p`.
std::vector<Int> nicePowers(const Query& query);

/// For each node, how many steps of the walk must be known to judge it: those to its walls, and
/// those before the rounds of its burns, which `Nice` depends on.
std::vector<Int> stepsNeeded(const Circuit& circuit, const Rules& rules);

/// Depth-first search over the distinct walks.
std::optional<Assignment> searchWalks(const Query& query);

std::function<Value()> steeringDevil(const Query& query, Random& random);

}  // namespace advocate::wall
