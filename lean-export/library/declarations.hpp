// The names that a Lean file declares, found without running Lean.
#pragma once

#include <string>
#include <vector>

#include "checker/reader/tokens.hpp"

namespace advocate::lean {

struct Declared {
  std::string keyword;  ///< Such as `def`.
  std::string name;     ///< With its namespaces.

  /// Whether it defines a value or a type, and so is no theorem, axiom or instance.
  [[nodiscard]] bool isDefinition() const;
};

std::vector<Declared> declarationsIn(const reader::TokenFile& file);

}  // namespace advocate::lean
