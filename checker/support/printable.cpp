#include "checker/support/printable.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace advocate {
namespace {

bool isControl(std::uint32_t code) {
  const bool reordersOrBreaks =
      (0x2028 <= code && code <= 0x202E) || (0x2066 <= code && code <= 0x2069);
  return code < 0x20 || (0x7F <= code && code <= 0x9F) || reordersOrBreaks || code == 0xFFFE ||
         code == 0xFFFF;
}

}  // namespace

std::optional<Character> firstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return Character{lead, 1};
  if (length == 1 || length > 4 || length > text.size()) return std::nullopt;
  std::uint32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) return std::nullopt;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<std::uint32_t, 3> least{0x80, 0x800, 0x10000};
  const bool surrogate = 0xD800 <= code && code <= 0xDFFF;
  if (code < least[length - 2] || surrogate || code > 0x10FFFF) return std::nullopt;
  return Character{code, length};
}

std::size_t printablePrefix(std::string_view text) {
  const char* const end = text.data() + text.size();
  const char* at = text.data();
  while (at != end) {
    if ((' ' <= *at && *at <= '~') || *at == '\n' || *at == '\t') {
      ++at;
      continue;
    }
    const std::optional<Character> next = firstCharacter({at, end});
    if (!next || isControl(next->code)) break;
    at += next->length;
  }
  return static_cast<std::size_t>(at - text.data());
}

std::string printableLines(std::string_view text) {
  std::string shown;
  for (;;) {
    const std::size_t plain = printablePrefix(text);
    shown += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return shown;
    const std::optional<Character> next = firstCharacter(text);
    shown += next ? fmt::format("\\u{:04x}", next->code) : "\uFFFD";
    text.remove_prefix(next ? next->length : 1);
  }
}

std::string printable(std::string_view text) {
  std::string line;
  for (const char byte : printableLines(text)) {
    if (byte == '\n' || byte == '\t') {
      line += byte == '\n' ? "\\u000a" : "\\u0009";
    } else {
      line += byte;
    }
  }
  return line;
}

}  // namespace advocate
