// Proofs and disproofs in Lean for the verdicts of one run.
#pragma once

#include "lean-export/certify/kernel.hpp"
#include "lean-export/certify/proof/proof_book.hpp"
#include "pipeline/checked.hpp"

namespace advocate::pipeline {

inline constexpr const char* noneAccepted = "Lean did not accept the proofs that were tried";

class Certifier {
 public:
  /// Lean checks the disproof of what it has not read only with `checksAll` or a workspace.
  Certifier(const Rules& rules, std::string workspace, bool checksAll = false)
      : isWhatIf_(rules != Rules()),
        checksAll_(checksAll || !workspace.empty()),
        kernel_(std::move(workspace)) {}

  /// By the first of these that Lean accepts, which is then moved to the front. It has a text only
  /// if there is one.
  LeanFile proofOf(const language::Theorem& theorem, std::span<lean::Attempt> attempts,
                   const Stop& stop);

  /// Of a refuted theorem. It has a text even if Lean does not accept the proof, unless that states
  /// something else.
  LeanFile disproofOf(const Checked& checked, const Stop& stop);

 private:
  bool isWhatIf_;
  bool checksAll_;
  lean::Kernel kernel_;
};

}  // namespace advocate::pipeline
