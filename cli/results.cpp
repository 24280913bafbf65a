#include "cli/results.hpp"

#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>

namespace advocate::cli {
namespace {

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
  const std::regex opening(
      R"(<svg xmlns='[^']*' width='\d+' height='\d+' viewBox='0 0 \d+ \d+' role='img'>\s*<title>)"
      R"(|([^\n]*\n)?\w+ game(, [^\n]*)?: (open at|blocked at|escaped to|trapped at) \()"
      R"(|Lean \d\S*, with (advocate's own|the Lake project|the files of) )");
  constexpr std::size_t longestOpening = 1'000;
  if (std::regex_search(start.substr(0, longestOpening), opening,
                        std::regex_constants::match_continuous)) {
    return true;
  }
  stream.clear();
  return namesOurFormat(stream.seekg(0));
}

}  // namespace advocate::cli
