// A statement in normal form: ∀ variables, hypotheses → conclusion.
#pragma once

#include <optional>
#include <vector>

#include "checker/language/value.hpp"

namespace advocate::claims {

inline constexpr std::size_t maxVariables = 60;
/// The most nodes in a statement, and their deepest nesting, once its propositions are unfolded.
inline constexpr Int maxClaimSize = 200'000;
inline constexpr Int maxClaimDepth = 1'000;

struct Claim {
  /// The statement was `¬ ∀ …` or `∃ …`, and this is its negation: a counterexample proves it.
  bool negated = false;
  /// The outermost variables, under distinct names, in the order of their binders once helpers that
  /// are propositions are unfolded. `Survives` as a conclusion adds its round, and `⊆` or `=` on
  /// sets adds a square.
  std::vector<VariablePtr> variables;
  /// `Nice` and `Columns` come first, and occur nowhere else. Conjunctions are split.
  std::vector<TermPtr> hypotheses;
  TermPtr conclusion;
  Place place;

  /// Which variable is the Devil or the column path.
  [[nodiscard]] std::optional<std::size_t> player() const;
  /// `Kind::devil` or `Kind::path`, or else `Kind::prop`.
  [[nodiscard]] Kind playerKind() const;
  [[nodiscard]] bool assumes(Op op) const;
};

/// A value for each of a claim's variables.
using Assignment = std::vector<Value>;

/// `Survives p A D` as the ∀ that it stands for.
TermPtr spellSurvives(const Term& term);

/// Throws `Unsupported`.
Claim normalise(const TermPtr& statement);

}  // namespace advocate::claims
