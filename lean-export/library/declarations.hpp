// What a Lean file declares, found by the built-in lexer and without running Lean.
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

/// A command of one of our own texts, in which each has its lines to itself.
struct Passage {
  std::string keyword;
  std::string subject;                ///< The word after that, such as the name of a theorem.
  std::string text;                   ///< With its docstring, and any `open … in` before it.
  std::vector<reader::Token> tokens;  ///< Those after the subject.
};

std::vector<Passage> passagesOf(std::string_view text);

}  // namespace advocate::lean
