// Test vectors: games chosen to cover the rules, or all games of a length.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "checker/rules/random.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::lean {

inline constexpr Int maxVectors = 250'000;

struct VectorChoice {
  Game game = Game::wall;
  /// Has the last word on each game's rules. Where it leaves `n` alone, the rules vary.
  std::function<Rules(Rules)> settle = [](Rules rules) { return rules; };
  std::optional<Int> rounds;
  std::uint64_t seed = 0;
  /// If it is set, it plays each game in place of the program's own players.
  std::function<Trace(const Rules&, Int rounds, Random&)> play;
  /// Whether `play` makes no use of chance, so that few draws find all its games.
  bool isCertain = false;
};

/// A random game of so many rounds, or fewer if it ends, from one in which she has not moved yet.
Trace restlessSneakyGame(SneakyGame play, Int rounds, Random& random);

/// So many different games, or all that were found. Those that the coverage needs come first.
/// Throws `InputError` past the limits.
std::vector<Trace> coveringVectors(const VectorChoice& choice, Int count);

/// Just the games that the coverage needs. They are small enough for the kernel to run.
std::vector<Trace> showcase(Game game);

/// One play for each wall trace against Nice Devils, or for each path of a sneaky Angel.
/// Throws `InputError` past the limits.
std::vector<Trace> allVectors(Game game, const Rules& rules, Int rounds);
/// One play for each path of the Angel, from a game in which she has not moved yet.
std::vector<Trace> allVectors(const SneakyGame& start, Int rounds);

}  // namespace advocate::lean
