// What must be true of the invariants before anything is proved from them.
#pragma once

#include <string_view>
#include <vector>

#include "smt/sigma/induction/summaries.hpp"

namespace advocate::smt {

struct Obligation {
  std::string_view name;
  Node violated;  ///< Must be false whatever its variables are.
};

/// Together they show, by induction on k, that for every length of stage one and every column path
/// the summary describes σ's first k deletions and meets the invariants.
std::vector<Obligation> obligationsOf(Circuit& circuit, const Invariants& invariants);

}  // namespace advocate::smt
