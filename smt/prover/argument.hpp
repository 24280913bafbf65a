// The search for a proof of one statement: directly, or by k-induction on one of its `Nat`s.
#pragma once

#include "checker/engines/engine.hpp"
#include "smt/prover/citations.hpp"

namespace advocate::smt {

/// Its functions throw what `engines::attempt` catches, and must be called within `guarded`.
class Argument {
 public:
  /// Each lemma is taken to be true.
  Argument(const TermPtr& statement, std::vector<engines::Lemma> lemmas,
           const engines::Request& request, const Stop& stop);

  /// There is none for a statement whose hypotheses contradict the lemmas, so that a bounded check
  /// can call it vacuous.
  std::optional<engines::Proof> find();
  /// After `find` has found none.
  std::optional<engines::FailedStep> failedStep();

 private:
  /// The statement with these values, which may be assumed of all smaller `number`s.
  struct Case {
    Scope scope;
    std::optional<std::size_t> number;  ///< A link.
    std::string label;
  };
  struct Asked {
    std::vector<Premise> premises;
    std::unique_ptr<Question> question;
    bool wasCut = false;
    Support indices = 0;
  };

  [[nodiscard]] Case caseOf(std::size_t link, Int offset, bool isStep);
  std::vector<Premise> premisesOf(const Case& taken);
  Asked ask(const Case& taken, Node question, Int depth);
  /// The first depth, from `least` to `most`, at which the case follows.
  std::optional<Asked> settle(const Case& taken, Int least, Int most);
  Int firstValueOf(std::size_t link);
  std::optional<engines::Proof> byInduction(std::size_t link, Int k, Int least, Int most);
  engines::Proof proofOf(std::span<const Case> cases, std::span<Asked> answers);

  const engines::Request& request_;
  std::vector<engines::Lemma> lemmas_;
  Spine spine_;
  Abstraction a_;
  Scope scope_;
  std::vector<Premise> known_;
  Stop patience_;  ///< The search ends there, which leaves time to show a failed step.
  std::set<std::optional<std::size_t>> crowded_;  ///< Links, and none for a direct proof.
  bool isWhole_ = true;                           ///< No hypothesis had to be left out.
  /// For a link, how many steps the longest induction on it had whose first cases are true.
  std::map<std::size_t, Int> tried_;
  std::set<std::size_t> hopeless_;
};

}  // namespace advocate::smt
