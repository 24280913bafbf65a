#include <fmt/format.h>

#include <filesystem>

#include "checker/games/games.hpp"
#include "checker/reader/reader.hpp"
#include "cli/check/json_report.hpp"
#include "cli/merge/part.hpp"
#include "pipeline/pipeline.hpp"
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
  const Document moves = trace.game == Game::wall
                             ? valueJson(language::valueOf(trace.burns), wall::devilType())
                             : Document(columns);
  if (std::find(example["values"].begin(), example["values"].end(), moves) ==
      example["values"].end())
    throw std::runtime_error("its trace is not the game of its values");
}

}  // namespace

language::TermPtr ExampleReplayer::statementOf(const Document& claim) {
  const std::string file = claim["file"];
  const bool isByLean = claim.value("reader", Document()) == nameOf(language::ReadBy::lean);
  const std::string name = claim["full_name"];
  const auto [entry, added] = files_.try_emplace(isByLean ? file + '\0' + name : file);
  if (added && isByLean) {
    entry->second = lean_.findAgain(file, name);
  } else if (std::error_code absent; added && std::filesystem::is_regular_file(file, absent)) {
    try {
      entry->second =
          lean::Toolchains(stop_).readerFor(lean::projectOf(file, ""), stop_).readFile(file);
    } catch (const InputError&) {
      entry->second.clear();  // It is no longer the file that was checked.
    }
  }
  for (const auto* theorems : {&std::as_const(entry->second), &catalogue_}) {
    for (const language::Theorem& theorem : *theorems) {
      const auto* statement = std::get_if<language::TermPtr>(&theorem.statement);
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
    const language::TermPtr statement = statementOf(claim.json);
    if (!statement) return false;
    language::Prepared prepared(statement, part.rules != Rules());
    const language::Claim& read =
        claim.isEnumerated() ? prepared.forRunning() : prepared.forCircuits();
    if (read.negated != (claim.exampleKey == "witness"))
      throw std::runtime_error("the statement asks for none");
    language::Assignment values;
    for (const language::VariablePtr& variable : read.variables) {
      if (!isReadableFromJson(variable->type)) return false;
      const auto json = example["values"].find(variable->name);
      std::optional<language::Value> value;
      if (json != example["values"].end()) value = valueFromJson(*json, variable->type);
      if (!value)
        throw std::runtime_error(fmt::format("`{}` has no value of its type", variable->name));
      if (!read.isPeeled) requireSmall(*value);
      values.push_back(std::move(*value));
    }
    const std::optional<Int> rounds = pipeline::replayExample(read, part.rules, values, stop_);
    // An earlier partition charged some terms for more rounds than they need.
    const bool current =
        part.head["shard"].value("partition", Document()) == engines::partitionVersion;
    if (current && rounds && rounds != claim.finding.rounds)
      throw std::runtime_error(fmt::format("it needs {} rounds", *rounds));
    return true;
  } catch (const std::runtime_error& error) {
    throw InputError(part.place, fmt::format("{}: the {} does not replay: {}", claim.title,
                                             claim.exampleKey, error.what()));
  }
}

}  // namespace advocate::cli
