// A statement in normal form: ∀ variables, hypotheses → conclusion.
#pragma once

#include <optional>
#include <vector>

#include "checker/language/builtin.hpp"

namespace advocate::language {

inline constexpr std::size_t maxVariables = 60;
/// The most nodes in a statement, and their deepest nesting, once its propositions are unfolded.
inline constexpr Int maxClaimSize = 200'000;
inline constexpr Int maxClaimDepth = 1'000;

struct Claim {
  /// The statement was `¬ ∀ …` or `∃ …`, and this is its negation: a counterexample proves it.
  bool negated = false;
  /// The outermost variables, under distinct names, in the order of their binders once helpers that
  /// are propositions are unfolded. A built-in name that stands for a quantifier adds its variable,
  /// and `⊆` or `=` on sets adds an element.
  std::vector<VariablePtr> variables;
  /// Assumptions on the player come first, and occur nowhere else. Conjunctions are split.
  std::vector<TermPtr> hypotheses;
  TermPtr conclusion;
  Place place;
  /// How many of the last hypotheses `peel` took out of a definition in the conclusion.
  std::size_t unfolded = 0;
  bool isPeeled = false;  ///< It is in the form of `peel`, and not that of `normalise`.
  /// In a general claim for the circuits: the functions that play a game which no built-in name
  /// knows.
  std::set<std::size_t> opponents;

  /// Appends a copy of the variable, under a name that no other has.
  void add(Variable variable);
  /// Which variable is the player.
  [[nodiscard]] std::optional<std::size_t> player() const;
  [[nodiscard]] bool hasRounds() const { return player() || !opponents.empty(); }
  /// The names of its assumptions.
  [[nodiscard]] std::set<std::string_view> assumed() const;
};

/// A value for each of a claim's variables.
using Assignment = std::vector<Value>;

/// For a statement of the fragment, which it validates first. Throws `Unsupported`.
Claim normalise(const TermPtr& statement);

/// For any statement, which is left as nearly as it was read as can be: its leading binders and
/// hypotheses are taken off, and assumptions are hypotheses like any other. Throws `Unsupported`.
Claim peel(const TermPtr& statement);

}  // namespace advocate::language
