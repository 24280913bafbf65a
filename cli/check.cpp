// `advocate check`: decide theorems.
#include <fmt/format.h>

#include <cctype>
#include <filesystem>
#include <memory>
#include <set>

#include "checker/claims/print.hpp"
#include "checker/engines/random.hpp"
#include "checker/engines/search/search.hpp"
#include "checker/support/files.hpp"
#include "cli/check/disproofs.hpp"
#include "cli/check/json_report.hpp"
#include "cli/check/options.hpp"
#include "cli/check/progress.hpp"
#include "cli/check/selection.hpp"
#include "cli/check/text_report.hpp"
#include "cli/check/vouching.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "smt/induction/induction.hpp"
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
    const Selection selection = selectTheorems(options_.targets, options_.only, roots);
    for (const InputError& error : selection.errors) report(error);
    if (selection.theorems.empty()) return Exit::unusable;
    for (const std::string& folder : {options_.save, options_.disproof, options_.smt2}) {
      if (!folder.empty()) std::filesystem::create_directories(folder);
    }
    if (options_.memory) smt::limitMemory(*options_.memory);
    const Vouching vouching(options_.workspace, stop_);
    ReportHead head{request_.rules, request_.rounds, {}, vouching.note(), selection.errors};
    if (request_.effort.shard.requested) head.sharded = request_.effort;

    const bool printsJson =
        options_.json || options_.out == "-" || (head.sharded && options_.out.empty());
    Exit exit = selection.errors.empty() ? vouching.exit() : Exit::unusable;
    std::vector<Checked> all;
    for (const Selected& selected : selection.theorems) {
      all.push_back(check({vouching.screened(selected.theorem), selected.arguments}));
      if (!printsJson) print(textOf(all.back(), wantsColour()));
      if (!isExcused(all.back().result.finding.verdict))
        exit = std::max(exit, exitOf(all.back().result.finding.verdict));
    }
    if (!options_.out.empty() || printsJson)
      writeFile(options_.out.empty() ? "-" : options_.out, jsonReport(head, all));
    if (!printsJson)
      print(fmt::format("{}{}\n", all.size() > 1 ? tallyOf(all) : "", head.definitions));
    return exit;
  }

 private:
  // A check that was cut short is never a pass.
  [[nodiscard]] bool isExcused(const engines::Verdict& verdict) const {
    const auto* undecided = std::get_if<engines::Undecided>(&verdict);
    return options_.failOn == "refuted" && exitOf(verdict) == Exit::inconclusive &&
           (undecided == nullptr || undecided->reason > engines::Reason::memory);
  }

  // A name for a theorem's files that is safe, and that no other theorem of this run has.
  std::string fileStem(const std::string& name) {
    constexpr std::size_t longest = 100;
    std::string safe = name.substr(0, longest);
    std::ranges::replace_if(
        safe, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    std::string stem = safe;
    for (int copy = 2; !stems_.insert(stem).second; ++copy) stem = fmt::format("{}_{}", safe, copy);
    return stem;
  }

  Checked check(const Selected& selected) {
    const std::string& name = selected.theorem.name;
    const std::string stem = fileStem(name);
    const Progress progress;
    request_.progress = [&](std::string_view engine, Int rounds) {
      progress.show(fmt::format("{}: {} at {} rounds…", name, engine, rounds));
    };
    Checked checked = checkWith(selected.theorem, request_.rules,
                                [&](const claims::Claim& claim) { return decide(claim, stem); });
    checked.showsStatement = options_.explain;
    const Finding& finding = checked.result.finding;
    if (finding.example() != nullptr) {
      checked.repeat = options_.repeat(selected.arguments, finding);
      save(checked, stem);
      checked.disproof =
          disproofs_.write(checked, request_.rules, stem,
                           options_.timeout ? stop_.within(*options_.timeout) : stop_);
    } else if (options_.probe && !checked.claim.negated &&
               (exitOf(finding.verdict) == Exit::success ||
                std::holds_alternative<engines::Vacuous>(finding.verdict))) {
      probe(checked, stem);
    }
    return checked;
  }

  Finding decide(const claims::Claim& claim, const std::string& stem) {
    const smt::Settings settings{
        options_.smt2.empty() ? "" : fmt::format("{}/{}-", options_.smt2, stem)};
    const auto afterShare = [&](double share) {
      return options_.timeout ? stop_.within(*options_.timeout * share) : stop_;
    };
    const Stop stop = afterShare(1);
    if (options_.prove && induction_.proves(claim, request_.rules, settings, afterShare(0.5))) {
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
      const Finding finding = decide(weaker, fmt::format("{}-without-{}", stem, i + 1));
      checked.probes.push_back(
          {claims::show(*checked.claim.hypotheses[i]), explained(weaker, request_.rules, finding)});
    }
  }

  void save(const Checked& checked, const std::string& stem) const {
    const claims::Diagnosis& diagnosis = *checked.result.diagnosis;
    if (options_.save.empty() || !diagnosis.trace) return;
    const std::string path = fmt::format("{}/{}", options_.save, stem);
    writeFile(path + ".json", traceDocument(*diagnosis.trace));
    writeFile(path + ".svg", drawSvg(*diagnosis.trace, marksOf(diagnosis, checked.theorem.name)));
  }

  const CheckOptions& options_;
  engines::Request request_;
  const Stop& stop_;
  engines::SearchEngine search_;
  engines::RandomEngine random_;
  smt::Induction induction_;
  Disproofs disproofs_{options_.disproof, options_.workspace};
  std::set<std::string> stems_;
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
