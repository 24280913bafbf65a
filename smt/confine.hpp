// Finite ranges for variables that are unbounded in the claim, where no goal can be true outside
// them. Z3 then needs no arithmetic for those variables.
#pragma once

#include <map>

#include "checker/engines/engine.hpp"

namespace advocate::smt {

std::map<claims::Node, claims::Interval> confinedVariables(const engines::Query& query);

}  // namespace advocate::smt
