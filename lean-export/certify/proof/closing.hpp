// The tactics that finish one case of a proof, once it has the facts that Z3 needed.
#pragma once

#include <set>
#include <string>

#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// It rewrites the game's names as the prover does, and leaves the rest to `grind`.
class Closing {
 public:
  /// Takes in what this term speaks of.
  void cover(const language::Term& term);
  void cover(const language::Restatement& source);
  void coverHelper(const language::Helper& helper);
  /// A user's theorem often fits the goal as both are written, and `grind` finds a witness by the
  /// name of a definition. So it then has a try before any is unfolded.
  void tryFoldedFirst() { staysFolded_ = true; }

  /// Adds to `triggered` the lemmas that they use without naming them.
  std::string tactics(std::set<std::string>& triggered) const;

 private:
  [[nodiscard]] bool has(std::string_view name) const { return names_.contains(name); }

  std::set<std::string_view> names_;  ///< The game's.
  std::set<std::string> unfolded_;
  std::set<std::string> recursive_;
  std::set<const language::Helper*> seen_;
  bool relatesSets_ = false;
  bool hasFinsets_ = false;
  bool staysFolded_ = false;
};

}  // namespace advocate::lean
