// `check --prove`: claims about σ_n for all n, s and k, from invariants that Z3 has checked first.
// invariants.lean has them, and the summary of a run that they are about.
#pragma once

#include <optional>
#include <string_view>

#include "smt/sigma/induction/summaries.hpp"

namespace advocate::smt {

/// Names the obligations. Throws `Stopped`, and `GaveUp` with the name of the first that is false
/// of these invariants.
engines::Proof checkObligations(const Invariants& invariants, const std::string& savePrefix,
                                const Stop& stop);

class Induction {
 public:
  /// The invariants are read and checked when a claim first needs them.
  explicit Induction(std::string_view invariants = builtInInvariants()) : text_(invariants) {}

  /// It proves the claim or declines. It also declines where the hypotheses contradict the
  /// invariants, so that a bounded check can report the claim as vacuous.
  std::optional<engines::Finding> decide(const Claim& claim, const engines::Request& request,
                                         const Stop& stop);

 private:
  std::string text_;
  Invariants invariants_;
  std::optional<engines::Proof> proof_;  ///< Once the invariants are checked.
};

}  // namespace advocate::smt
