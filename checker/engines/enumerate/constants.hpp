// What the closed parts of a claim tell about the values that are worth trying.
#pragma once

#include "checker/engines/enumerate/judge.hpp"

namespace advocate::engines {

/// The numerals and closed numeric terms in it and its helpers, and half of each large power of 2,
/// where a machine word changes sign.
std::vector<Value> numbersNamedBy(const CompiledClaim& compiled, const Stop& stop);

/// Fills in `confinements`, from the hypotheses `∀ v ∈ s, p v` in which `p` is closed and finite.
void findConfinements(CompiledClaim& compiled, const Stop& stop);

}  // namespace advocate::engines
