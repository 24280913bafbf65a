// The search for a proof of one statement: directly, or by k-induction on one of its `Nat`s.
#pragma once

#include "checker/engines/request.hpp"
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
  /// The statement with these values. In an induction it is assumed of all smaller numbers.
  struct Case {
    Scope scope;
    std::optional<std::size_t> number;  ///< The link of the spine that the induction is on.
    std::string label = "consequence";  ///< For a saved query.
  };
  /// A query, with what its `Grounding` found.
  struct Asked {
    std::vector<Premise> premises;
    std::unique_ptr<Question> question;
    bool wasCut = false;
    Support indices = 0;
  };

  [[nodiscard]] Case caseOf(std::size_t link, Int offset, bool isStep);
  std::vector<Premise> premisesOf(const Case& taken);
  Asked ask(const Case& taken, Node question, Int depth);
  /// The first depth of `Grounding`, from `least` to `most`, at which the case follows.
  std::optional<Asked> settle(const Case& taken, Int least, Int most);
  Int firstValueOf(std::size_t link);
  std::optional<engines::Proof> directly(Int least, Int most);
  std::optional<engines::Proof> byInduction(std::size_t link, Int k, Int least, Int most);
  engines::Proof proofOf(std::span<const Case> cases, std::span<Asked> answers);

  const engines::Request& request_;
  std::vector<engines::Lemma> lemmas_;
  language::Spine spine_;
  Abstraction a_;
  Scope scope_;
  std::vector<Premise> lemmaPremises_;
  Stop searchStop_;  ///< The search ends there, which leaves time to show a failed step.
  bool hasAllHypotheses_ = true;  ///< Or else one could not be expressed, and was left out.
  // What has become of the inductions so far. Each is known by the link of its variable.
  std::set<std::optional<std::size_t>> withManyFacts_;  ///< Has `nullopt` for the direct proof.
  std::set<std::size_t> withUnprovedBase_;
  std::map<std::size_t, Int> failedSteps_;  ///< The greatest k whose step could not be proved.
};

}  // namespace advocate::smt
