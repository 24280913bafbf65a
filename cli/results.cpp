#include "cli/results.hpp"

#include <regex.h>

#include <fstream>
#include <nlohmann/json.hpp>

namespace advocate::cli {
namespace {

// By POSIX, since `std::regex` takes seconds to compile.
bool matches(const std::string& text, const char* pattern) {
  regex_t compiled;
  if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) throw std::bad_alloc();
  const bool found = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  return found;
}

// Whether the first JSON value has our `format`, or ITF's `#meta`. Nothing of it is kept in memory.
bool namesOurFormat(std::istream& stream) {
  using Event = nlohmann::json::parse_event_t;
  struct Decided {
    bool isOurs;
  };
  bool isFormat = false;
  const auto follow = [&](int depth, Event event, const nlohmann::json& value) {
    if (depth == 0) return event == Event::object_start;
    if (depth > 1) return false;
    if (event == Event::key && value == "#meta") throw Decided{true};
    if (event == Event::key) return isFormat = value == "format";
    if (isFormat && value.is_string())
      throw Decided{value.get<std::string>().starts_with("advocate-")};
    return false;
  };
  try {
    std::ignore = nlohmann::json::parse(stream, follow, false);
  } catch (const Decided& decided) {
    return decided.isOurs;
  }
  return false;
}

}  // namespace

bool isResult(const std::string& path) {
  std::ifstream stream(path, std::ios::binary);
  std::string start(std::size_t{1} << 16U, '\0');
  stream.read(start.data(), std::ssize(start));
  start.resize(static_cast<std::size_t>(stream.gcount()));
  if (start.starts_with("<!DOCTYPE html>"))
    return start.find("<canvas id=\"board\"") != std::string::npos;
  // Our SVG, a board in text below any title, and the text of `crosscheck`.
  constexpr const char* opening =
      "^(<svg xmlns='[^']*' width='[0-9]+' height='[0-9]+' viewBox='0 0 [0-9]+ [0-9]+' role='img'>"
      "[[:space:]]*<title>"
      "|([^\n]*\n)?[[:alnum:]_]+ game(, [^\n]*)?: (open at|blocked at|escaped to|trapped at) \\("
      "|Lean [0-9][^[:space:]]*, with (advocate's own|the Lake project|the files of) )";
  constexpr std::size_t longestOpening = 1'000;
  if (matches(start.substr(0, longestOpening), opening)) return true;
  stream.clear();
  return namesOurFormat(stream.seekg(0));
}

}  // namespace advocate::cli
