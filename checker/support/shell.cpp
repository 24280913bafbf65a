#include "checker/support/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "checker/support/printable.hpp"

namespace advocate {

std::string quotedForShell(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-./:=+,").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, plain)) return word;
  if (printable(word) == word) {
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return text + "'";
  }
  std::string text = "$'";
  for (const char c : word) {
    const auto byte = static_cast<unsigned char>(c);
    text += plain(byte) ? std::string(1, c) : fmt::format("\\{:03o}", byte);
  }
  return text + "'";
}

std::string asArgument(const std::string& path) {
  return path.find_first_of("-+[<") == 0 ? "./" + path : path;
}

}  // namespace advocate
