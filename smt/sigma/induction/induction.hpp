// `check --prove`: claims about σ_n for all n, s and k, from invariants that Z3 has checked first.
// docs/proofs.md has the argument.
#pragma once

#include <optional>
#include <string_view>

#include "checker/language/claim.hpp"
#include "checker/support/stop.hpp"
#include "smt/settings.hpp"
#include "smt/sigma/induction/summaries.hpp"

namespace advocate::smt {

/// How long Z3 may look for the proof of one claim, once the invariants are checked.
inline constexpr double proofSeconds = 10;

/// The name of the first obligation that is false of these invariants, if there is one. Throws
/// `Stopped` and `GaveUp`.
std::optional<std::string_view> failedObligation(const Invariants& invariants,
                                                 const Settings& settings, const Stop& stop);

class Induction {
 public:
  /// The invariants are read and checked when a claim first needs them.
  explicit Induction(std::string_view invariants = builtInInvariants()) : text_(invariants) {}

  /// Whether the claim was shown to be true with nothing bounded. No says nothing about the claim.
  /// It is also the answer where the hypotheses contradict the invariants, so that a bounded check
  /// can report the claim as vacuous.
  bool proves(const claims::Claim& claim, const Rules& rules, const Settings& settings,
              const Stop& stop);

 private:
  const Invariants* checkedInvariants(const Settings& settings, const Stop& stop);

  std::string text_;
  bool checked_ = false;
  std::optional<Invariants> sound_;
};

}  // namespace advocate::smt
