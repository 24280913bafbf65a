// `advocate export`: traces as Lean theorems, or in the Informal Trace Format.
#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/trace_input.hpp"
#include "lean-export/library/games/document.hpp"
#include "traces/replay.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

struct ExportRequest {
  std::vector<std::string> paths;
  TraceInput input;
  std::string to;
  std::string out = "-";
  bool force = false;
};

std::string inShort(const Difference& difference) {
  return fmt::format("{} is recorded as {}, and computed as {}", difference.path,
                     difference.recorded, difference.computed);
}

std::string exportedToLean(const std::vector<Recorded>& traces) {
  lean::Document document;
  for (const Recorded& recorded : traces) {
    const Trace computed = complete(recorded);
    const std::optional<Difference> difference = firstDifference(recorded, computed);
    const std::optional<Trace> trace = lean::asRecorded(recorded, computed);
    if (!trace) throw InputError(recorded.place, inShort(difference.value()));
    if (difference) {
      warn(recorded.place, inShort(*difference) + "; what is recorded is exported");
    }
    document.addNumbered(describe(recorded.place), *trace, recorded.singleSteps);
  }
  return document.text();
}

std::string exportedToItf(const std::vector<Recorded>& traces) {
  if (traces.size() > 1) {
    throw InputError(fmt::format("an ITF file holds one trace, and {} were given", traces.size()));
  }
  const Trace computed = complete(traces.front());
  if (const auto difference = firstDifference(traces.front(), computed)) {
    throw InputError(traces.front().place, inShort(*difference));
  }
  return traceItf(computed);
}

Exit runExport(const ExportRequest& request) {
  const std::vector<Recorded> traces = request.input.all(request.paths);
  if (traces.empty()) throw InputError("export needs a trace, --burns or --columns (see --help)");
  const bool asLean = request.to == "lean";
  Outputs outputs(request.force);
  outputs.reserveOut(request.out, asLean);
  // A part of the traces does not take the place of a file that may hold them all.
  if (anyInputSkipped() && request.out != "-")
    throw InputError({request.out}, "not written, since some of the input could not be read");
  outputs.write(request.out, asLean ? exportedToLean(traces) : exportedToItf(traces));
  return Exit::success;
}

}  // namespace

Command exportCommand() {
  const auto request = std::make_shared<ExportRequest>();
  const std::vector<Option> options = request->input.options(
      {{"TRACE", &request->paths, "Trace files or folders; - is standard input"},
       {"--to", Choice{&request->to, {"lean", "itf"}}, "The format", "FORMAT", true},
       outOption(request->out, "Write to this file"),
       forceOption(request->force)});
  return {"export",
          "Write traces as Lean theorems, or in the Informal Trace Format",
          {"advocate export game.json --to lean -o Game.lean",
           "advocate export --burns '[some (0, 3), none]' --to itf -o game.itf.json"},
          options,
          [request](const Stop&) { return runExport(*request); }};
}

}  // namespace advocate::cli
