// `advocate check`: decide theorems.
#include <fmt/format.h>

#include <memory>

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/board.hpp"
#include "cli/check/confirmations.hpp"
#include "cli/check/disproofs.hpp"
#include "cli/check/files.hpp"
#include "cli/check/json_report.hpp"
#include "cli/check/options.hpp"
#include "cli/check/progress.hpp"
#include "cli/check/proofs.hpp"
#include "cli/check/selection.hpp"
#include "cli/check/text_report.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "lean-export/certify/referee.hpp"
#include "smt/engines.hpp"
#include "traces/draw/draw.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

using engines::Finding;

class Checker {
 public:
  Checker(const CheckOptions& options, const Stop& stop)
      : options_(options), request_(options.request()), stop_(stop) {}

  Exit run() {
    lean::Readers readers({lean::readerNamed(options_.reader), options_.workspace, options_.timeout,
                           !options_.disproof.empty() || !options_.proof.empty(), options_.explain},
                          stop_);
    const Selection selection =
        selectTheorems(options_.targets, options_.only, readers, provesWholeGames());
    lean::PaperReferee referee(readers, options_.workspace);
    const std::vector<std::string> stems = fileStems(selection.theorems);
    for (const InputError& error : selection.errors) report(error);
    for (const language::Warning& warning : selection.warnings)
      warn(warning.place, warning.message);
    outputs_ = prepareOutputs(options_, stems);
    ReportHead head{request_.rules, request_.rounds, {}, "", selection.errors};
    if (request_.effort.shard.requested) head.sharded = request_.effort;
    if (selection.theorems.empty()) return finish(head, {}, selection.exit());
    Exit exit = selection.exit();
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
    std::vector<Checked> all;
    Confirmations confirmations(readers);
    for (std::size_t i = 0; i < stems.size(); ++i) {
      const Selected& selected = selection.theorems[i];
      confirmations.before(selected.theorem);
      confirmations.add(check(selected, stems[i], referee), request_.rules,
                        [&, i](Checked& checked) {
                          writeFiles(selection.theorems[i], stems[i], checked);
                          show(textOf(checked, wantsColour()));
                          const engines::Verdict& verdict = checked.result.finding.verdict;
                          if (!isExcused(verdict)) exit = worse(exit, exitOf(verdict));
                          all.push_back(std::move(checked));
                        });
    }
    confirmations.flush();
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
      show(printableLines((all.size() > 1 ? tallyOf(all) : "") + head.definitions + "\n"));
    return writeFailed_ ? Exit::unusable : exit;
  }

  // A check that was cut short is never a pass.
  [[nodiscard]] bool isExcused(const engines::Verdict& verdict) const {
    return options_.failOn == "refuted" && exitOf(verdict) == Exit::inconclusive &&
           !wasCutShort(verdict);
  }

  // Each claim, each probe, and each proof or disproof has all of `--timeout`.
  [[nodiscard]] Stop limited() const {
    return options_.timeout ? stop_.within(*options_.timeout) : stop_;
  }

  Checked check(const Selected& selected, const std::string& stem, lean::PaperReferee& referee) {
    const std::string& name = selected.theorem.name;
    const Progress progress;
    request_.progress = [&](std::string_view engine, Int rounds) {
      const bool isOfSize = engine == engines::enumerateName;
      progress.show(fmt::format("{}: {} at {}{}{}…", name, engine, isOfSize ? "size " : "", rounds,
                                isOfSize ? "" : " rounds"));
    };
    engines::Examiner examiner = engines_.examiner(request_, [&] { return limited(); });
    examiner.decide = [&](const language::Claim& claim, const Stop& stop, std::size_t without) {
      return saving(stem, without,
                    [&](const auto& request) { return engines_.decide(claim, request, stop); });
    };
    examiner.prove = [&](const language::TermPtr& statement, const Stop& stop,
                         std::size_t without) {
      return saving(stem, without, [&](const auto& request) {
        return engines_.prover.prove(statement, request, stop);
      });
    };
    examiner.cite = std::bind_front(&lean::PaperReferee::decide, &referee);
    examiner.probes = options_.probe;
    Checked checked{examiner.examine(selected.theorem), selected.theorem};
    checked.showsStatement = options_.explain;
    return checked;
  }

  void writeFiles(const Selected& selected, const std::string& stem, Checked& checked) {
    const Progress progress;
    const Finding& finding = checked.result.finding;
    if (finding.example() != nullptr || std::holds_alternative<engines::Refuted>(finding.verdict)) {
      checked.repeat = options_.repeat(selected, finding);
      save(checked, stem);
      checked.disproof = inLean(disproofs_, checked, stem);
    }
    if (finding.step) save(checked, stem);
    if (!options_.proof.empty())
      progress.show(selected.theorem.name + ": Lean is checking a proof…");
    checked.proof = inLean(proofs_, checked, stem);
  }

  // A query that cannot be saved ends the engine's run, which is then made again without saving.
  template <class Run>
  std::invoke_result_t<Run, engines::Request> saving(const std::string& stem, std::size_t without,
                                                     const Run& run) {
    if (options_.smt2.empty()) return run(request_);
    const lean::ScratchFolder drafts;
    engines::Request request = request_;
    const std::string probe = without == 0 ? "" : fmt::format("without-{}-", without);
    request.effort.savePrefix = drafts.path() / fmt::format("{}-{}", stem, probe);
    const auto keep = [&] {
      for (const InputError& error : saveQueries(outputs_, drafts.path(), options_.smt2))
        noteFailedWrite(error);
    };
    try {
      auto result = run(request);
      keep();
      return result;
    } catch (const InputError& error) {
      keep();
      noteFailedWrite(error);
      return run(request_);
    } catch (...) {
      keep();
      throw;
    }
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

  template <class Writer>
  std::optional<LeanFile> inLean(Writer& writer, const Checked& checked, const std::string& stem) {
    engines_.makeRoom();
    try {
      std::optional<LeanFile> made =
          writer.write(checked, request_.rules, stem, outputs_, limited());
      if (made && made->doubt && stop_.cause()) leanWasInterrupted_ = true;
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
  smt::AllEngines engines_;
  Disproofs disproofs_{options_.disproof, options_.workspace};
  Proofs proofs_{options_.proof, options_.workspace};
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
