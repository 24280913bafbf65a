// An exported file that draws on every lemma of ours.
#pragma once

#include "checker/rules/wall_game.hpp"
#include "lean-export/library/games/document.hpp"
#include "lean-export/publish/vectors/coverage.hpp"
#include "lean-export/publish/vectors/vectors.hpp"

namespace advocate::lean {

struct Exported {
  std::string text;
  std::vector<std::string> theorems;
};

/// Each game in its long form, and the wall game also in its short one.
inline Exported exportOfEveryGame() {
  Document document(0);
  std::vector<std::string> theorems = document.addNumbered(
      "long", playWall({}, std::vector<Burn>(33)), coveringSteps(Corner::sideFirst));
  for (const Game game : allGames) {
    theorems.push_back(document.addNumbered("short", showcase(game).front(), {}).front());
  }
  return {document.text(), theorems};
}

}  // namespace advocate::lean
