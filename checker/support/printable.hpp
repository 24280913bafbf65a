// Making users' text safe to show. What a terminal would obey, or XML would refuse, is written as
// `\u001b`, which means the same inside a JSON string. A byte that is not UTF-8 becomes U+FFFD.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace advocate {

struct Character {
  std::uint32_t code;
  std::size_t length;
};

/// Nothing, if the text does not begin with UTF-8. It must not be empty.
std::optional<Character> firstCharacter(std::string_view text);

/// For a name, a title or a path: line breaks and tabs are spelled out too.
std::string printable(std::string_view text);

/// For a whole text: line breaks and tabs stay.
std::string printableLines(std::string_view text);

/// The length of the longest start of `text` that `printableLines` leaves as it is.
std::size_t printablePrefix(std::string_view text);

}  // namespace advocate
