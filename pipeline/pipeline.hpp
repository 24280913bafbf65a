// From theorems to all that is reported of them. Every command that gives a verdict comes here.
#pragma once

#include "pipeline/checked.hpp"
#include "pipeline/inquiry.hpp"
#include "pipeline/proving.hpp"
#include "pipeline/selection.hpp"

namespace advocate::pipeline {

/// One run. A theorem that it has proved may serve in the proofs of later ones.
class Pipeline {
 public:
  /// Where the request saves queries, each theorem's stem is added to its prefix. With a referee,
  /// our Lean proofs of the paper may settle a theorem, and with `proving`, Lean and the open
  /// lemmas have a part in its proof. Both must outlive it.
  Pipeline(engines::Request request, const Stop& stop, lean::PaperReferee* referee = nullptr,
           Proving* proving = nullptr);

  /// Checks each theorem, has Lean confirm what needs that, and finishes them in their order.
  void checkAll(std::span<const Selected> theorems, lean::Readers& readers,
                const std::function<void(const Selected&, Checked&)>& finish);

  /// One theorem, whose example Lean has yet to confirm. The prover gets `forProver` if that is
  /// given, and nothing if it is null.
  Checked check(const language::Theorem& theorem, const std::string& stem = "",
                const std::optional<language::TermPtr>& forProver = std::nullopt);

  /// The theorem's verdict if no trace can give it one.
  std::optional<Checked> refusalOnTraces(const language::Theorem& theorem,
                                         language::Prepared& prepared);
  /// The theorem on this one game, under its rules.
  Checked checkOnTrace(const language::Theorem& theorem, language::Prepared& prepared,
                       const Trace& trace);

  /// The limits for one piece of work: each claim, probe, proof or disproof has all of `--timeout`.
  Stop start();

  [[nodiscard]] const engines::Request& request() const { return request_; }

 private:
  Checked checkAndProve(const language::Theorem& theorem, const engines::Request& request,
                        const std::optional<language::TermPtr>& forProver);
  Checked tryEach(const language::Theorem& theorem, const engines::Request& request,
                  const std::optional<language::TermPtr>& forProver, const Stop& stop,
                  const std::function<void()>& handToLean = {});
  engines::Examination examine(const language::Theorem& theorem, const engines::Request& request,
                               const std::optional<language::TermPtr>& forProver, const Stop& stop,
                               const std::function<void()>& handToLean = {});
  std::vector<engines::Probe> probe(const language::Term& statement, const language::Claim& claim,
                                    const engines::Request& request);

  engines::Request request_;
  Stop stop_;
  lean::PaperReferee* referee_;
  Proving* proving_;
  Engines all_;
  std::vector<engines::Lemma> lemmas_;  ///< Those that are proved.
};

/// Throws `std::runtime_error` unless these values, which an engine is said to have found, refute
/// the claim. Gives the rounds that they need, unless the claim is in the form for running.
std::optional<Int> replayExample(const language::Claim& claim, const Rules& rules,
                                 const language::Assignment& values, const Stop& stop);

}  // namespace advocate::pipeline
