// Finite ranges for variables that are unbounded in the claim, where no goal can be true outside
// them. Z3 then needs no arithmetic for those variables.
#pragma once

#include <map>

#include "checker/circuit/circuit.hpp"
#include "checker/support/stop.hpp"

namespace advocate::smt {

std::map<claims::Node, claims::Interval> confinedVariables(const claims::Circuit& circuit,
                                                           std::span<const claims::Node> goals,
                                                           const Stop& stop);

}  // namespace advocate::smt
