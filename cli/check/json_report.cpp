#include "cli/check/json_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "checker/support/printable.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

using Report = nlohmann::ordered_json;
using claims::Kind;

Report squaresJson(const claims::Squares& squares) {
  Report json{{"base", std::array{"empty", "left", "all"}[static_cast<std::size_t>(squares.base)]},
              {"add", Report::array()},
              {"remove", Report::array()}};
  for (const Point v : squares.exceptions)
    json[squares(v) ? "add" : "remove"].push_back({v.x, v.y});
  return json;
}

Report valueJson(const claims::Value& value, const claims::Type& type) {
  if (type == claims::wallType()) return Report::parse(jsonOf(claims::wallOf(value)));
  if (type == claims::sideType()) return nameOf(claims::sideOf(value));
  switch (type.kind) {
    case Kind::prop:
    case Kind::boolean: return value.number != 0;
    case Kind::set: return squaresJson(*value.squares);
    case Kind::devil: return valueJson(value, {Kind::list, {claims::burnType()}});
    case Kind::path: return claims::numbersOf(value);
    case Kind::option:
      return value.parts.empty() ? Report() : valueJson(value.parts[0], type.parts[0]);
    case Kind::pair:
    case Kind::list: {
      Report parts = Report::array();
      for (const claims::Value& part : value.parts) {
        parts.push_back(valueJson(part, type.parts[type.kind == Kind::pair ? parts.size() : 0]));
      }
      return parts;
    }
    default: return value.number;
  }
}

Report exampleJson(const claims::Claim& claim, const engines::Example& example,
                   const claims::Diagnosis& diagnosis) {
  Report json{{"values", Report::object()}, {"clauses", Report::array()}};
  for (std::size_t i = 0; i < example.values.size(); ++i) {
    json["values"][claim.variables[i]->name] =
        valueJson(example.values[i], claim.variables[i]->type);
  }
  for (const claims::Clause& clause : diagnosis.clauses) {
    Report values = Report::object();
    for (const auto& [term, value, type] : clause.values) values[term] = valueJson(value, type);
    json["clauses"].push_back({{"text", clause.text}, {"truth", clause.truth}, {"values", values}});
  }
  if (!diagnosis.trace) return json;
  json["trace"] = Report::parse(traceLine(*diagnosis.trace));
  json["marks"] = {
      {"walls", diagnosis.walls}, {"moves", diagnosis.moves}, {"squares", Report::array()}};
  for (const Point v : diagnosis.squares) json["marks"]["squares"].push_back({v.x, v.y});
  return json;
}

Report placeJson(const Place& place) {
  return {{"file", place.file}, {"line", place.line}, {"column", place.column}};
}

void addFinding(Report& json, const claims::Claim& claim, const Explained& result) {
  const engines::Finding& finding = result.finding;
  json["verdict"] = nameOf(finding.verdict);
  json["engine"] = finding.engine.empty() ? Report() : Report(finding.engine);
  json["rounds"] = finding.rounds ? Report(*finding.rounds) : Report();
  json["bounds"] = finding.caps;
  if (const auto* undecided = std::get_if<engines::Undecided>(&finding.verdict)) {
    json["reason"] = nameOf(undecided->reason);
    json["message"] = undecided->detail;
  } else if (const auto* unsupported = std::get_if<claims::Unsupported>(&finding.verdict)) {
    json["reason"] = unsupported->what();
    json["message"] = fmt::format("{}: {}", describe(unsupported->place), unsupported->what());
    json["at"] = placeJson(unsupported->place);
  } else if (const auto* partial = std::get_if<engines::Partial>(&finding.verdict)) {
    json["met_hypotheses"] = partial->met;
    json["needs_witness"] = claim.negated;
  } else if (result.diagnosis) {
    json[claim.negated ? "witness" : "counterexample"] =
        exampleJson(claim, *finding.example(), *result.diagnosis);
  }
}

// FNV-1a, which is the same on every machine.
std::string statementHash(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return fmt::format("{:016x}", hash);
}

Report claimJson(const Checked& checked) {
  const claims::Theorem& theorem = checked.theorem;
  Report json{{"name", theorem.name}, {"full_name", theorem.fullName}};
  json.update(placeJson(theorem.place));
  json["hash"] = nullptr;
  if (const auto* statement = std::get_if<claims::TermPtr>(&theorem.statement)) {
    const std::string text = fmt::format("{}", fmt::join(understood(**statement), "\n"));
    json["hash"] = statementHash(text);
    if (checked.showsStatement) json["understood"] = text;
  }
  addFinding(json, checked.claim, checked.result);
  json["seconds"] = std::round(checked.seconds * 1000) / 1000;
  if (!checked.repeat.empty()) json["repeat"] = checked.repeat;
  if (const auto& disproof = checked.disproof) {
    json["disproof"] = {{"file", disproof->file.empty() ? Report() : Report(disproof->file)},
                        {"checked", !disproof->doubt}};
    if (disproof->doubt) json["disproof"]["reason"] = *disproof->doubt;
  }
  for (const Probe& probe : checked.probes) {
    const Exit exit = exitOf(probe.without.finding.verdict);
    Report entry{{"hypothesis", probe.hypothesis},
                 {"needed", exit == Exit::inconclusive ? Report() : Report(exit == Exit::refuted)}};
    addFinding(entry, checked.claim, probe.without);
    json["probes"].push_back(entry);
  }
  return json;
}

}  // namespace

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
  for (const InputError& error : head.errors) {
    Report entry = placeJson(error.place);
    entry["message"] = error.what();
    json["errors"].push_back(entry);
  }
  return printableLines(json.dump(-1, ' ', false, Report::error_handler_t::replace)) + "\n";
}

}  // namespace advocate::cli
