// `advocate check`: decide theorems.
#include <fmt/format.h>

#include <memory>

#include "checker/engines/random.hpp"
#include "checker/engines/search.hpp"
#include "checker/language/print.hpp"
#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/disproofs.hpp"
#include "cli/check/files.hpp"
#include "cli/check/json_report.hpp"
#include "cli/check/options.hpp"
#include "cli/check/progress.hpp"
#include "cli/check/selection.hpp"
#include "cli/check/text_report.hpp"
#include "cli/check/vouching.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "smt/sigma/induction/induction.hpp"
#include "smt/z3_engine.hpp"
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
    const std::vector<std::string> roots(options_.workspace.empty() ? 0 : 1, options_.workspace);
    const Selection selection = selectTheorems(options_.targets, options_.only, roots, stop_);
    const std::vector<std::string> stems = fileStems(selection.theorems);
    for (const InputError& error : selection.errors) report(error);
    for (const claims::Warning& warning : selection.warnings) warn(warning.place, warning.message);
    outputs_ = prepareOutputs(options_, stems);
    ReportHead head{request_.rules, request_.rounds, {}, "", selection.errors};
    if (request_.effort.shard.requested) head.sharded = request_.effort;
    if (selection.theorems.empty()) return finish(head, {}, Exit::unusable);
    std::optional<Vouching> vouching;
    try {
      vouching.emplace(options_.workspace, stop_);
    } catch (const InputError& error) {
      report(error);
      head.errors.push_back(error);
      return finish(head, {}, Exit::unusable);
    }
    head.definitions = vouching->note();

    Exit exit = selection.errors.empty() ? vouching->exit() : Exit::unusable;
    std::vector<Checked> all;
    for (std::size_t i = 0; i < stems.size(); ++i) {
      Selected selected = selection.theorems[i];
      selected.theorem = vouching->screened(selected.theorem);
      all.push_back(check(selected, stems[i]));
      show(textOf(all.back(), wantsColour()));
      if (!isExcused(all.back().result.finding.verdict))
        exit = std::max(exit, exitOf(all.back().result.finding.verdict));
    }
    return finish(head, all, exit);
  }

 private:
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
    const auto* undecided = std::get_if<engines::Undecided>(&verdict);
    return options_.failOn == "refuted" && exitOf(verdict) == Exit::inconclusive &&
           (undecided == nullptr || undecided->reason > engines::Reason::memory);
  }

  // Each claim, and each probe, has all of `--timeout` and `--memory`.
  Stop startClaim() {
    Stop stop = stop_;
    if (options_.memory) {
      search_ = {};  // What it keeps from earlier claims would go uncounted.
      stop = stop.withinMemory(*options_.memory);
    }
    return options_.timeout ? stop.within(*options_.timeout) : stop;
  }

  Checked check(const Selected& selected, const std::string& stem) {
    const std::string& name = selected.theorem.name;
    const Progress progress;
    request_.progress = [&](std::string_view engine, Int rounds) {
      progress.show(fmt::format("{}: {} at {} rounds…", name, engine, rounds));
    };
    const Stop stop = startClaim();
    Checked checked =
        checkWith(selected.theorem, request_.rules, stop,
                  [&](const claims::Claim& claim) { return decide(claim, stem, stop); });
    checked.showsStatement = options_.explain;
    const Finding& finding = checked.result.finding;
    if (finding.example() != nullptr || std::holds_alternative<engines::Refuted>(finding.verdict)) {
      checked.repeat = options_.repeat(selected, finding);
      if (finding.example() != nullptr) save(checked, stem);
      disprove(checked, stem);
    } else if (options_.probe && !checked.claim.negated &&
               (exitOf(finding.verdict) == Exit::success ||
                std::holds_alternative<engines::Vacuous>(finding.verdict))) {
      probe(checked, stem);
    }
    return checked;
  }

  // A query that cannot be saved ends the engine's run, which is then made again without saving.
  Finding decide(const claims::Claim& claim, const std::string& stem, const Stop& stop) {
    if (options_.smt2.empty()) return decideWith(claim, {}, stop);
    try {
      return decideWith(claim, {fmt::format("{}/{}-", options_.smt2, stem)}, stop);
    } catch (const InputError& error) {
      noteFailedWrite(error);
      return decideWith(claim, {}, stop);
    }
  }

  Finding decideWith(const claims::Claim& claim, const smt::Settings& settings, const Stop& stop) {
    const Stop halfway = options_.timeout ? stop.within(*options_.timeout / 2) : stop;
    if (options_.prove && induction_.proves(claim, request_.rules, settings, halfway)) {
      return {engines::Proved(), "induction", {}, {}};
    }
    smt::Z3Engine z3(settings);
    std::vector<engines::Engine*> chosen{&search_, &z3, &random_};
    const std::string wanted = options_.smt2.empty() ? options_.engine : "z3";
    if (wanted != "auto")
      std::erase_if(chosen,
                    [&](const engines::Engine* engine) { return engine->name() != wanted; });
    if (wanted == "auto" && !claim.player()) chosen = {&z3};
    return engines::decide(claim, request_, chosen, stop);
  }

  void probe(Checked& checked, const std::string& stem) {
    for (std::size_t i = 0; i < checked.claim.hypotheses.size(); ++i) {
      claims::Claim weaker = checked.claim;
      weaker.hypotheses.erase(weaker.hypotheses.begin() + static_cast<std::ptrdiff_t>(i));
      const Stop stop = startClaim();
      const Finding finding = decide(weaker, fmt::format("{}-without-{}", stem, i + 1), stop);
      checked.probes.push_back({claims::show(*checked.claim.hypotheses[i]),
                                explained(weaker, request_.rules, finding, stop)});
    }
  }

  void save(const Checked& checked, const std::string& stem) {
    const claims::Diagnosis& diagnosis = *checked.result.diagnosis;
    if (options_.save.empty() || !diagnosis.trace) return;
    const std::string path = fmt::format("{}/{}", options_.save, stem);
    try {
      outputs_.write(path + ".json", traceDocument(*diagnosis.trace));
      outputs_.write(path + ".svg",
                     drawSvg(*diagnosis.trace, marksOf(diagnosis, checked.theorem.name)));
    } catch (const InputError& error) {
      noteFailedWrite(error);
    }
  }

  void disprove(Checked& checked, const std::string& stem) {
    try {
      checked.disproof =
          disproofs_.write(checked, request_.rules, stem, outputs_,
                           options_.timeout ? stop_.within(*options_.timeout) : stop_);
    } catch (const InputError& error) {
      noteFailedWrite(error);
      checked.disproof = Disproof{"", error.what()};
    }
  }

  const CheckOptions& options_;
  engines::Request request_;
  const Stop& stop_;
  engines::SearchEngine search_;
  engines::RandomEngine random_;
  smt::Induction induction_;
  Disproofs disproofs_{options_.disproof, options_.workspace};
  Outputs outputs_;
  bool writeFailed_ = false;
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
