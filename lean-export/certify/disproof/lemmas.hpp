// The lemmas that let Lean's kernel compute with the games' noncomputable definitions.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/language/claim.hpp"
#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// Those of the files in parts/ that some terms need. Their names are in the namespace `Disproof`.
class Lemmas {
 public:
  /// Takes in what this term and its helpers need.
  void cover(const language::Term& term);
  /// For a term that is not verbatim, these are all that tell what its text names.
  void cover(const std::vector<language::Restatement::Constant>& constants,
             const language::Claim& claim);
  void coverCases() { cases_ = true; }

  [[nodiscard]] bool hasColumns() const { return constants_.contains("SneakyAngel.Columns"); }
  [[nodiscard]] std::set<std::string> imports() const;
  [[nodiscard]] std::string text() const;

  /// A tactic that unfolds the helpers and puts computable twins in place of the games' names.
  [[nodiscard]] std::string rewriting(const std::vector<std::string>& alsoBy = {}) const;
  /// `grind`, for a proposition that has variables, and so cannot be computed.
  [[nodiscard]] std::string grind() const;
  /// A tactic for a proposition that may be of either kind.
  [[nodiscard]] std::string tryingAll() const;

 private:
  std::size_t layers_ = 1;  ///< How many of the parts that build on one another it needs.
  bool cases_ = false;
  bool path_ = false;
  bool sigma_ = false;
  bool anyDevil_ = false;
  std::set<std::string> constants_;  ///< Those that are imported.
  std::set<std::string> helpers_;
  std::vector<std::string> unfoldings_;
  std::vector<std::string> recursions_;  ///< Tactics that open those which the kernel cannot run.
  std::set<std::string> definitions_;
};

}  // namespace advocate::lean
