// Writes the tactics that show a statement true or false. It follows the statement's logic with the
// counterexample or the witness in hand, and leaves each part that has no quantifier to Lean's
// kernel.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/engines/replay.hpp"
#include "lean-export/certify/disproof/lemmas.hpp"

namespace advocate::lean {

class Prover {
 public:
  /// Lines of tactics, or nothing where the proposition does not have the truth value asked for.
  using Proof = std::optional<std::string>;

  Prover(const language::Claim& claim, const language::Assignment& values, Lemmas& lemmas);

  Proof establish(const language::Term& statement, bool truth) {
    return prove(statement, truth, {});
  }

  /// The lines two columns further in, with `first` in the margin of the first.
  static std::string indented(const std::string& lines, const std::string& first);
  /// A value of the fragment, as an argument.
  static std::string literal(const language::Value& value, const language::Type& type);

 private:
  using Term = language::Term;

  /// A variable's value, and the Lean term that stands for it in the goal.
  struct Known {
    const language::Variable* variable;
    language::Value value;
    std::string text;
  };
  using Knowns = std::vector<Known>;

  /// One way to prove a goal: a lemma, and the truth that it needs of some of the term's parts.
  struct Rule {
    language::Op op;
    bool truth;
    std::string lemma;
    std::vector<std::pair<std::size_t, bool>> premises;
  };

  // prover.cpp
  Proof prove(const Term& term, bool truth, const Knowns& knowns);
  Proof byRule(const Rule& rule, const Term& term, const Knowns& knowns);
  Proof byWitness(const Term& quantifier, const Knowns& knowns);
  Proof byCases(const Term& quantifier, const Knowns& knowns);
  Proof eachCase(const Term& quantifier, const std::vector<language::Value>& values,
                 const Knowns& knowns);
  Proof ofSets(const Term& relation, bool truth, const Knowns& knowns);
  Proof notSurviving(const Term& term, const Knowns& knowns);

  // facts.cpp
  /// Whether a term is free of quantifiers, hidden ones included.
  static bool isPlain(const Term& term);
  /// Whether the kernel can compute a plain term whatever the values of its variables.
  static bool isUniform(const Term& term);
  static std::string restated(const Term& term, const Knowns& knowns);
  language::Evaluator evaluatorOf(const Knowns& knowns);
  std::optional<language::Value> valueOf(const Term& term, const Knowns& knowns);
  /// The body of a call or a `let`, or the branch that a `match` takes, with what it sees.
  std::pair<const Term*, Knowns> inside(const Term& term, const Knowns& knowns);
  void collectFacts(const Term& term, const Knowns& knowns, bool everything,
                    std::vector<std::string>& facts);
  void collectFactsWithin(const Term& term, const Knowns& knowns, bool everything,
                          std::vector<std::string>& facts);
  void addFact(const Term& term, const Knowns& knowns, std::vector<std::string>& facts);
  std::string rewritten(const Term& term, const Knowns& knowns);
  std::string branchTaken(const Term& match, const Knowns& knowns);
  std::string computed(const Term& term, const Knowns& knowns);
  std::string argued(const Term& quantifier, const Knowns& knowns, std::vector<std::string> alsoBy);

  const language::Claim& claim_;
  const language::Assignment& values_;
  Lemmas& lemmas_;
  std::unique_ptr<engines::GamePlay> play_;
  int steps_ = 0;
};

}  // namespace advocate::lean
