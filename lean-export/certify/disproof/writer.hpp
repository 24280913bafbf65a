// Writes the tactics that show a statement true or false. It follows the statement's logic, gives
// its quantifiers the values of a counterexample or a witness, and leaves the rest to Lean.
//
// Where the term is verbatim, the evaluator tells which side of an `∨` holds and which value
// decides an inner quantifier, so the script makes no guess and can be written without Lean. Of any
// other term no value is known. The script then has Lean try each way, and only Lean can tell
// whether it is a proof.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/engines/replay.hpp"
#include "lean-export/certify/disproof/disproof.hpp"
#include "lean-export/certify/disproof/lemmas.hpp"

namespace advocate::lean {

class ScriptWriter {
 public:
  /// Lines of tactics, or nothing if evaluation does not give the truth value that is asked for.
  using Proof = std::optional<std::string>;

  ScriptWriter(const Evidence& evidence, bool isVerbatim, Lemmas& lemmas);

  Proof establish(const language::Term& statement, bool truth) {
    return prove(statement, truth, {}, true);
  }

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

  // writer.cpp
  /// The spine is the statement's conclusion, behind any number of binders and hypotheses.
  Proof prove(const Term& term, bool truth, const Knowns& knowns, bool onSpine = false);
  Proof byRules(const std::vector<Rule>& rules, const Term& term, const Knowns& knowns,
                bool onSpine);
  Proof byWitness(const Term& quantifier, const Knowns& knowns, bool onSpine);
  Knowns valuesToTry(const Term& quantifier, const Knowns& knowns);
  Knowns takeValue(const Term& quantifier, bool onSpine);
  Proof byCases(const Term& quantifier, const Knowns& knowns);
  Proof eachCase(const Term& quantifier, const std::vector<language::Value>& values,
                 const Knowns& knowns);
  Proof leaf(const Term& term, bool truth, const Knowns& knowns);
  std::string nice(const Term& term, const Knowns& knowns);
  Proof ofSets(const Term& relation, bool truth, const Knowns& knowns);
  Proof notSurviving(const Term& term, const Knowns& knowns);

  // facts.cpp
  [[nodiscard]] bool evaluates() const { return play_ != nullptr; }
  /// Whether a term can be evaluated and is free of quantifiers, hidden ones included.
  [[nodiscard]] bool isPlain(const Term& term) const;
  /// Whether the kernel can compute a plain term whatever the values of its variables.
  static bool isUniform(const Term& term);
  [[nodiscard]] std::string literal(const language::Value& value, const language::Type& type) const;
  language::Evaluator evaluatorOf(const Knowns& knowns);
  std::optional<language::Value> valueOf(const Term& term, const Knowns& knowns);
  static std::string restated(const Term& term, const Knowns& knowns);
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

  const Evidence& evidence_;
  Lemmas& lemmas_;
  std::unique_ptr<engines::GamePlay> play_;  ///< Null unless the term is verbatim.
  /// The proof of a goal whose value is not known. There is none where the script makes no guess.
  Proof guess_;
  std::vector<std::size_t> untaken_;  ///< The claim's variables that no quantifier has had yet.
  int steps_ = 0;
};

}  // namespace advocate::lean
