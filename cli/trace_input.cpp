#include "cli/trace_input.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "checker/rules/sneaky_game.hpp"
#include "traces/read/lists.hpp"
#include "traces/read/read.hpp"

namespace advocate::cli {

std::vector<Option> TraceInput::options(const std::vector<Option>& own) {
  std::vector<Option> all{
      {"--burns", &burns, "The Devil's burns in the wall game: '[some (0, 3), none]'", "LIST"},
      {"--columns", &columns, "The columns of an Angel who rises a row a move: 0,0,1,2", "LIST"},
      ruleOption(settings)};
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

std::optional<Recorded> TraceInput::typed() const {
  if (burns.empty() && columns.empty()) return std::nullopt;
  if (!burns.empty() && !columns.empty()) {
    throw InputError("--burns and --columns are for different games; give one of them");
  }
  Recorded trace;
  if (columns.empty()) {
    trace = {.place = Place{"--burns"}, .burns = readBurnList(burns, "--burns")};
  } else {
    trace = {.place = Place{"--columns"},
             .game = Game::upward,
             .angel = risingThrough(readColumnList(columns, "--columns"))};
  }
  trace.rules = withSettingsOf(trace.game, {}, settings);
  if (trace.game == Game::upward && trace.rules.n == 0) {
    throw InputError("--columns needs the Devil's row, as in --rule n=5");
  }
  return trace;
}

std::vector<Recorded> TraceInput::read(const std::string& file) const {
  std::vector<Recorded> traces = readTraceFile(file);
  for (Recorded& trace : traces) {
    const Rules rules = withSettingsOf(trace.game, trace.rules, settings);
    if (rules != trace.rules && trace.players != Players())
      throw InputError(
          trace.place,
          "under other rules, the strategy that played here would move otherwise; use `play`");
    trace.rules = rules;
  }
  return traces;
}

std::vector<Recorded> TraceInput::all(const std::vector<std::string>& paths) const {
  std::vector<Recorded> traces;
  if (std::optional<Recorded> game = typed()) traces.push_back(std::move(*game));
  const FoundFiles found = traceFiles(paths);
  for (const std::string& file : found.files) {
    for (Recorded& trace : read(file)) traces.push_back(std::move(trace));
  }
  for (const InputError& error : found.errors) {
    if (traces.empty() && &error == &found.errors.back()) throw InputError(error);
    skipInput(error);
  }
  return traces;
}

Rules withSettingsOf(Game game, const Rules& rules, const std::vector<std::string>& settings) {
  const Rules changed = withSettings(rules, settings);
  const auto names = ruleNames(game);
  for (const std::string& setting : settings) {
    if (std::ranges::find(names, setting.substr(0, setting.find('='))) != names.end()) continue;
    throw InputError(fmt::format("--rule {}: the {} game has only the rules {}", setting,
                                 nameOf(game), fmt::join(names, ", ")));
  }
  return changed;
}

}  // namespace advocate::cli
