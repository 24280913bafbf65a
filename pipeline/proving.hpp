// What `--prove` does beyond Z3's own proof of a claim: Lean's search, reductions to the lemmas
// that are still open, and the files of both.
#pragma once

#include <future>

#include "lean-export/certify/search/searcher.hpp"
#include "lean-export/read/readers.hpp"
#include "pipeline/certifier.hpp"

namespace advocate::pipeline {

class Proving {
 public:
  struct Options {
    std::string workspace;
    bool maySearch = true;
    bool wantsFiles = false;
  };
  /// The readers and the certifier must outlive it.
  Proving(lean::Readers& readers, Certifier& certifier, Options options);

  /// One claim, and what the pipeline lends for it.
  struct Claim {
    const language::Theorem& theorem;
    const engines::Request& request;
    /// Z3's proof of it, with these lemmas beside the proved ones.
    std::function<std::optional<engines::Proof>(std::span<const engines::Lemma>)> prove;
    /// The usual bounded check of another theorem.
    std::function<engines::Finding(const language::Theorem&)> check;
    /// The limits for one search, or for the check of one proof.
    std::function<Stop()> afresh;
  };

  /// Sets Lean to work on it, unless it is at work already, and returns at once.
  void begin(const Claim& claim);

  /// Ends any such work, which must not outlive its claim.
  void cancel();

  /// Adds to what the stages have found. Returns whether later proofs may take the claim as proved.
  bool conclude(const Claim& claim, Checked& checked);

  /// The open lemmas from which some claim follows, and which follow from no others.
  [[nodiscard]] std::vector<const language::Theorem*> foundations() const;

 private:
  /// A proof, and its file if Lean has been asked.
  struct Argument {
    engines::Proof proof;
    lean::Attempt attempt;
    std::optional<LeanFile> file;
  };

  std::vector<lean::Entry*> inSightOf(const language::Theorem& theorem);
  [[nodiscard]] bool maySearch(const Claim& claim) const;
  std::optional<Argument> searched(const lean::Searcher::Task& task, const Stop& stop);
  std::optional<Argument> awaited(const Claim& claim);

  bool standUp(const Claim& claim, const std::vector<const lean::Entry*>& lemmas);
  std::optional<engines::Proof> reductionByZ3(const Claim& claim);
  Argument inLean(const Claim& claim, const engines::Proof& proof,
                  const std::function<std::vector<lean::Attempt>()>& attempts);
  void keep(const Claim& claim, Argument argument, Checked& checked);

  lean::Readers& readers_;
  Certifier& certifier_;
  Options options_;
  lean::ProofBook book_;
  lean::Searcher searcher_;
  std::map<std::string, std::vector<lean::Entry*>> entries_;  ///< By file.
  std::atomic<bool> isCancelled_ = false;
  std::function<bool()> isWanted_ = [this] { return !isCancelled_; };
  std::future<std::optional<Argument>> search_;
};

}  // namespace advocate::pipeline
