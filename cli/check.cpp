// `advocate check`: decide theorems.
#include <fmt/format.h>

#include <memory>
#include <numeric>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"

#include "cli/check/files.hpp"
#include "cli/check/json_report.hpp"
#include "cli/check/options.hpp"
#include "cli/check/text_report.hpp"
#include "cli/commands.hpp"
#include "pipeline/certifier.hpp"
#include "pipeline/pipeline.hpp"
#include "traces/draw/draw.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

class Checker {
 public:
  Checker(const CheckOptions& options, const Stop& stop)
      : options_(options), request_(options.request()), stop_(stop) {}

  Exit run() {
    lean::Readers readers({lean::readerNamed(options_.reader), options_.workspace, options_.timeout,
                           !options_.disproof.empty() || request_.prove, options_.explain},
                          stop_);
    Selection selection =
        pipeline::selectTheorems(options_.targets, options_.only, readers, provesWholeGames());
    for (const InputError& error : selection.errors) report(error);
    for (const language::Warning& warning : selection.warnings)
      warn(warning.place, warning.message);
    outputs_ = prepareOutputs(options_, selection.theorems);
    ReportHead head{request_.rules, request_.rounds, {}, "", selection.errors};
    if (request_.effort.shard.requested) head.sharded = request_.effort;
    if (selection.theorems.empty()) return finish(head, {}, exitOf(selection));
    Exit exit = exitOf(selection);
    try {
      exit = worse(exit, exitOf(readers.workspaceFindings()));
    } catch (const Stopped&) {
      exit = worse(exit, Exit::inconclusive);
    } catch (const lean::Unavailable& lack) {
      report(head.errors.emplace_back(lack.what()));
      return finish(head, {}, worse(exit, Exit::inconclusive));
    } catch (const InputError& error) {
      report(error);
      head.errors.push_back(error);
      return finish(head, {}, Exit::unusable);
    }
    head.definitions = readers.definitionsNote();

    if (readers.leftUnread()) exit = worse(exit, Exit::inconclusive);
    if (!options_.smt2.empty()) request_.effort.savePrefix = drafts_.emplace().path() / "";
    lean::PaperReferee referee(readers, options_.workspace);
    pipeline::Proving proving(
        readers, certifier_,
        {options_.workspace, options_.reader != "builtin" && request_.engine == "auto",
         !options_.proof.empty()});
    pipeline::Pipeline pipeline(request_, stop_, &referee, request_.prove ? &proving : nullptr);
    std::vector<std::size_t> order(selection.theorems.size());
    std::iota(order.begin(), order.end(), 0);
    if (request_.prove) order = importsFirst(selection.theorems, readers);
    std::vector<Selected> ordered;
    for (const std::size_t i : order) ordered.push_back(std::move(selection.theorems[i]));
    std::vector<Checked> all(order.size());
    auto next = order.begin();
    pipeline.checkAll(ordered, readers, [&](const Selected& selected, Checked& checked) {
      checked.showsStatement = options_.explain;
      writeFiles(selected, checked, pipeline);
      show(textOf(checked, wantsColour()));
      const engines::Verdict& verdict = checked.result.finding.verdict;
      if (!isExcused(verdict)) exit = worse(exit, exitOf(verdict));
      all[*next++] = std::move(checked);
    });
    head.foundations = proving.foundations();
    if (request_.prove && stop_.cause()) leanWasInterrupted_ = true;
    if (leanWasInterrupted_ && exit != Exit::unusable) exit = Exit::inconclusive;
    return finish(head, all, exit);
  }

 private:
  // Where they could only stay open, they would spoil the exit code of a check of the catalogue.
  [[nodiscard]] bool provesWholeGames() const {
    constexpr Int enoughMemory = 2000 * megabyte;
    return options_.targets.empty() && request_.prove && request_.rules == Rules() &&
           !request_.timeout && memoryLimit() >= enoughMemory && options_.reader != "builtin" &&
           hasCurrentLean();
  }

  [[nodiscard]] bool hasCurrentLean() const {
    try {
      return !lean::leanForFiles("", stop_).isOld();
    } catch (const lean::Unavailable&) {
      return false;
    } catch (const Stopped&) {
      return false;
    }
  }

  [[nodiscard]] bool printsJson() const {
    return options_.json || options_.out == "-" ||
           (request_.effort.shard.requested && options_.out.empty());
  }

  // Once standard output is gone, only a report in a file is worth going on for.
  void show(const std::string& text) {
    if (printsJson() || !hasStdout_) return;
    try {
      printColoured(text);
    } catch (const std::exception& error) {
      if (options_.out.empty()) throw;
      hasStdout_ = false;
      noteFailedWrite(InputError({"<stdout>"}, error.what()));
    }
  }

