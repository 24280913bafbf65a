// Proofs and disproofs in Lean for the verdicts of one run.
#pragma once

#include "lean-export/certify/kernel.hpp"
#include "lean-export/certify/proof/proof_book.hpp"
#include "pipeline/checked.hpp"

namespace advocate::pipeline {

class Certifier {
 public:
  /// Lean checks the disproof of what it has not read only with `checksAll` or a workspace.
  Certifier(const Rules& rules, std::string workspace, bool checksAll = false)
      : isWhatIf_(rules != Rules()),
        checksAll_(checksAll || !workspace.empty()),
        kernel_(std::move(workspace)) {}

  /// Of a proved theorem. It has a text only if Lean accepts that. Later proofs may use it, under
  /// its stem.
  LeanFile proofOf(const Checked& checked, const std::string& stem, const Stop& stop);

  /// Of a refuted theorem. It has a text even if Lean does not accept the proof, unless that states
  /// something else.
  LeanFile disproofOf(const Checked& checked, const Stop& stop);

 private:
  bool isWhatIf_;
  bool checksAll_;
  lean::Kernel kernel_;
  lean::ProofBook book_;
};

}  // namespace advocate::pipeline
