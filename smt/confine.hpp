// Finite ranges for variables that are unbounded in the claim, where no goal can be true outside
// them. Z3 then needs no arithmetic for those variables.
#pragma once

#include <map>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

std::map<Node, Interval> confinedVariables(const Circuit& circuit, std::span<const Node> goals,
                                           const Stop& stop);

}  // namespace advocate::smt
