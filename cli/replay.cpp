// `advocate replay`: recompute traces, and compare what they record.
#include "traces/replay.hpp"

#include <fmt/format.h>

#include <memory>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/trace_claims.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/trace_input.hpp"
#include "traces/words.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

struct ReplayRequest {
  std::vector<std::string> paths;
  std::vector<std::string> claims;
  std::string reader = "auto";
  TraceInput input;
  std::optional<double> timeout;
  bool json = false;
  std::string out;
  bool force = false;
};

class Replayer {
 public:
  explicit Replayer(const ReplayRequest& request)
      : request_(request),
        claims_(request.claims, request.reader, request.timeout,
                [this](const std::string& text) { say(text); }) {}

  Exit run() {
    const FoundFiles found = traceFilesOf(request_.paths);
    Outputs outputs(request_.force, found.files);
    if (!request_.out.empty()) outputs.reserveOut(request_.out);
    for (const InputError& error : found.errors) skipInput(error);
    if (std::optional<Recorded> typed = request_.input.typed()) {
      replay(std::move(*typed));
    } else if (request_.paths.empty()) {
      throw InputError("replay needs a trace, --burns or --columns (see --help)");
    }
    for (const std::string& file : found.files) replayFile(file);
    if (replayed_ > 1) {
      claims_.sayInTurn(fmt::format("{} replayed, {} with a difference\n",
                                    counted(replayed_, "trace"), different_));
    }
    const Exit ofClaims = claims_.finish();
    if (anyInputSkipped()) return Exit::unusable;
    if (!request_.out.empty()) outputs.write(request_.out, completed_);
    return different_ > 0 ? Exit::refuted : ofClaims;
  }

 private:
  // One bad file does not stop the others, but output that cannot be written does.
  void replayFile(const std::string& file) {
    try {
      for (Recorded& recorded : request_.input.read(file)) replay(std::move(recorded));
    } catch (const InputError& error) {
      if (error.place.file != inputName(file)) throw;
      skipInput(error);
    }
  }

  void replay(Recorded recorded) {
    const Trace trace = complete(recorded);
    ++replayed_;
    const std::string where = printable(describe(recorded.place));
    const std::optional<Difference> difference = firstDifference(recorded, trace);
    recorded = {};  // It is as large as the trace.
    const BackwardWalk back = walkBackwards(trace);
    if (difference || back.failure) ++different_;
    if (difference) {
      claims_.sayInTurn(fmt::format("{}: differs at {}: recorded {}, computed {}\n", where,
                                    difference->path, difference->recorded, difference->computed));
    } else if (back.failure) {
      claims_.sayInTurn(
          fmt::format("{}: differs at walls[{}]: previousWall does not lead back to it\n", where,
                      *back.failure));
    } else if (!printsJson()) {
      const std::string undone = "; " + counted(back.undone, "step") + " walked back";
      claims_.sayInTurn(fmt::format("{}: ok: {}: {}{}\n", where, gameInWords(trace),
                                    outcomeInWords(trace), trace.game == Game::wall ? undone : ""));
    }
    claims_.evaluate(trace);
    if (!request_.out.empty()) {
      completed_ += traceLine(trace);
    } else if (request_.json) {
      print(traceLine(trace));
    }
  }

  [[nodiscard]] bool printsJson() const {
    return request_.out.empty() ? request_.json : request_.out == "-";
  }

  void say(const std::string& line) const {
    if (printsJson()) {
      printAside(line);
    } else {
      print(line);
    }
  }

  const ReplayRequest& request_;
  TraceClaims claims_;
  std::string completed_;
  Int replayed_ = 0;
  Int different_ = 0;
};

}  // namespace

Command replayCommand() {
  const auto request = std::make_shared<ReplayRequest>();
  const std::vector<Option> options = request->input.options(
      {{"TRACE", &request->paths, "Trace files or folders; - is standard input"},
       {"--claims", &request->claims, "Evaluate these theorems on each trace", "FILE"},
       readerOption(request->reader),
       {"--timeout", Seconds{&request->timeout}, "Give up on a claim, on one trace, after so long",
        "SECONDS"},
       {"--json", &request->json, "Print each trace completed, one to a line"},
       outOption(request->out, "Write the completed traces to this file"),
       forceOption(request->force)});
  return {
      "replay",
      "Recompute traces, and name the first recorded value that differs",
      {"advocate replay game.json traces/", "advocate replay --burns '[some (0, 3), none]' --json",
       "advocate replay --columns 0,0,1,2,3 --rule n=4"},
      options,
      [request](const Stop&) { return Replayer(*request).run(); }};
}

}  // namespace advocate::cli
