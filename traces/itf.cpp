#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "traces/words.hpp"
#include "traces/write.hpp"

namespace advocate {
namespace {

std::string itfOf(Int number) { return fmt::format(R"({{"#bigint":"{}"}})", number); }

std::string itfOf(Point v) { return fmt::format(R"({{"#tup":[{},{}]}})", itfOf(v.x), itfOf(v.y)); }

std::string itfOf(const Wall& wall) {
  return fmt::format(R"({{"#tup":[{},"{}"]}})", itfOf(wall.square), nameOf(wall.side));
}

std::string itfHeader(const Trace& trace) {
  const bool wall = trace.game == Game::wall;
  std::string description = fmt::format("{} game", nameOf(trace.game));
  for (const std::string_view name : ruleNames(trace.game)) {
    description += fmt::format(", {}={}", name, ruleText(trace.rules, name));
  }
  description = nlohmann::json(description + playersInWords(trace)).dump();
  return fmt::format(
      R"({{"#meta":{{"format":"ITF","source":"advocate","description":{},)"
      R"itf("varTypes":{{"round":"Int","angel":"<<Int, Int>>","burned":"Set(<<Int, Int>>)",)itf"
      R"("result":"Str"{}}}}},)"
      "\n"
      R"( "vars":["round","angel","burned","result"{}],)"
      "\n"
      R"( "states":[)",
      description, wall ? R"(,"wall":"<<<<Int, Int>>, Str>>")" : "", wall ? R"(,"wall")" : "");
}

}  // namespace

std::string traceItf(const Trace& trace) {
  // Every state of the format repeats the whole burned set, so its size is quadratic in the rounds.
  constexpr Int maxItfRounds = 2000;
  if (std::ssize(trace.angel) - 1 > maxItfRounds) {
    throw InputError(fmt::format(
        "ITF repeats the burned set in every state, so it is limited to {} rounds, not {}",
        maxItfRounds, trace.angel.size() - 1));
  }
  std::string text = itfHeader(trace);
  std::set<Point> burned;
  std::string members;
  std::size_t made = 0;
  for (Int move = 0; move < std::ssize(trace.angel); ++move) {
    while (std::cmp_less(made, burnsSeenAt(trace, move))) {
      const Burn& burn = trace.burns[made++];
      if (burn && burned.insert(*burn).second)
        members += (members.empty() ? "" : ",") + itfOf(*burn);
    }
    const Result result = move < trace.outcome.move ? Result::open : trace.outcome.result;
    text += fmt::format(
        "{}\n  "
        R"({{"#meta":{{"index":{}}},"round":{},"angel":{},"burned":{{"#set":[{}]}},"result":"{}")",
        move == 0 ? "" : ",", move, itfOf(move), itfOf(trace.angel[static_cast<std::size_t>(move)]),
        members, nameOf(result));
    if (trace.game == Game::wall) {
      text += ",\"wall\":" + itfOf(trace.walls[static_cast<std::size_t>(move * trace.rules.steps)]);
    }
    text += '}';
  }
  return text + "]}\n";
}

}  // namespace advocate
