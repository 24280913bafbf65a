// Counterexamples with a sequence that ends in a cycle, as the path of a king who must move does.
#pragma once

#include "checker/engines/request.hpp"

namespace advocate::engines {

/// The function on `Nat` with these first values, of which the last `period` repeat for ever.
Value periodicSequence(const std::vector<Value>& first, Int period);

/// As `refutes`, where the variable at this place has such a value. It throws what `attempt`
/// catches, and says no after so many of the interpreter's steps.
bool refutesWithCycle(const Claim& claim, const Assignment& values, std::size_t sequence, Int steps,
                      const Stop& stop);

}  // namespace advocate::engines
