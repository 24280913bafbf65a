// What the readers of JSON and of pasted lists share: places in the text, and exact numbers.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "checker/rules/checked.hpp"
#include "checker/support/error.hpp"

namespace advocate {

struct TraceText {
  std::string name;
  std::string_view text;

  /// Throws `InputError` with the line and column of this byte.
  [[noreturn]] void fail(std::size_t offset, const std::string& cause) const;

  /// The first byte from `offset` on that is neither a space nor in a comment of JSON or Lean.
  [[nodiscard]] std::size_t skipBlanks(std::size_t offset) const;
};

/// The exact value of a decimal numeral such as `-3`, `3.0` or `3e2`.
/// Throws `std::invalid_argument` if it is not whole, or does not fit in 64 bits.
Int wholeNumber(std::string_view numeral);

/// A user's text in backquotes, short and printable enough for a message.
std::string excerpt(std::string_view text);

}  // namespace advocate
