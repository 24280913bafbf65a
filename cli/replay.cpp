// `advocate replay`: recompute traces, and compare what they record.
#include "traces/replay.hpp"

#include <fmt/format.h>

#include <memory>

#include "checker/engines/on_trace.hpp"
#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/text_report.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/trace_input.hpp"
#include "pipeline/confirmations.hpp"
#include "pipeline/pipeline.hpp"
#include "traces/read/read.hpp"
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

  [[nodiscard]] bool printsJson() const { return out.empty() ? json : out == "-"; }
};

// The theorems of `--claims`, to be evaluated on each trace.
class TraceClaims {
 public:
  // Says which theorems are unsupported. Throws `InputError`.
  explicit TraceClaims(const ReplayRequest& request)
      : request_(request),
        readers_({lean::readerNamed(request.reader), "", request.timeout}, Stop()),
        pipeline_({.timeout = request.timeout}, Stop()) {
    if (request.claims.empty()) return;
    const Selection selection = pipeline::selectTheorems(request.claims, {}, readers_);
    if (!selection.errors.empty()) {
      const InputError& first = selection.errors.front();
      throw lean::Unread(first.place, first.what(), exitOf(selection) == Exit::inconclusive);
    }
    for (const language::Warning& warning : selection.warnings)
      warn(warning.place, warning.message);
    if (readers_.needsNote()) say(readers_.definitionsNote() + "\n");
    for (const Selected& selected : selection.theorems) {
      const auto* read = std::get_if<language::TermPtr>(&selected.theorem.statement);
      const language::TermPtr statement = read != nullptr ? *read : nullptr;
      Entry entry{selected.theorem, language::Prepared(statement),
                  language::Prepared(statement, true)};
      if (const std::optional<Checked> refused =
              pipeline_.refusalOnTraces(entry.theorem, entry.byDefault)) {
        say(textOf(*refused, false));
        exit_ = Exit::inconclusive;
      } else {
        entries_.push_back(std::move(entry));
      }
    }
  }

  // Evaluates the claims that are about this trace's game.
  void evaluate(const Trace& trace) {
    for (Entry& entry : entries_) {
      if (trace.hasRival() || !engines::isAbout(entry.byDefault.forCircuits(), trace)) continue;
      entry.used = true;
      language::Prepared& prepared = trace.rules == Rules() ? entry.byDefault : entry.whatIf;
      confirmations_.add(pipeline_.checkOnTrace(entry.theorem, prepared, trace), trace.rules,
                         [this](const Checked& checked) {
                           say(textOf(checked, false));
                           exit_ = worse(exit_, exitOf(checked.result.finding.verdict));
                         });
    }
  }

  // Says it once the verdicts on the earlier traces have been said, which may await Lean.
  void sayInTurn(const std::string& line) {
    confirmations_.inTurn([this, line] { say(line); });
  }

  // Says which claims were about no trace. If that is all of them, the run is no pass.
  Exit finish() {
    confirmations_.flush();
    for (const Entry& entry : entries_) {
      if (entry.used) continue;
      say(fmt::format("{}: {}: skipped: it is not about a play of these games\n",
                      printable(describe(entry.theorem.place)), printable(entry.theorem.name)));
    }
    const bool idle = !entries_.empty() && std::ranges::none_of(entries_, &Entry::used);
    return worse(exit_, idle ? Exit::inconclusive : Exit::success);
  }

 private:
  struct Entry {
    language::Theorem theorem;
    language::Prepared byDefault;
    language::Prepared whatIf;  ///< For traces under any other rules.
    bool used = false;
  };

  void say(const std::string& line) const {
    if (request_.printsJson()) {
      printAside(line);
    } else {
      print(line);
    }
  }

  const ReplayRequest& request_;
  lean::Readers readers_;
  pipeline::Pipeline pipeline_;
  pipeline::Confirmations confirmations_{readers_};
  std::vector<Entry> entries_;
  Exit exit_ = Exit::success;
};

class Replayer {
 public:
  explicit Replayer(const ReplayRequest& request) : request_(request), claims_(request) {}

  Exit run() {
    const FoundFiles found = traceFiles(request_.paths);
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
    } else if (!request_.printsJson()) {
      const std::string undone = "; " + counted(back.undone, "step") + " walked back";
      claims_.sayInTurn(fmt::format("{}: ok: {}{}\n", where, inWords(trace),
                                    trace.game == Game::wall ? undone : ""));
    }
    claims_.evaluate(trace);
    if (!request_.out.empty()) {
      completed_ += traceLine(trace);
    } else if (request_.json) {
      print(traceLine(trace));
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
