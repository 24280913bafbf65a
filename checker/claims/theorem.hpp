// A theorem as it was read from a Lean file.
#pragma once

#include <string>
#include <variant>

#include "checker/claims/term.hpp"

namespace advocate::claims {

struct Theorem {
  std::string name;       ///< As declared, such as `lemma5`; `example` for an example.
  std::string fullName;   ///< With its namespaces.
  std::string docstring;  ///< The text of its `/-- … -/`, if any.
  Place place;            ///< Of its keyword.
  int firstLine = 0;      ///< Its docstring, attributes and proof lie within these lines.
  int lastLine = 0;
  /// The closed statement, with binders and hypotheses as `∀` and `→`, or why it cannot be read.
  std::variant<TermPtr, Unsupported> statement;
};

}  // namespace advocate::claims
