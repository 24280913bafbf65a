// The players that `play` offers and `list` shows.
#pragma once

#include <string_view>
#include <vector>

#include "checker/rules/angels.hpp"

namespace advocate::cli {

struct Player {
  std::string_view name;
  std::string_view summary;
};

/// The first is the default.
inline std::vector<Player> devilsOf(Game game) {
  if (game != Game::wall) return {{"sigma", "the paper's strategy for the game"}};
  return {{"nice", "burns in her way, but never where `Nice 2` forbids it"},
          {"pass", "always passes"},
          {"random", "burns anywhere near her, as the seed decides"},
          {"scripted", "follows --burns, and then passes"}};
}

/// The first is the default.
inline std::vector<Player> angelsOf(Game game) {
  if (game == Game::wall) return {{"wall", "follows the wall: Lean's `wallAngel`"}};
  std::vector<Player> angels;
  angels.reserve(namedAngels.size() + 1);
  for (const NamedAngel& angel : namedAngels) angels.push_back({angel.name, angel.summary});
  angels.push_back({"scripted", "follows --columns or --path"});
  return angels;
}

}  // namespace advocate::cli
