#include "traces/read/read.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <stdexcept>

#include "checker/support/embedded.hpp"
#include "checker/support/files.hpp"
#include "traces/read/json.hpp"
#include "traces/read/lists.hpp"

namespace advocate {
namespace {

template <class Entry>
void addEntry(std::optional<std::vector<Entry>>& list, JsonValue value,
              Entry (JsonValue::*read)() const) {
  if (!list) list.emplace();
  value.index = std::ssize(*list);
  list->push_back((value.*read)());
}

// Fills a `Recorded` from one JSON object.
class TraceReader {
 public:
  explicit TraceReader(const TraceText& source) : source_(source) {}

  bool take(const std::string& field, const JsonNode& entry) {
    const JsonValue value{source_, entry, field};
    const std::string_view name = field;
    if (name == "walls") {
      addEntry(trace_.walls, value, &JsonValue::wall);
    } else if (name == "burns") {
      addEntry(trace_.burns, value, &JsonValue::burn);
    } else if (name == "angel") {
      addEntry(trace_.angel, value, &JsonValue::point);
    } else {
      return false;
    }
    return true;
  }

  Recorded finish(const JsonNode& root) {
    const JsonValue whole{source_, root};
    whole.expect(JsonNode::Kind::object, "a trace");
    expectFormat(root, "advocate-trace");
    whole.expectFields({"format", "version", "game", "rules", "burns", "walls", "angel", "outcome",
                        "single_steps", "players"});
    trace_.game = required(root, "game").oneOf(allGames, "game");
    if (const JsonNode* rules = root.find("rules")) readRules(*rules);
    const bool wall = trace_.game == Game::wall;
    required(root, wall ? "burns" : "angel");
    if (root.find("players") != nullptr) readPlayers(required(root, "players"));
    if (!trace_.players.devil.empty()) required(root, "burns");
    readList(root, "burns", trace_.burns);
    readList(root, "angel", trace_.angel);
    readList(root, "walls", trace_.walls);
    if (trace_.walls && !wall) required(root, "walls").fail("only the wall game has walls");
    if (const JsonNode* outcome = root.find("outcome")) readOutcome(*outcome);
    if (root.find("single_steps") != nullptr) readSingleSteps(required(root, "single_steps"));
    return std::move(trace_);
  }

  void expectFormat(const JsonNode& root, std::string_view name) const {
    const JsonValue format = required(root, "format");
    if (format.word() != name) {
      format.fail(fmt::format("expected `{}`, not {}", name, excerpt(format.node.text)));
    }
    const JsonValue version = required(root, "version");
    if (version.integer() != 1) {
      version.fail(
          fmt::format("unknown version {}; this program reads version 1", version.integer()));
    }
  }

 private:
  JsonValue required(const JsonNode& object, std::string_view name) const {
    const JsonNode* field = object.find(name);
    if (field == nullptr) source_.fail(object.offset, fmt::format("missing field `{}`", name));
    return {source_, *field, name};
  }

  template <class List>
  void readList(const JsonNode& root, const std::string& name, std::optional<List>& list) {
    const JsonNode* field = root.find(name);
    if (field == nullptr) return;
    JsonValue{source_, *field, name}.expect(JsonNode::Kind::array, "a list");
    if (!list) list.emplace();
    for (const JsonNode& entry : field->items) take(name, entry);
  }

  void readRules(const JsonNode& rules) {
    JsonValue{source_, rules, "rules"}.expect(JsonNode::Kind::object, "an object");
    const auto names = ruleNames(trace_.game);
    for (const JsonNode& rule : rules.items) {
      const JsonValue value{source_, rule, "rules"};
      if (std::ranges::find(names, rule.key) == names.end()) {
        value.fail(fmt::format("unknown rule {}; the {} game has {}", excerpt(rule.key),
                               nameOf(trace_.game), fmt::join(names, ", ")));
      }
      const std::string path = "rules." + rule.key;
      const JsonValue setting{source_, rule, path};
      try {
        setRule(trace_.rules, rule.key,
                isNumericRule(rule.key) ? std::to_string(setting.integer()) : setting.word());
      } catch (const std::invalid_argument& error) {
        value.fail(error.what());
      }
    }
  }

  void readPlayers(const JsonValue& players) {
    players.expectFields({"angel", "devil"});
    for (const JsonNode& player : players.node.items) {
      const JsonValue value{source_, player, players.path};
      value.expect(JsonNode::Kind::string, "a name");
      (player.key == "angel" ? trace_.players.angel : trace_.players.devil) = player.text;
    }
  }

  void readSingleSteps(const JsonValue& steps) {
    if (trace_.game != Game::wall) steps.fail("only the wall game has this field");
    steps.expect(JsonNode::Kind::array, "a list");
    for (const JsonNode& step : steps.node.items) {
      JsonValue{source_, step, steps.path}.expectFields({"occupied", "wall", "next", "previous"});
      const JsonValue squares = required(step, "occupied");
      squares.expect(JsonNode::Kind::array, "a list");
      SingleStep& read = trace_.singleSteps.emplace_back();
      for (const JsonNode& square : squares.node.items) {
        read.occupied.push_back(JsonValue{source_, square, squares.path}.point());
      }
      read.wall = required(step, "wall").wall();
      read.next = required(step, "next").wall();
      read.previous = required(step, "previous").wall();
    }
  }

