// Numbers as linear combinations, by which the prover chooses the values to put into a quantifier.
// Nothing rests on these, since any value gives a true instance.
#pragma once

#include <map>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

/// Its functions throw `Overflow`.
struct Sum {
  std::map<Node, Int> terms;  ///< None has the factor 0.
  Int constant = 0;

  [[nodiscard]] Sum plus(const Sum& other, Int factor = 1) const;
  /// Rounded down, if the divisor divides every factor.
  [[nodiscard]] std::optional<Sum> over(Int divisor) const;
  /// Equal sums give one node.
  Node node(Circuit& circuit) const;
};

Sum sumOf(Circuit& circuit, Node node, int depth = 0);

/// Those that are products or quotients of two unknowns.
std::vector<Node> nonlinearAmong(const Circuit& circuit, std::vector<Node> nodes);

}  // namespace advocate::smt
