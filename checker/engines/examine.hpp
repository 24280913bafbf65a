// From a theorem to all that is reported of it: its finding, the reasons behind an example, and
// what becomes of it without each hypothesis.
#pragma once

#include "checker/engines/game.hpp"
#include "checker/language/diagnosis.hpp"
#include "checker/language/theorem.hpp"

namespace advocate::engines {

struct Explained {
  Finding finding;
  std::vector<Clause> clauses;  ///< None if there is no example, or was no time for them.
  Illustration illustration;
};

/// The finding on a claim without one of its hypotheses.
struct Probe {
  std::string hypothesis;
  Explained without;
};

struct Examination {
  Claim claim;  ///< Empty if the statement is unsupported.
  Explained result;
  std::vector<Probe> probes;
  double seconds = 0;
  bool isPeeled = false;  ///< The claim is the normal form for `enumerate`.
};

struct Examiner {
  Rules rules;
  std::function<Stop()> start;  ///< Gives the claim, and each probe, limits of its own.
  /// `without` counts the dropped hypothesis from 1, and is 0 for the claim itself.
  std::function<Finding(const Claim&, const Stop&, std::size_t without)> decide;
  bool probes = false;
  /// With these two, `enumerate` takes what the circuits cannot, and gives a second opinion on
  /// them.
  const Request* request = nullptr;
  std::function<Finding(const Claim&, const Request&, const Stop&)> decideAgain;

  /// Under `--prove`, these get each statement first, and each theorem that is proved.
  std::function<ProofAttempt(const TermPtr&, const Stop&, std::size_t without)> prove;
  std::function<void(const Theorem&)> learn;
  /// A finding that needs no engine, because Lean has accepted a proof.
  std::function<std::optional<Finding>(const Theorem&, const Stop&)> cite;
  /// A counterexample among games that are too long for `enumerate` to come by.
  std::optional<Example> (*tryLongGames)(const Claim&, const Stop&) = nullptr;

  [[nodiscard]] Examination examine(const Theorem& theorem) const;
  [[nodiscard]] Explained explain(const Claim& claim, Finding finding, const Stop& stop) const;
  /// The finding, and the normal form that it is about.
  Finding settle(const Theorem& theorem, Claim& claim, const Stop& stop) const;
  [[nodiscard]] ProofAttempt tryToProve(const TermPtr& statement, const Stop& stop,
                                        std::size_t without) const;
  Finding confirm(const Theorem& theorem, const Proof& proof, Examination& made,
                  const Stop& stop) const;
  void probe(const Theorem& theorem, Examination& made) const;
  [[nodiscard]] std::string neverMet(const Claim& claim, const Finding& finding,
                                     const Stop& stop) const;
};

}  // namespace advocate::engines
