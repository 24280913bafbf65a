// Going through a claim's values: every region within one scope, or large random ones.
#pragma once

#include "checker/engines/enumerate/judge.hpp"

namespace advocate::engines {

struct Survey {
  Int instances = 0;
  Int met = 0;
  std::optional<Doubt> open;     ///< Of the first instance that may or may not meet the hypotheses.
  std::optional<Doubt> unknown;  ///< Of the first that may or may not be a counterexample.
  std::optional<std::size_t> unmet;   ///< The last hypothesis at which an instance failed.
  std::optional<Assignment> example;  ///< The rest of the scope is then not surveyed.
  std::vector<Cuts> cuts;
  Int steps = 0;
};

/// Nothing, if it would take more steps than these. The result does not depend on `effort.jobs`.
std::optional<Survey> survey(const CompiledClaim& compiled, const Extents& scope, Int steps,
                             const Effort& effort, const Stop& stop);

struct Estimate {
  double steps = 0;
  double regions = 0;
  bool hasUnknown = false;
  Int spent = 0;  ///< On the estimate itself.
};

/// Knuth's estimate of a survey: the mean over a few random regions, each divided by its chance.
Estimate estimate(const CompiledClaim& compiled, const Extents& scope, Int steps, const Stop& stop);

// constants.cpp

/// The numerals and closed numeric terms in it and its helpers, and half of each large power of 2,
/// where a machine word changes sign.
std::vector<Value> numbersNamedBy(const CompiledClaim& compiled, const Stop& stop);

/// Fills in `confinements`, from the hypotheses `∀ v ∈ s, p v` in which `p` is closed and finite.
void findConfinements(CompiledClaim& compiled, const Stop& stop);

/// For each finset variable: the members that a hypothesis lists for it, or for another of its
/// type.
std::vector<std::optional<Value>> listedMembers(const CompiledClaim& compiled, const Stop& stop);

// sampling.cpp

/// Values that fail a hypothesis are taken back a little way and tried again, so they come out in
/// whatever shape the hypotheses ask for, such as long journeys. Finsets of numbers or of tuples of
/// them are blobs, boxes or scattered. No list is longer, and no `Nat` greater, than `longest`.
std::optional<Assignment> sample(const CompiledClaim& compiled, Int steps, Int longest,
                                 std::uint64_t seed, const Stop& stop);

struct Sighting {
  std::optional<Assignment> example;
  std::optional<Doubt> lost;  ///< Why a counterexample that there is could not be given.
  Int met = 0;  ///< With `countsMet`, how many different values were shown to meet the hypotheses.
};

/// Random values made of the numbers that the claim names or compares, and of their neighbours.
Sighting sampleNamed(const CompiledClaim& compiled, Int steps, bool countsMet, std::uint64_t seed,
                     const Stop& stop);

/// A counterexample with fewer parts and smaller numbers, as far as the steps and the time allow.
Assignment simplified(const CompiledClaim& compiled, Assignment example, Int steps,
                      const Stop& stop);

}  // namespace advocate::engines
