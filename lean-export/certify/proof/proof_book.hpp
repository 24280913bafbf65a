// What a run knows of each theorem, and the Lean proofs of them, which may build on each other.
#pragma once

#include <deque>

#include "checker/engines/examination.hpp"
#include "lean-export/certify/kernel.hpp"
#include "lean-export/certify/theorem_file.hpp"

namespace advocate::lean {

struct Entry;

inline constexpr double secondsToGrind = 40;

/// Tactics for a theorem. Only Lean can tell whether they are a proof.
struct Attempt {
  Script script;
  std::vector<const Entry*> uses;     ///< The user's theorems that they name.
  double seconds = secondsToCompile;  ///< After so long, Lean is unlikely to accept them.
  bool needsLeansText = false;        ///< They need all that the theorem's file imports.

  /// The first of those that has no proof in Lean here, which makes this a reduction.
  [[nodiscard]] const Entry* firstAssumed() const;
};

struct Entry {
  /// A theorem that is refuted, or that some values seem to refute, is `barred` from all proofs.
  enum class Standing { unchecked, open, proved, barred };

  language::Theorem theorem;
  std::string label;   ///< A name that no other has.
  std::string module;  ///< The name by which its file is imported, if it is.
  Standing standing = Standing::unchecked;
  std::optional<Attempt> proof;  ///< Lean has accepted it, and it is no reduction.
  bool followsFromOthers = false;
  bool isRestedOn = false;  ///< Some claim follows from it.

  /// What a proof calls it: a theorem that its file repeats or imports, or else a hypothesis.
  [[nodiscard]] std::string reference() const;
};

class ProofBook {
 public:
  /// A theorem has the same entry however often it is read.
  Entry& entryOf(const language::Theorem& theorem);
  /// Of a lemma of the user's.
  Entry& entryOf(const engines::Lemma& lemma) { return *byStatement_.at(lemma.statement); }

  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

  /// The ways to prove a theorem whose verdict is `proved` under the default rules, the likeliest
  /// first. Throws `language::Unsupported` if there is none.
  [[nodiscard]] std::vector<Attempt> attemptsAt(const language::Theorem& theorem,
                                                const engines::Examination& examination);
  /// The way that Z3 went. Throws `language::Unsupported`.
  [[nodiscard]] Attempt following(const language::Theorem& theorem, const engines::Proof& proof);

 private:
  std::deque<Entry> entries_;
  std::map<std::tuple<std::string, int, int, std::string>, Entry*> byPlace_;
  std::map<language::TermPtr, Entry*> byStatement_;
  std::map<std::string, int> labels_;
  int computations_ = 0;
};

struct Solution {
  language::Theorem goal;  ///< As the text states it.
  std::string text;
  Kernel::Terms terms;
};

/// One file with `theorem solution`, and with the proofs that it uses. Throws what
/// `Kernel::asLeanReads` does.
Solution solutionOf(const language::Theorem& theorem, const Attempt& attempt, Kernel& kernel,
                    const Stop& stop);

}  // namespace advocate::lean
