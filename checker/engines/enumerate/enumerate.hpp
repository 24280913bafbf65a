// The `enumerate` engine: it runs a claim on all small values, and then on large random ones. It
// takes any claim that `peel` makes, and shares nothing with the circuits.
#pragma once

#include "checker/engines/request.hpp"
#include "checker/language/diagnosis.hpp"

namespace advocate::engines {

inline constexpr std::string_view enumerateName = "enumerate";

/// Every way to fail is a verdict.
Finding enumerate(const Claim& claim, const Request& request, const Stop& stop);

/// A counterexample that a few milliseconds find. Throws what `attempt` catches.
std::optional<Example> findQuickly(const Claim& claim, const Rules& rules, Int longest,
                                   const Stop& stop);

/// Whether the values meet the hypotheses and make the conclusion false.
bool refutes(const Claim& claim, const Rules& rules, const Assignment& values, const Stop& stop);

/// The clauses that make the conclusion false on these values.
std::vector<language::Clause> diagnoseByRunning(const Claim& claim, const Rules& rules,
                                                const Assignment& values, const Stop& stop);

/// The value of a closed general term. Throws `Unsupported`, `TooManyParts`, `Overflow` and
/// `Stopped`.
Value interpret(const TermPtr& term, const Stop& stop, const Rules& rules = {});

// periodic.cpp

/// The function on `Nat` with these first values, of which the last `period` repeat for ever.
Value periodicSequence(const std::vector<Value>& first, Int period);

/// As `refutes`, where the variable at this place has such a value. It throws what `attempt`
/// catches, and says no after so many of the interpreter's steps.
bool refutesWithCycle(const Claim& claim, const Assignment& values, std::size_t sequence, Int steps,
                      const Stop& stop);

}  // namespace advocate::engines
