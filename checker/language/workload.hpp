// The limits on working out a term, be it as a value or as a circuit.
#pragma once

#include <fmt/format.h>

#include "checker/language/term.hpp"

namespace advocate::language {

/// How deeply terms may nest as they are evaluated, recursion included.
inline constexpr int maxEvaluationDepth = 4'000;
/// The most values that an inner quantifier is unrolled over.
inline constexpr Int maxUnrolled = 100'000;
/// The most entries and components in all the values that are held at one time.
inline constexpr Int maxPartsHeld = 2'000'000;
/// Past so many parts, the calls that are remembered are forgotten.
inline constexpr Int maxPartsRemembered = 1'000'000;

/// A claim is past a limit on size at this bound, though it may be within it at a smaller one.
struct TooLarge : Unsupported {
  using Unsupported::Unsupported;
};

/// The statement is within the limits, and the values that it computes are not.
struct TooManyParts : TooLarge {
  explicit TooManyParts(const Place& where)
      : TooLarge(where, fmt::format("the lists that this builds are past the limit of {} parts",
                                    maxPartsHeld)) {}
  TooManyParts(const Place& where, const std::string& limit) : TooLarge(where, limit) {}
};

/// The entries and components of a value, at every depth.
template <class Tree>
Int countParts(const Tree& value) {
  Int count = std::ssize(value.parts);
  for (const Tree& part : value.parts) count += countParts(part);
  return count;
}

/// Those of a remembered call, with a few more for its place in the table.
template <class Tree>
Int countParts(const std::vector<Tree>& args, const Tree& result) {
  Int count = 4 + countParts(result);
  for (const Tree& arg : args) count += 1 + countParts(arg);
  return count;
}

}  // namespace advocate::language
