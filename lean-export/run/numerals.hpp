// Lean's JSON has integers of any size, which nlohmann::json would round. On our side, a long one
// is an object whose only field has its digits.
#pragma once

#include <string>
#include <string_view>

namespace advocate::lean {

inline constexpr const char* digitsKey = "digits";

/// Lean's JSON text, with an object for each field's integer that does not fit in 64 bits.
std::string withNumeralsWrapped(std::string_view json);
/// The reverse, for text without spaces.
std::string withNumeralsBare(std::string json);

}  // namespace advocate::lean
