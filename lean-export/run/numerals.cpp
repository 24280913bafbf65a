#include "lean-export/run/numerals.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdint>

namespace advocate::lean {

std::string withNumeralsWrapped(std::string_view json) {
  std::string wrapped;
  std::size_t copied = 0;
  bool isInString = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    if (json[i] == '"') isInString = !isInString;
    if (isInString && json[i] == '\\') ++i;
    if (isInString || json[i] != ':') continue;
    std::int64_t number = 0;
    const std::size_t start = std::min(json.find_first_not_of(" \n", i + 1), json.size());
    const auto [end, error] =
        std::from_chars(json.data() + start, json.data() + json.size(), number);
    if (error != std::errc::result_out_of_range) continue;
    const std::string_view digits(json.data() + start, end);
    wrapped +=
        fmt::format(R"({}{{"{}":"{}"}})", json.substr(copied, start - copied), digitsKey, digits);
    copied = start + digits.size();
  }
  return wrapped.append(json.substr(copied));
}

std::string withNumeralsBare(std::string json) {
  const std::string opening = fmt::format(R"({{"{}":")", digitsKey);
  for (std::size_t at = 0; (at = json.find(opening, at)) != std::string::npos;) {
    json.erase(at, opening.size());
    json.erase(json.find('"', at), 2);
  }
  return json;
}

}  // namespace advocate::lean
