#include "traces/write.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checker/support/printable.hpp"

namespace advocate {
namespace {

std::string nameJson(const std::string& name) { return nlohmann::json(printable(name)).dump(); }

class TraceWriter {
 public:
  explicit TraceWriter(bool readable) : readable_(readable) {}

  std::string write(const Trace& trace, std::span<const SingleStep> singleSteps = {}) {
    field("format", "\"advocate-trace\"");
    field("version", "1");
    field("game", fmt::format("\"{}\"", nameOf(trace.game)));
    field("rules", "{", /*onNewLine=*/true);
    for (const std::string_view name : ruleNames(trace.game)) {
      const std::string value = ruleText(trace.rules, name);
      field(name, isNumericRule(name) ? value : '"' + value + '"');
    }
    text_ += '}';
    if (trace.players != Players()) {
      field("players", "{", /*onNewLine=*/true);
      if (!trace.players.angel.empty()) field("angel", nameJson(trace.players.angel));
      if (!trace.players.devil.empty()) field("devil", nameJson(trace.players.devil));
      text_ += '}';
    }
    const bool wall = trace.game == Game::wall;
    if (!wall) list("angel", trace.angel);
    list("burns", trace.burns);
    if (wall) {
      list("walls", trace.walls);
      list("angel", trace.angel);
    }
    if (!singleSteps.empty()) list("single_steps", singleSteps);
    field("outcome", "{", /*onNewLine=*/true);
    field("result", fmt::format("\"{}\"", nameOf(trace.outcome.result)));
    field("move", std::to_string(trace.outcome.move));
    if (wall) field("first_not_nice", jsonOf(trace.outcome.firstNotNice));
    text_ += "}}\n";
    return std::move(text_);
  }

 private:
  // Writes what comes between two fields or entries. A new line starts with `indent` spaces.
  void separate(bool onNewLine, std::size_t indent) {
    if (text_.back() == '{' || text_.back() == '[') return;
    text_ += ',';
    if (!readable_) return;
    if (onNewLine) {
      text_ += '\n';
      lineStart_ = text_.size();
    }
    text_.append(onNewLine ? indent : 1, ' ');
  }

  void field(std::string_view name, std::string_view value, bool onNewLine = false) {
    separate(onNewLine, 1);
    text_ += fmt::format("\"{}\":{}{}", name, readable_ ? " " : "", value);
  }

  template <class Entries>
  void list(std::string_view name, const Entries& entries) {
    constexpr std::size_t width = 96;  // Leaves room for the punctuation around an entry.
    field(name, "[", /*onNewLine=*/true);
    for (const auto& entry : entries) {
      const std::string json = jsonOf(entry);
      separate(text_.size() - lineStart_ + json.size() > width, 2);
      text_ += json;
    }
    text_ += ']';
  }

  bool readable_;
  std::string text_ = "{";
  std::size_t lineStart_ = 0;
};

}  // namespace

std::string traceLine(const Trace& trace, std::span<const SingleStep> singleSteps) {
  return TraceWriter(false).write(trace, singleSteps);
}

std::string traceDocument(const Trace& trace) { return TraceWriter(true).write(trace); }

std::string jsonOf(Point v) { return fmt::format(FMT_COMPILE("[{},{}]"), v.x, v.y); }

std::string jsonOf(const Burn& burn) { return burn ? jsonOf(*burn) : "null"; }

std::string jsonOf(const Wall& wall) {
  return fmt::format(FMT_COMPILE("[{},{},\"{}\"]"), wall.square.x, wall.square.y,
                     nameOf(wall.side));
}

std::string jsonOf(const SingleStep& step) {
  std::string occupied;
  for (const Point v : step.occupied) occupied += (occupied.empty() ? "" : ",") + jsonOf(v);
  return fmt::format(R"({{"occupied":[{}],"wall":{},"next":{},"previous":{}}})", occupied,
                     jsonOf(step.wall), jsonOf(step.next), jsonOf(step.previous));
}

std::string jsonOf(std::optional<Int> number) { return number ? std::to_string(*number) : "null"; }

}  // namespace advocate
