// The lemmas that let Lean's kernel compute with the games' noncomputable definitions.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/language/term.hpp"

namespace advocate::lean {

/// Those of the files in parts/ that some terms need. Their names are in the namespace `Disproof`.
class Lemmas {
 public:
  /// Takes in what this term and its helpers need.
  void cover(const language::Term& term);
  /// Takes in all that there is for one of the games' modules. Any other needs nothing.
  void coverModule(std::string_view module);
  void coverCases() { cases_ = true; }

  [[nodiscard]] std::set<std::string> imports() const;
  [[nodiscard]] std::string text(const std::vector<std::string_view>& furtherParts = {}) const;

  /// A tactic that unfolds the helpers and puts computable twins in place of the games' names.
  [[nodiscard]] std::string rewriting(const std::vector<std::string>& alsoBy = {}) const;
  /// The definitions to unfold where a proposition has variables, and so cannot be computed.
  [[nodiscard]] std::vector<std::string> definitions() const;

 private:
  std::size_t layers_ = 1;  ///< How many of the parts that build on one another it needs.
  bool cases_ = false;
  bool path_ = false;
  bool sigma_ = false;
  std::set<std::string> helpers_;
  std::set<std::string> definitions_;
};

/// Options that keep long computations within Lean's limits, and its linters quiet.
inline constexpr const char* computingOptions =
    "set_option linter.all false\n"
    "set_option maxRecDepth 100000\n"
    "set_option synthInstance.maxSize 100000\n";

}  // namespace advocate::lean
