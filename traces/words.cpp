#include "traces/words.hpp"

#include <fmt/format.h>

#include "checker/support/printable.hpp"
#include "traces/recorded.hpp"

namespace advocate {
namespace {

std::string resultInWords(const Trace& trace) {
  const Int move = trace.outcome.move;
  const std::string square = inWords(trace.angel.at(static_cast<std::size_t>(move)));
  switch (trace.outcome.result) {
    case Result::open:
      return fmt::format("open at {} after {}{}", square, counted(move, "move"),
                         endedAtLimit(trace.outcome) ? ", which is the limit of a trace" : "");
    case Result::blocked: return fmt::format("blocked at {} on move {}", square, move);
    case Result::escaped: return fmt::format("escaped to {} on move {}", square, move);
    case Result::trapped: break;
  }
  return fmt::format("trapped at {} after {}", square, counted(move, "move"));
}

}  // namespace

std::string inWords(Point v) { return fmt::format("({}, {})", v.x, v.y); }

std::string inWords(const Wall& wall) {
  return fmt::format("the {} side of {}", nameOf(wall.side), inWords(wall.square));
}

std::string counted(Int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string gameInWords(const Trace& trace) {
  std::string words = fmt::format("{} game", nameOf(trace.game));
  for (const std::string_view name : ruleNames(trace.game)) {
    const std::string value = ruleText(trace.rules, name);
    if (value != ruleText(Rules{}, name)) words += fmt::format(", {}={}", name, value);
  }
  return words + playersInWords(trace);
}

std::string playersInWords(const Trace& trace) {
  std::string words;
  if (!trace.players.angel.empty()) words += ", Angel " + printable(trace.players.angel);
  if (!trace.players.devil.empty()) words += ", Devil " + printable(trace.players.devil);
  return words;
}

std::string outcomeInWords(const Trace& trace) {
  if (trace.game != Game::wall) return resultInWords(trace);
  const std::optional<Int> round = trace.outcome.firstNotNice;
  return resultInWords(trace) + (round ? fmt::format(", not Nice in round {}", *round) : ", Nice");
}

std::string inWords(const Trace& trace) {
  return gameInWords(trace) + ": " + outcomeInWords(trace);
}

}  // namespace advocate
