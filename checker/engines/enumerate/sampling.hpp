// Large random values, for counterexamples that no scope small enough to survey has.
#pragma once

#include "checker/engines/enumerate/judge.hpp"

namespace advocate::engines {

/// Values that fail a hypothesis are taken back a little way and tried again, so they come out in
/// whatever shape the hypotheses ask for, such as long journeys. Finsets of numbers or of tuples of
/// them are blobs, boxes or scattered. No list is longer, and no `Nat` greater, than `longest`.
std::optional<Assignment> sample(const CompiledClaim& compiled, Int steps, Int longest,
                                 std::uint64_t seed, const Stop& stop);

/// A counterexample with fewer parts and smaller numbers, as far as the steps and the time allow.
Assignment simplified(const CompiledClaim& compiled, Assignment example, Int steps,
                      const Stop& stop);

}  // namespace advocate::engines