  void readOutcome(const JsonNode& outcome) {
    const JsonValue whole{source_, outcome, "outcome"};
    whole.expectFields({"result", "move", "first_not_nice"});
    for (const JsonNode& field : outcome.items) {
      const std::string path = "outcome." + field.key;
      const JsonValue value{source_, field, path};
      if (field.key == "result") {
        trace_.result = value.oneOf(
            std::array{Result::open, Result::blocked, Result::trapped, Result::escaped}, "result");
      } else if (field.key == "move") {
        trace_.move = value.integer();
      } else if (trace_.game == Game::wall) {
        trace_.firstNotNice.emplace(value.isNull() ? std::nullopt : std::optional(value.integer()));
      } else {
        value.fail("only the wall game has this field");
      }
    }
  }

  const TraceText& source_;
  Recorded trace_;
};

Marks marksOf(const TraceText& source, const JsonNode& claim, const JsonNode& example) {
  Marks marks;
  if (const JsonNode* name = claim.find("name")) marks.title = name->text;
  const JsonNode* lists = example.find("marks");
  if (lists == nullptr) return marks;
  for (const JsonNode& list : lists->items) {
    for (const JsonNode& entry : list.items) {
      const JsonValue value{source, entry, "marks"};
      if (list.key == "walls") marks.walls.push_back(value.integer());
      if (list.key == "moves") marks.moves.push_back(value.integer());
      if (list.key == "squares") marks.squares.push_back(value.point());
    }
  }
  return marks;
}

std::vector<Recorded> tracesOfReport(const TraceText& source, const JsonNode& report) {
  TraceReader(source).expectFormat(report, "advocate-report");
  std::vector<Recorded> traces;
  const JsonNode* claims = report.find("claims");
  for (const JsonNode& claim : claims == nullptr ? std::span<const JsonNode>() : claims->items) {
    for (const char* kind : {"counterexample", "witness"}) {
      const JsonNode* example = claim.find(kind);
      const JsonNode* trace = example == nullptr ? nullptr : example->find("trace");
      if (trace == nullptr) continue;
      traces.push_back(TraceReader(source).finish(*trace));
      traces.back().marks = marksOf(source, claim, *example);
    }
  }
  if (traces.empty()) source.fail(report.offset, "this report has no counterexample with a trace");
  return traces;
}

std::vector<Recorded> readDocument(const TraceText& source, std::size_t& offset) {
  if (source.text[offset] != '{') {
    source.fail(offset, "expected another trace or the end of the file");
  }
  TraceReader reader(source);
  const JsonNode root = readJson(
      source, offset,
      [&](const std::string& field, const JsonNode& entry) { return reader.take(field, entry); });
  const JsonNode* format = root.find("format");
  if (format != nullptr && format->text == "advocate-report") return tracesOfReport(source, root);
  std::vector<Recorded> traces;
  traces.push_back(reader.finish(root));
  return traces;
}

// Names what the text is, where it is no trace and no burn list.
void refuseOtherText(const TraceText& source, std::size_t start) {
  const std::string_view text = source.text.substr(start);
  if (text.empty()) throw InputError({source.name}, "there is no trace in it");
  if (text.substr(0, 4).find('\0') != std::string_view::npos) {
    throw InputError({source.name}, "this is UTF-16 or binary data; save the trace as UTF-8");
  }
  if (text.starts_with('[') && source.text.substr(source.skipBlanks(start + 1)).starts_with('{')) {
    source.fail(start, "several traces go one after another, with no list around them");
  }
  if (!text.starts_with('{') && !text.starts_with('[') && !text.starts_with('(')) {
    source.fail(start, fmt::format("expected a JSON trace or a burn list such as "
                                   "`[some (0, 3), none]`, not {}",
                                   excerpt(text.substr(0, text.find_first_of("\r\n")))));
  }
}

}  // namespace

std::vector<Recorded> readTraces(std::string_view text, const std::string& name) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const TraceText source{name, text};
  std::size_t offset = source.skipBlanks(0);
  refuseOtherText(source, offset);
  std::vector<Recorded> traces;
  if (text[offset] != '{') {
    traces.push_back({.place = Place{name}, .burns = readBurnList(text, name)});
    return traces;
  }
  std::size_t counted = 0;
  for (int line = 1; offset < text.size(); offset = source.skipBlanks(offset)) {
    line += static_cast<int>(std::ranges::count(text.substr(counted, offset - counted), '\n'));
    counted = offset;
    for (Recorded& trace : readDocument(source, offset)) {
      trace.place = Place{name, line};
      traces.push_back(std::move(trace));
    }
  }
  if (traces.size() == 1) traces.front().place.line = 0;
  return traces;
}

std::vector<Recorded> readTraceFile(const std::string& path) {
  constexpr std::size_t maxTraceBytes = std::size_t{2000} << 20U;
  return readTraces(readFile(path, maxTraceBytes), inputName(path));
}

FoundFiles traceFiles(const std::vector<std::string>& paths) {
  FoundFiles all;
  for (const std::string& path : paths) {
    if (std::error_code missing; path == "-" || !std::filesystem::is_directory(path, missing)) {
      all.files.push_back(path);
      continue;
    }
    const FoundFiles found = filesBelow(path, [](const std::string& name) {
      return !name.ends_with(".itf.json") && (name.ends_with(".json") || name.ends_with(".jsonl"));
    });
    all.files.insert(all.files.end(), found.files.begin(), found.files.end());
    all.errors.insert(all.errors.end(), found.errors.begin(), found.errors.end());
    if (found.files.empty() && found.errors.empty())
      all.errors.emplace_back(Place{path}, "this folder has no .json or .jsonl file");
  }
  return all;
}

std::span<const EmbeddedFile> corpusFiles();

std::vector<Recorded> loadCorpus() {
  std::vector<Recorded> traces;
  for (const EmbeddedFile& file : corpusFiles()) {
    std::ranges::move(readTraces(file.text, "corpus/" + std::string(file.name)),
                      std::back_inserter(traces));
  }
  return traces;
}

}  // namespace advocate
