// Lean proofs of the theorems that a run has proved, each of which may build on those before it.
#pragma once

#include <deque>

#include "checker/engines/examination.hpp"
#include "lean-export/certify/theorem_file.hpp"

namespace advocate::lean {

class ProofBook {
 public:
  struct Attempt {
    Script script;
    std::vector<std::size_t> uses;  ///< Pages of the book.
  };

  /// The ways to prove a theorem whose verdict is `proved` under the default rules, the likeliest
  /// first. Only Lean can tell which is a proof. Throws `language::Unsupported` if there is none.
  [[nodiscard]] std::vector<Attempt> attemptsAt(const language::Theorem& theorem,
                                                const engines::Examination& examination) const;

  /// One file with `theorem solution`, and with the proofs of the theorems that it uses. Throws
  /// `language::Unsupported`.
  [[nodiscard]] std::string fileOf(const language::Theorem& theorem, const Attempt& attempt) const;

  /// For one that Lean has accepted. `stem` is a plain name that no other has.
  void add(const language::Theorem& theorem, const std::string& stem, Attempt attempt);

 private:
  struct Page {
    language::Theorem theorem;
    std::string name;
    Attempt attempt;
  };

  [[nodiscard]] Attempt following(const language::Theorem& theorem,
                                  const engines::Proof& proof) const;

  std::deque<Page> pages_;
};

}  // namespace advocate::lean
