#include "cli/check/json_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "checker/language/print.hpp"
#include "checker/support/printable.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

using Report = nlohmann::ordered_json;

Report exampleJson(const language::Claim& claim, const engines::Explained& result) {
  const engines::Example& example = *result.finding.example();
  const engines::Illustration& shown = result.illustration;
  Report json{{"values", Report::object()}, {"clauses", Report::array()}};
  for (std::size_t i = 0; i < example.values.size(); ++i) {
    json["values"][claim.variables[i]->name] =
        valueJson(example.values[i], claim.variables[i]->type);
  }
  for (const auto& [name, type] : result.finding.types) json["types"][name] = type;
  for (const language::Clause& clause : result.clauses) {
    Report values = Report::object();
    for (const auto& [term, value, type] : clause.values) values[term] = valueJson(value, type);
    json["clauses"].push_back({{"text", clause.text}, {"truth", clause.truth}, {"values", values}});
  }
  if (!shown.trace) return json;
  json["trace"] = Report::parse(traceLine(*shown.trace));
  json["marks"] = {{"walls", shown.walls}, {"moves", shown.moves}, {"squares", Report::array()}};
  for (const Point v : shown.squares) json["marks"]["squares"].push_back({v.x, v.y});
  return json;
}

Report placeJson(const Place& place) {
  return {{"file", place.file}, {"line", place.line}, {"column", place.column}};
}

void addFinding(Report& json, const language::Claim& claim, const engines::Explained& result) {
  const engines::Finding& finding = result.finding;
  json["verdict"] = nameOf(finding.verdict);
  json["engine"] = finding.engine.empty() ? Report() : Report(finding.engine);
  json["rounds"] = finding.rounds ? Report(*finding.rounds) : Report();
  json["bounds"] = finding.caps;
  for (const auto& [name, type] : finding.types) json["types"][name] = type;
  if (finding.counts)
    json.update({{"instances", finding.counts->first}, {"met", finding.counts->second}});
  if (!finding.neverMet.empty()) json["never_met"] = finding.neverMet;
  if (!finding.bug.empty()) json["bug"] = finding.bug;

  if (const std::optional<engines::FailedStep>& step = finding.step) {
    json["induction"] = {
        {"variable", step->variable}, {"true_at", step->falseAt - 1}, {"false_at", step->falseAt}};
    for (const auto& [term, value, type] : step->values)
      json["induction"]["values"][term] = valueJson(value, type);
  }
  addVerdict(json, finding.verdict);
  if (const auto* partial = std::get_if<engines::Partial>(&finding.verdict)) {
    json["met_hypotheses"] = partial->met;
    json["exhausted"] = partial->exhausted;
    json["needs_witness"] = claim.negated;
  } else if (finding.example() != nullptr) {
    json[claim.negated ? "witness" : "counterexample"] = exampleJson(claim, result);
  }
}

void addLemmas(Report& json, const std::optional<engines::Proof>& proof) {
  using Source = engines::Lemma::Source;
  for (const auto& [source, key] : {std::pair{Source::invariant, "invariants"},
                                    {Source::cited, "game_theorems"},
                                    {Source::user, "lemmas"},
                                    {Source::open, "follows_from"}}) {
    const std::vector<std::string> names = lemmasUsed(proof, source);
    if (!names.empty()) json[key] = names;
  }
  for (const engines::Lemma& lemma : invariantsFound(proof))
    json["invariants"].push_back(lemma.text);
}

Report fileJson(const LeanFile& lean) {
  Report json{{"file", lean.file.empty() ? Report() : Report(lean.file)}, {"checked", !lean.doubt}};
  if (lean.doubt) json["reason"] = *lean.doubt;
  if (!lean.refusals.empty()) json["refusals"] = lean.refusals;
  return json;
}

Report claimJson(const Checked& checked) {
  const language::Theorem& theorem = checked.theorem;
  Report json{{"name", theorem.name}, {"full_name", theorem.fullName}};
  json.update(placeJson(theorem.place));
  json["reader"] = nameOf(theorem.reader);
  json["hash"] = nullptr;
  if (const auto* statement = std::get_if<language::TermPtr>(&theorem.statement)) {
    json["hash"] = statementHash(**statement);
    if (checked.showsStatement) json["understood"] = understood(theorem);
  }
  addFinding(json, checked.claim, checked.result);
  addLemmas(json, checked.argument());
  json["seconds"] = std::round(checked.seconds * 1000) / 1000;
  if (!checked.repeat.empty()) json["repeat"] = checked.repeat;
  if (checked.disproof) json["disproof"] = fileJson(*checked.disproof);
  if (checked.proof) json["proof"] = fileJson(*checked.proof);
  if (checked.reduction) json["reduction"] = fileJson(*checked.reduction);
  for (const engines::Probe& probe : checked.probes) {
    Report entry{
        {"hypothesis", probe.hypothesis},
        {"needed", byStanding<Report>(probe.without.finding.verdict, false, nullptr, true)}};
    addFinding(entry, probe.claim, probe.without);
    if (const auto* proved = std::get_if<engines::Proved>(&probe.without.finding.verdict))
      addLemmas(entry, proved->proof);
    json["probes"].push_back(entry);
  }
  return json;
}

}  // namespace

// Version 1 of the report has FNV-1a here, and `merge` matches stored parts with each other and
// with their theorems by it.
std::string statementHash(const language::Term& statement) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : explainWithHelpers(statement))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return fmt::format("{:016x}", hash);
}

void addVerdict(Report& claim, const engines::Verdict& verdict) {
  claim["verdict"] = nameOf(verdict);
  const auto* refuted = std::get_if<engines::Refuted>(&verdict);
  if (const auto* undecided = std::get_if<engines::Undecided>(&verdict)) {
    claim["reason"] = nameOf(undecided->reason);
    claim["message"] = undecided->detail;
  } else if (const auto* unsupported = std::get_if<language::Unsupported>(&verdict)) {
    claim["reason"] = unsupported->what();
    claim["message"] = fmt::format("{}: {}", describe(unsupported->place), unsupported->what());
    claim["at"] = placeJson(unsupported->place);
  } else if (refuted != nullptr && !refuted->counterexample) {
    claim["message"] = engines::noWitness;
    claim["counterexample"] = {{"values", Report::object()}, {"clauses", Report::array()}};
  }
}

std::string jsonReport(const ReportHead& head, const std::vector<Checked>& all) {
  Report json{{"format", "advocate-report"},
              {"version", reportVersion},
              {"rules",
               {{"burns", head.rules.burns},
                {"steps", head.rules.steps},
                {"corner", ruleText(head.rules, "corner")},
                {"stages", ruleText(head.rules, "stages")}}},
              {"definitions", head.definitions}};
  if (head.sharded) {
    json["shard"] = {{"part", head.sharded->shard.index + 1},
                     {"of", head.sharded->shard.count},
                     {"rounds", head.rounds.value()},
                     {"pruning", head.sharded->pruning},
                     {"partition", engines::partitionVersion}};
  }
  json["claims"] = Report::array();
  for (const Checked& checked : all) json["claims"].push_back(claimJson(checked));
  for (const language::Theorem* theorem : head.foundations) {
    Report entry{{"name", theorem->name}, {"full_name", theorem->fullName}};
    entry.update(placeJson(theorem->place));
    json["rests_on"].push_back(entry);
  }
  for (const InputError& error : head.errors) {
    Report entry = placeJson(error.place);
    entry["message"] = error.what();
    json["errors"].push_back(entry);
  }
  return printableLines(json.dump(-1, ' ', false, Report::error_handler_t::replace)) + "\n";
}

}  // namespace advocate::cli
