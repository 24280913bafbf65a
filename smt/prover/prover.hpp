// `check --prove` for statements about the wall game and about the user's own recursive helpers.
// docs/prove.md says what it can prove.
#pragma once

#include "checker/engines/request.hpp"
#include "checker/games/wall/names.hpp"
#include "checker/language/theorem.hpp"
#include "smt/prover/relevance.hpp"

namespace advocate::smt {

/// The theorems of a text such as `wall::rulesText`. Throws `InputError` or `Unsupported`.
std::vector<engines::Lemma> readLemmas(std::string_view text, engines::Lemma::Source source);

/// The rules that hold under these `--rule`s, and are taken as given.
std::vector<engines::Lemma> rulesOfPlay(const Rules& rules);

inline bool hasLemma(std::span<const engines::Lemma> lemmas, engines::Lemma::Source source) {
  return std::ranges::count(lemmas, source, &engines::Lemma::source) > 0;
}

/// It remembers which invariants are sound, so all its requests must have the same `Rules`.
class Prover {
 public:
  explicit Prover(std::string_view invariants = wall::invariantsText())
      : invariantsText_(invariants) {}

  /// The `given` lemmas are taken to be true, and come in the order in which they were stated.
  /// Throws only if a query cannot be saved.
  engines::ProofAttempt prove(const language::TermPtr& statement, const engines::Request& request,
                              const Stop& stop, std::span<const engines::Lemma> given = {});

  /// Whether Z3 proves this invariant from the rules and from sound invariants before it. Throws
  /// what `engines::attempt` catches.
  bool isSound(const std::string& invariant, const engines::Request& request, const Stop& stop);

 private:
  /// The rules, and then the invariants.
  const std::vector<engines::Lemma>& lemmasOfPlay(const Rules& rules);
  engines::ProofAttempt argue(const language::TermPtr& statement,
                              std::vector<engines::Lemma> lemmas, const engines::Request& request,
                              const Stop& stop, bool mayInfer = false);
  std::optional<engines::Proof> byInvariant(const language::TermPtr& statement,
                                            std::vector<engines::Lemma> lemmas,
                                            const engines::Request& request, const Stop& stop);

  Relevance relevance_;
  std::string invariantsText_;
  std::vector<engines::Lemma> lemmasOfPlay_;
  std::map<std::string, bool> isSound_;
};

// argument.cpp
using Inferring = std::function<std::optional<engines::Proof>()>;
/// Each lemma is taken to be true. If there is a way to `infer` an invariant, that is tried once
/// the cheap inductions have failed, and a failed step is sought last. Throws what
/// `engines::attempt` catches.
engines::ProofAttempt seekProof(const language::TermPtr& statement,
                                const std::vector<engines::Lemma>& lemmas,
                                const engines::Request& request, const Stop& stop,
                                const Inferring& infer = {});

}  // namespace advocate::smt
