// The finite range that an inner quantifier's own conditions give its variable.
#pragma once

#include <vector>

#include "checker/language/term.hpp"

namespace advocate::language {

/// `term + offset`, or `-term + offset`.
struct Limit {
  TermPtr term;
  Int offset = 0;
  bool negated = false;
};

/// Outside its range, the body of a ∀ is true and that of an ∃ is false. No term here mentions a
/// variable that is bound inside the quantifier, and only the guards mention its own.
struct Range {
  std::vector<Limit> lower;  ///< For a `Nat`, 0 is one of these.
  std::vector<Limit> upper;
  TermPtr list;                 ///< From `x ∈ list`.
  std::vector<TermPtr> guards;  ///< The conditions that gave the limits, or name a list.

  [[nodiscard]] bool isInterval() const { return !lower.empty() && !upper.empty(); }
};

Range rangeOf(const Term& quantifier);

}  // namespace advocate::language
