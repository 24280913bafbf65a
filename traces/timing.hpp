// How a trace's burns line up with the Angel's moves.
#pragma once

#include <algorithm>

#include "checker/rules/trace.hpp"

namespace advocate {

/// How many burns have been made when the Angel has made so many moves: in the wall game those of
/// the rounds played, as in Lean's `play`; in the others also the Devil's reply to her last move.
inline Int burnsSeenAt(const Trace& trace, Int moves) {
  const Int due = trace.game == Game::wall ? moves * trace.rules.burns : moves + 1 - trace.rules.s;
  return std::clamp<Int>(due, 0, std::ssize(trace.burns));
}

}  // namespace advocate
