// An integer that is only compared with bounded ones needs few values: those that the comparisons
// tell apart, and one on either side for all the rest.
#pragma once

#include <map>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

/// Small ranges for some variables. If any values make a goal true, some within these ranges do.
std::map<Node, Interval> windowsOf(const Circuit& circuit, std::span<const Node> goals);

}  // namespace advocate::smt
