// The scope: limits on the outermost variables, which make their values finitely many.
#pragma once

#include <array>

#include "checker/language/value.hpp"

namespace advocate::interpreter {

/// The ways in which an outermost variable's values are limited.
enum class Dimension {
  size,    ///< The greatest `Nat` in it.
  span,    ///< How many integers it is made of, in the order 0, 1, -1, 2, -2, ….
  length,  ///< Of its lists, and the depth of other recursive data.
};
inline constexpr std::array allDimensions{Dimension::size, Dimension::span, Dimension::length};

template <class Thing>
struct ByDimension {
  Thing size{};
  Thing span{};
  Thing length{};

  static auto member(Dimension dimension) {
    constexpr std::array all{&ByDimension::size, &ByDimension::span, &ByDimension::length};
    return all[static_cast<std::size_t>(dimension)];
  }
  Thing& operator[](Dimension dimension) { return this->*member(dimension); }
  const Thing& operator[](Dimension dimension) const { return this->*member(dimension); }
  friend bool operator==(const ByDimension&, const ByDimension&) = default;
};

using Extent = ByDimension<Int>;
/// Which of the limits have left something out.
using Cuts = ByDimension<bool>;

inline Int leastInteger(Int span) { return -((span - 1) / 2); }
inline Int greatestInteger(Int span) { return span / 2; }

inline void addCuts(const Cuts& more, Cuts& cuts) {
  for (const Dimension dimension : allDimensions) cuts[dimension] |= more[dimension];
}

/// Variables that are finsets, each with a superset of all its values that meet the hypotheses.
using Confinements = std::vector<std::pair<language::VariablePtr, language::Value>>;

/// Each has an entry for each variable, but there are no extents where all the values are given.
struct Scope {
  std::vector<language::VariablePtr> variables;
  std::vector<Extent> extents;
  std::vector<Cuts> cuts;
};

}  // namespace advocate::interpreter