  void noteFailedWrite(const InputError& error) {
    report(error);
    writeFailed_ = true;
  }

  Exit finish(const ReportHead& head, const std::vector<Checked>& all, Exit exit) {
    const std::string out = options_.out.empty() ? "-" : options_.out;
    if (printsJson()) {
      if (!writeOrPrint(outputs_, out, jsonReport(head, all))) exit = Exit::unusable;
    } else if (!options_.out.empty()) {
      try {
        outputs_.write(out, jsonReport(head, all));
      } catch (const InputError& error) {
        noteFailedWrite(error);
      }
    }
    if (!all.empty())
      show(printableLines((all.size() > 1 ? tallyOf(all) : "") + head.definitions + "\n" +
                          foundationsText(head.foundations)));
    return writeFailed_ ? Exit::unusable : exit;
  }

  // A check that was cut short is never a pass.
  [[nodiscard]] bool isExcused(const engines::Verdict& verdict) const {
    return options_.failOn == "refuted" && exitOf(verdict) == Exit::inconclusive &&
           !wasCutShort(verdict);
  }

  void writeFiles(const Selected& selected, Checked& checked, pipeline::Pipeline& pipeline) {
    const engines::Finding& finding = checked.result.finding;
    const std::string& stem = selected.stem;
    if (drafts_) {
      for (const InputError& error : saveQueries(outputs_, drafts_->path(), options_.smt2))
        noteFailedWrite(error);
    }
    if (checked.unsaved) noteFailedWrite(*checked.unsaved);
    const bool isRefuted = finding.is<engines::Refuted>();
    if (finding.example() != nullptr || isRefuted)
      checked.repeat = options_.repeat(selected, finding);
    if (!checked.repeat.empty() || finding.step) save(checked, stem);
    if (isRefuted && !options_.disproof.empty()) {
      checked.disproof = written(disproofFile(options_.disproof, stem),
                                 [&] { return certifier_.disproofOf(checked, pipeline.start()); });
    }
    if (options_.proof.empty()) return;
    writeProof(proofFile(options_.proof, stem), checked.proof);
    writeProof(reductionFile(options_.proof, stem), checked.reduction);
  }

  void writeProof(const std::string& file, std::optional<LeanFile>& proof) {
    if (proof) proof = written(file, [&] { return *proof; });
    std::error_code absent;
    if ((proof && !proof->doubt) || !std::filesystem::exists(file, absent)) return;
    const std::string stale = file + " is not from this run";
    proof = LeanFile{"", proof ? *proof->doubt + "; " + stale : stale};
  }

  void save(const Checked& checked, const std::string& stem) {
    const engines::Illustration& shown = checked.result.illustration;
    const std::optional<engines::FailedStep>& step = checked.result.finding.step;
    if (options_.save.empty()) return;
    const std::string path = fmt::format("{}/{}", options_.save, stem);
    try {
      const std::string& title = checked.theorem.name;
      const std::string picture =
          shown.trace
              ? drawSvg(*shown.trace, marksOf(shown, title))
              : drawSvg(step ? diagramOf(*step) : diagramOf(checked.claim, checked.result), title);
      saveExample(outputs_, path, shown.trace ? traceDocument(*shown.trace) : "", picture);
    } catch (const InputError& error) {
      noteFailedWrite(error);
    }
  }

  LeanFile written(const std::string& file, const std::function<LeanFile()>& make) {
    try {
      LeanFile made = make();
      if (made.doubt && stop_.cause()) leanWasInterrupted_ = true;
      if (!made.text.empty()) outputs_.write(made.file = file, std::exchange(made.text, {}));
      return made;
    } catch (const std::bad_alloc&) {
      return LeanFile{"", "out of memory"};
    } catch (const InputError& error) {
      noteFailedWrite(error);
      return LeanFile{"", error.what()};
    }
  }

  const CheckOptions& options_;
  engines::Request request_;
  const Stop& stop_;
  pipeline::Certifier certifier_{request_.rules, options_.workspace};
  std::optional<lean::ScratchFolder> drafts_;  ///< Of the queries for `--smt2`.
  Outputs outputs_;
  bool writeFailed_ = false;
  bool leanWasInterrupted_ = false;
  bool hasStdout_ = true;
};

}  // namespace

Command checkCommand() {
  const auto options = std::make_shared<CheckOptions>();
  return {"check",
          "Decide the theorems of Lean files or of the catalogue: a counterexample, or a bound",
          {"advocate check Theorems/", "advocate check Conjecture.lean:12 --probe",
           "advocate check no_return --rounds 10 --engine z3", "advocate check lemma8 --prove",
           "advocate check lemma5 --rule stages=literal --save found"},
          options->declared(),
          [options](const Stop& stop) { return Checker(*options, stop).run(); },
          true};
}

}  // namespace advocate::cli
