// `advocate crosscheck`: have Lean compare its definitions, and traces, with the C++ rules.

#include <algorithm>
#include <memory>

#include "cli/check/checked.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/trace_input.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "traces/read/read.hpp"

namespace advocate::cli {
namespace {

struct CrosscheckRequest {
  std::vector<std::string> paths;
  TraceInput input;
  std::string workspace;
  std::vector<std::string> only;
  std::optional<double> timeout;
  bool json = false;
  std::string out = "-";
  bool force = false;
};

std::vector<std::string> namesToCompare(const CrosscheckRequest& request,
                                        const std::vector<Recorded>& traces) {
  if (!request.only.empty()) return request.only;
  std::vector<std::string> names;
  for (const Game game : allGames) {
    if (std::ranges::find(traces, game, &Recorded::game) == traces.end()) continue;
    for (const std::string& name : lean::namesOf(game)) names.push_back(name);
  }
  return names;
}

// Several times what the kernel should need.
double usualSeconds(const std::vector<Recorded>& traces) {
  double seconds = 300;
  for (const Recorded& trace : traces) {
    const std::size_t moves = trace.game == Game::wall ? trace.burns->size() : trace.angel->size();
    seconds += 0.1 * static_cast<double>(moves);
  }
  return seconds;
}

// A game that is played with our modules alone says nothing about a workspace.
void keepThoseAbout(const lean::Workspace& workspace, std::vector<Recorded>& traces) {
  const std::vector<std::string> affected = lean::namesAffectedBy(workspace);
  std::erase_if(traces, [&](const Recorded& trace) {
    return std::ranges::find(affected, lean::namesOf(trace.game).back()) == affected.end();
  });
}

Exit runCrosscheck(const CrosscheckRequest& request, const Stop& interrupt) {
  std::vector<Recorded> traces = request.input.all(request.paths);
  Outputs outputs(request.force);
  outputs.reserveOut(request.out);
  if (traces.empty() && !request.input.settings.empty()) {
    throw InputError("--rule applies to traces; definitions are compared under the usual rules");
  }
  const bool everything = traces.empty() && request.only.empty();
  if (everything) traces = loadCorpus();
  const std::vector<std::string> names = namesToCompare(request, traces);
  const Stop stop = interrupt.within(request.timeout.value_or(usualSeconds(traces)));
  lean::Workspace workspace(request.workspace, stop);
  if (everything && !request.workspace.empty()) keepThoseAbout(workspace, traces);
  const lean::Crosschecked findings = lean::crosscheck(workspace, names, traces, stop);
  const std::string text =
      request.json ? reportJson(workspace, findings) : reportText(workspace, findings);
  if (!writeOrPrint(outputs, request.out, text)) return Exit::unusable;
  return worse(exitOf(findings.definitions), exitOf(findings.traces));
}

}  // namespace

Command crosscheckCommand() {
  const auto request = std::make_shared<CrosscheckRequest>();
  const std::vector<Option> options = request->input.options(
      {{"TRACE", &request->paths, "Trace files or folders (default: the built-in corpus)"},
       {"--workspace", &request->workspace, "The folder that holds your Definitions/", "DIR"},
       {"--only", &request->only, "Compare only this definition (repeatable)", "NAME"},
       {"--timeout", Seconds{&request->timeout},
        "For the whole run (default 300, and more for long traces)", "SECONDS"},
       jsonOption(request->json),
       outOption(request->out, "Write the report to this file"),
       forceOption(request->force)});
  return {"crosscheck",
          "Have Lean compare its definitions, and traces, with the C++ rules",
          {"advocate crosscheck --workspace ~/prove2me", "advocate crosscheck game.json",
           "advocate crosscheck --workspace . --only nextWall --json"},
          options,
          [request](const Stop& stop) { return runCrosscheck(*request, stop); },
          true};
}

}  // namespace advocate::cli
