// One statement on its way through the stages, and what each stage does. stages.cpp has their
// order.
#pragma once

#include "checker/language/prepared.hpp"
#include "lean-export/certify/referee.hpp"
#include "pipeline/circuits.hpp"

namespace advocate::pipeline {

struct Inquiry {
  language::Prepared& prepared;
  const engines::Request& request;
  Engines& all;
  Stop stop;  ///< Ends all work on the statement, where a stage's turn ends only that stage.
  /// The statement as the prover gets it, and null to spare it that.
  language::TermPtr forProver = prepared.statement();
  /// Both, if a Lean proof of ours may settle it.
  lean::PaperReferee* referee = nullptr;
  const language::Theorem* theorem = nullptr;
  std::span<const engines::Lemma> lemmas;
  /// Sets Lean to look for a proof, while the stages go on.
  std::function<void()> handToLean;

  std::optional<engines::Finding> finding;  ///< The best so far,
  const language::Claim* claim = nullptr;   ///< and the form that it is about, if there is one.
  bool seemsFalse = false;
  std::optional<engines::FailedStep> step;
  std::optional<BoundedCheck> paused;  ///< The circuits, unless their short turn was enough.

  template <class Verdict>
  [[nodiscard]] bool is() const {
    return finding && finding->is<Verdict>();
  }
  [[nodiscard]] bool isSettled() const { return finding && finding->isSettled(); }
  [[nodiscard]] bool isAuto() const { return request.engine == "auto"; }
  /// Whether the circuits can take the statement, and it has rounds there.
  [[nodiscard]] bool isOfPlay() const;
  /// Whether they can take it, though only as a general one.
  [[nodiscard]] bool isGeneral() const;
  /// Whether a `holds` of `enumerate` may take the place of the finding.
  [[nodiscard]] bool mayRestOnSmallValues() const;

  // The stages.
  void citePaper(const Stop& turn);
  void lookBeforeProving(const Stop& turn);
  void prove(const Stop& turn);
  void proveOfSigma(const Stop& turn);
  void searchInLean(const Stop& /*turn*/) { handToLean(); }
  void startCircuits(const Stop& turn);
  void resumeCircuits(const Stop& turn);
  void tryCircuits(const Stop& turn);
  void playAtRandom(const Stop& turn);
  void askSecondOpinion(const Stop& turn);
  void findNeverMet(const Stop& turn);
  void enumerateBriefly(const Stop& turn);
  void enumerate(const Stop& turn);
  void tryEscapes(const Stop& turn);
};

/// Takes the inquiry through every stage that applies, which leaves it with a finding.
void runStages(Inquiry& inquiry);

/// Whether a few milliseconds of running find a counterexample with lists and plays no longer than
/// this.
bool isSoonRefuted(language::Prepared& prepared, const Rules& rules, const Stop& stop,
                   Int longest = 12);

}  // namespace advocate::pipeline
