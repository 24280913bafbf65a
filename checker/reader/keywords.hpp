// The words that Lean reserves.
#pragma once

#include <string_view>

namespace advocate::reader {

bool isKeyword(std::string_view word);

/// The words that begin a command, and those that may stand before them.
bool isCommandWord(std::string_view word);
bool isModifierWord(std::string_view word);

/// Whether `word` is among the words of a list, each of which has a space on either side.
bool listed(std::string_view list, std::string_view word);

}  // namespace advocate::reader
