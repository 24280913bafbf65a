// Writes the tactics that give a general statement's quantifiers the values of a counterexample.
// It does not know which parts are true: where there is a choice, Lean tries each way.
#pragma once

#include <string>
#include <vector>

#include "checker/language/claim.hpp"

namespace advocate::lean {

class Instantiator {
 public:
  struct Setting {
    bool isPeeled;        ///< The claim is `peel`'s, which leaves most inner quantifiers in place.
    bool hasColumns;      ///< A table of integers may have to be a path.
    std::string closing;  ///< The tactic for a proposition that needs no more values.
  };

  Instantiator(const language::Claim& claim, const language::Assignment& values, Setting setting);

  std::string establish(const language::Term& statement, bool truth) {
    return prove(statement, truth, true);
  }

 private:
  using Term = language::Term;

  /// The spine is the statement's conclusion, behind any number of binders and hypotheses.
  std::string prove(const Term& term, bool truth, bool onSpine);
  /// These two give nothing where the closing tactic is left to do it all.
  std::string takeApart(const Term& term, bool truth, bool onSpine);
  std::string instantiate(const Term& quantifier, bool onSpine);
  std::string connect(const Term& term, bool truth, bool onSpine);
  [[nodiscard]] std::string literal(std::size_t variable) const;

  const language::Claim& claim_;
  const language::Assignment& values_;
  Setting setting_;
  std::vector<std::size_t> unused_;  ///< The claim's variables that no quantifier has had yet.
  int steps_ = 0;
};

}  // namespace advocate::lean
