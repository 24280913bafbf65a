#include "traces/read/scan.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>
#include <utility>

namespace advocate {
namespace {

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool onlyDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

void TraceText::fail(std::size_t offset, const std::string& cause) const {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto column = std::ssize(line) - std::ranges::count_if(line, continuesCharacter) + 1;
  const auto row = std::ranges::count(before, '\n') + 1;
  throw InputError({name, static_cast<int>(row), static_cast<int>(column)}, cause);
}

std::size_t TraceText::skipBlanks(std::size_t offset) const {
  using Brackets = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Brackets, 6> blanks{
      {{"//", "\n"}, {"--", "\n"}, {"/*", "*/"}, {"/-", "-/"}, {"\u00A0", ""}, {"\uFEFF", ""}}};
  while (true) {
    offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size());
    const auto* blank = std::ranges::find_if(
        blanks, [&](const Brackets& each) { return text.substr(offset).starts_with(each.first); });
    if (blank == blanks.end()) return offset;
    const std::size_t end = text.find(blank->second, offset + blank->first.size());
    if (end == std::string_view::npos && blank->second != "\n") {
      fail(offset, "this comment is never closed");
    }
    offset = end == std::string_view::npos ? text.size() : end + blank->second.size();
  }
}

// Works on the digits, since a `double` would take 9007199254740993.5 for a whole number.
Int wholeNumber(std::string_view numeral) {
  const auto refusal = [&](const char* why) {
    return std::invalid_argument(excerpt(numeral) + why);
  };
  const auto signless = [](std::string_view text) {
    return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  };
  const std::size_t e = numeral.find_first_of("eE");
  const std::string_view power = e == std::string_view::npos ? "0" : numeral.substr(e + 1);
  std::string digits(signless(numeral.substr(0, e)));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  if (!onlyDigits(digits) || !onlyDigits(signless(power))) throw refusal(" is not a number");

  int shift = 2'000'000'000;  // Kept where the exponent is longer still.
  const std::string_view exponent = signless(power);
  std::from_chars(exponent.data(), exponent.data() + exponent.size(), shift);
  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos) return 0;
  digits = digits.substr(first, digits.find_last_not_of('0') + 1 - first);
  const Int length =
      static_cast<Int>(point) - static_cast<Int>(first) + (power.starts_with('-') ? -shift : shift);
  if (length < std::ssize(digits)) throw refusal(" is not a whole number");

  digits.resize(static_cast<std::size_t>(std::min<Int>(length, 20)), '0');
  if (numeral.starts_with('-')) digits.insert(digits.begin(), '-');
  Int value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) {
    throw refusal(" does not fit in 64 bits");
  }
  return value;
}

std::string excerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
  std::string shown = "`";
  for (const char byte : text.substr(0, length)) {
    shown += static_cast<unsigned char>(byte) < ' ' ? '?' : byte;
  }
  return shown + (length < text.size() ? "…`" : "`");
}

}  // namespace advocate
