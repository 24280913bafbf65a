// `advocate draw`: the board of one trace.
#include "traces/draw/draw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/trace_input.hpp"
#include "traces/replay.hpp"
#include "traces/words.hpp"

namespace advocate::cli {
namespace {

struct DrawRequest {
  std::string path;
  TraceInput input;
  std::string only;
  std::optional<Int> rounds;
  std::optional<Int> mark;
  std::string title;
  std::string to;
  std::string out = "-";
  bool force = false;
};

Recorded chosenTrace(const DrawRequest& request) {
  std::optional<Recorded> typed = request.input.typed();
  if (typed.has_value() != request.path.empty()) {
    throw InputError("draw needs one of a trace, --burns and --columns (see --help)");
  }
  if (typed) return std::move(*typed);
  std::vector<Recorded> traces = request.input.read(request.path);
  if (traces.size() == 1 && request.only.empty()) return std::move(traces.front());
  std::vector<std::string> names;
  for (Recorded& trace : traces) {
    const std::string number = std::to_string(names.size() + 1);
    names.push_back(trace.marks.title.empty() ? number : trace.marks.title);
    if (request.only == number || request.only == names.back()) return std::move(trace);
  }
  if (names.size() > 8) *names.erase(names.begin() + 4, names.end() - 3) = "…";
  throw InputError(
      {inputName(request.path)},
      fmt::format("it holds {}; choose one with --only: {}", counted(std::ssize(traces), "trace"),
                  printable(fmt::format("{}", fmt::join(names, ", ")))));
}

Trace firstRounds(const Trace& trace, Int rounds) {
  Recorded start{.game = trace.game,
                 .rules = trace.rules,
                 .burns = trace.burns,
                 .angel = trace.angel,
                 .players = trace.players};
  const auto cut = [](auto& moves, Int count) {
    moves.resize(static_cast<std::size_t>(std::min(count, std::ssize(moves))));
  };
  if (trace.game == Game::wall) cut(*start.burns, rounds * trace.rules.burns);
  cut(*start.angel, rounds + 1);
  return complete(start);
}

Marks requestedMarks(const DrawRequest& request, const Trace& trace, Marks marks) {
  if (!request.title.empty()) marks.title = request.title;
  if (!request.mark) return marks;
  const bool wall = trace.game == Game::wall;
  const Int last = (wall ? std::ssize(trace.walls) : std::ssize(trace.angel)) - 1;
  if (*request.mark > last) {
    throw InputError(
        fmt::format("--mark {}: the last {} is {}", *request.mark, wall ? "wall" : "move", last));
  }
  (wall ? marks.walls : marks.moves).push_back(*request.mark);
  return marks;
}

std::string pictureKind(const DrawRequest& request) {
  if (!request.to.empty()) return request.to;
  std::string ending = request.out.substr(request.out.rfind('.') + 1);
  for (char& letter : ending)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (request.out == "-" || ending == "txt") return "text";
  if (ending == "svg" || ending == "html") return ending;
  throw InputError({request.out}, "name the picture .svg, .html or .txt, or give --to");
}

Exit runDraw(const DrawRequest& request) {
  Outputs outputs(request.force, {request.path});
  outputs.reserveOut(request.out);
  const std::string kind = pictureKind(request);
  const Recorded recorded = chosenTrace(request);
  Trace trace = complete(recorded);
  if (const std::optional<Difference> difference = firstDifference(recorded, trace)) {
    warn(recorded.place, fmt::format("{} is recorded as {}; the picture shows {}", difference->path,
                                     difference->recorded, difference->computed));
  }
  if (request.rounds) trace = firstRounds(trace, *request.rounds);
  const Marks marks = requestedMarks(request, trace, recorded.marks);
  if (kind != "text") {
    outputs.write(request.out, kind == "svg" ? drawSvg(trace, marks) : drawHtml(trace, marks));
    return Exit::success;
  }
  const bool colour = request.out == "-" && wantsColour();
  const std::string text =
      fmt::format("{}{}{}\n{}", printable(marks.title), marks.title.empty() ? "" : "\n",
                  inWords(trace), drawText(trace, marks, colour));
  if (colour) {
    printColoured(text);
  } else {
    outputs.write(request.out, text);
  }
  return Exit::success;
}

}  // namespace

Command drawCommand() {
  const auto request = std::make_shared<DrawRequest>();
  const std::vector<Option> options = request->input.options(
      {{"TRACE", &request->path, "A trace, a burn list, or a report of `check --json`"},
       {"--only", &request->only, "Which trace of several: its number, or its claim", "NAME"},
       {"--rounds", Number{&request->rounds, 0, maxTraceRounds}, "Draw only the first rounds", "R"},
       {"--mark", Number{&request->mark, 0, 2 * maxTraceRounds},
        "Mark this wall of the wall game, or this move of another", "I"},
       {"--title", &request->title, "A title for the picture", "TEXT"},
       {"--to", Choice{&request->to, {"text", "svg", "html"}},
        "The kind of picture, where -o does not say it"},
       outOption(request->out, "Write FILE.svg, or FILE.html to step through"),
       forceOption(request->force)});
  return {
      "draw",
      "Draw the board of a trace: on the terminal, as SVG, or as a page to step through",
      {"advocate draw --burns '[some (0, 3), some (1, 3), none]'",
       "advocate draw game.json --mark 5 -o game.svg", "advocate draw report.json -o game.html"},
      options,
      [request](const Stop&) { return runDraw(*request); }};
}

}  // namespace advocate::cli
