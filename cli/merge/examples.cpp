#include "cli/merge/examples.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "checker/language/evaluator.hpp"
#include "checker/reader/reader.hpp"
#include "cli/check/json_report.hpp"
#include "cli/check/json_values.hpp"
#include "traces/read/read.hpp"
#include "traces/replay.hpp"

namespace advocate::cli {
namespace {

void replayTrace(const Document& example) {
  const Recorded recorded = readTraces(example["trace"].dump(), "its trace").front();
  const Trace trace = complete(recorded);
  if (const std::optional<Difference> difference = firstDifference(recorded, trace))
    throw std::runtime_error(fmt::format("its trace differs at {}", difference->path));
  std::vector<Int> columns;
  columns.reserve(trace.angel.size());
  for (const Point square : trace.angel) columns.push_back(square.x);
  const Document moves =
      trace.game == Game::wall
          ? valueJson(claims::valueOf(std::span(trace.burns)), {claims::Kind::devil})
          : Document(columns);
  if (std::find(example["values"].begin(), example["values"].end(), moves) ==
      example["values"].end())
    throw std::runtime_error("its trace is not the game of its values");
}

}  // namespace

claims::TermPtr ExampleReplayer::statementOf(const Document& claim) {
  const std::string file = claim["file"];
  const auto [entry, added] = files_.try_emplace(file);
  if (std::error_code absent; added && std::filesystem::is_regular_file(file, absent)) {
    try {
      entry->second = claims::Reader({}, stop_).readFile(file);
    } catch (const InputError&) {
      entry->second.clear();  // It is no longer the file that was checked.
    }
  }
  for (const auto* theorems : {&std::as_const(entry->second), &catalogue_}) {
    for (const claims::Theorem& theorem : *theorems) {
      const auto* statement = std::get_if<claims::TermPtr>(&theorem.statement);
      if (statement != nullptr && claim["full_name"] == theorem.fullName &&
          claim.value("hash", Document()) == statementHash(**statement)) {
        return *statement;
      }
    }
  }
  return nullptr;
}

bool ExampleReplayer::replay(const Part& part, const PartClaim& claim) {
  const Document& example = claim.json[claim.exampleKey];
  try {
    if (example.contains("trace")) replayTrace(example);
    const claims::TermPtr statement = statementOf(claim.json);
    if (!statement) return false;
    const claims::Claim read = claims::normalise(statement);
    if (read.negated != (claim.verdict == "proved"))
      throw std::runtime_error("the statement asks for none");
    claims::Assignment values;
    for (const claims::VariablePtr& variable : read.variables) {
      if (!isReadableFromJson(variable->type)) return false;
      const auto json = example["values"].find(variable->name);
      std::optional<claims::Value> value;
      if (json != example["values"].end()) value = valueFromJson(*json, variable->type);
      if (!value)
        throw std::runtime_error(fmt::format("`{}` has no value of its type", variable->name));
      values.push_back(std::move(*value));
    }
    const claims::Evaluation evaluation = claims::evaluate(read, part.rules, values, stop_);
    if (!evaluation.refutes()) throw std::runtime_error("its values do not settle the statement");
    // An earlier partition charged some terms for more rounds than they need.
    const bool current =
        part.head["shard"].value("partition", Document()) == engines::partitionVersion;
    if (current && evaluation.rounds != claim.rounds)
      throw std::runtime_error(fmt::format("it needs {} rounds", evaluation.rounds));
    return true;
  } catch (const std::runtime_error& error) {
    throw InputError(part.place, fmt::format("{}: the {} does not replay: {}", claim.title,
                                             claim.exampleKey, error.what()));
  }
}

}  // namespace advocate::cli
