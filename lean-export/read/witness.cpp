#include "lean-export/read/witness.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checker/engines/replay.hpp"
#include "checker/language/big.hpp"
#include "lean-export/run/numerals.hpp"

namespace advocate::lean {
namespace {

using language::Kind;
using language::Type;
using language::Value;
using nlohmann::json;

json rawOf(const Value& value, const Type& type);

json rawNumber(const Value& number) {
  return {{"number",
           {{"value",
             isBig(number) ? json{{digitsKey, bigOf(number).get_str()}} : json(number.number)}}}};
}

json rawMade(const char* kind, Int index, json data) {
  return {{kind, {{"index", index}, {"data", std::move(data)}}}};
}

json rawTruth(bool truth) { return rawMade("simple", truth ? 1 : 0, json::array()); }

json rawParts(const Value& value, const Type& type) {
  json parts = json::array();
  for (const Value& part : value.parts)
    parts.push_back(rawOf(part, typeOfField(type, value.number, parts.size())));
  return parts;
}

struct RawTable {
  json usual;
  Int start = 0;
  Int period = 0;
  json keys = json::array();
  json results = json::array();

  void add(json argument, json result) {
    keys.push_back(std::move(argument));
    results.push_back(std::move(result));
  }

  [[nodiscard]] json raw() const {
    return {{"table",
             {{"start", start},
              {"period", period},
              {"keys", keys},
              {"results", results},
              {"usual", usual}}}};
  }
};

json rawFunction(const Value& function, const Type& type) {
  RawTable table{rawOf(function.parts[0], type.parts[1])};
  for (const Value& entry : std::span(function.parts).subspan(1))
    table.add(rawOf(entry.parts[0], type.parts[0]), rawOf(entry.parts[1], type.parts[1]));
  table.period = function.number;
  table.start = std::ssize(table.keys) - table.period;
  return table.raw();
}

json rawSquares(const language::Squares& squares, const Type& square) {
  using Base = language::Squares::Base;
  RawTable table{squares.base == Base::left ? json("left") : rawTruth(squares.base == Base::all)};
  for (const Point v : squares.exceptions)
    table.add(rawOf(language::valueOf(v), square), rawTruth(squares(v)));
  return table.raw();
}

// A path stays put after its columns. A Devil passes on any history but those of the game, as he
// must if he is to be nice.
json rawPlayer(const Value& moves, const Type& type, std::span<const Point> visited) {
  const Type& asked = type.named->function[0];
  const Type& move = type.named->function[1];
  const bool seesHistory = asked.kind == Kind::list;
  RawTable table{rawOf(seesHistory || moves.parts.empty() ? Value() : moves.parts.back(), move)};
  for (std::size_t i = 0; i < moves.parts.size() && (!seesHistory || i < visited.size()); ++i) {
    const Value argument = seesHistory ? language::valueOf(visited.first(i + 1))
                                       : language::numberValue(static_cast<Int>(i));
    table.add(rawOf(argument, asked), rawOf(moves.parts[i], move));
  }
  return table.raw();
}

std::vector<Point> squaresVisited(const language::Claim& claim, const Rules& rules,
                                  const language::Assignment& values) {
  const std::unique_ptr<engines::GamePlay> play = engines::playOf(claim, rules, values);
  language::Evaluator evaluator = engines::evaluatorOn(*play, claim, values, Stop());
  engines::Illustration shown;
  play->illustrate(claim, evaluator, shown);
  return shown.trace ? shown.trace->angel : std::vector<Point>();
}

json rawOf(const Value& value, const Type& type) {
  switch (type.kind) {
    case Kind::nat:
    case Kind::integer: return rawNumber(value);
    case Kind::prop:
    case Kind::boolean: return rawTruth(value.number != 0);
    case Kind::data: return rawMade("made", value.number, rawParts(value, type));
    case Kind::option: return rawMade("simple", std::ssize(value.parts), rawParts(value, type));
    case Kind::pair: {
      json parts = rawParts(value, type);
      return {{"pair", {{"first", std::move(parts[0])}, {"second", std::move(parts[1])}}}};
    }
    case Kind::list:
    case Kind::finset: return {{"entries", {{"all", rawParts(value, type)}}}};
    case Kind::function: return rawFunction(value, type);
    case Kind::set: return rawSquares(*value.squares, type.parts[0]);
    case Kind::opaque: break;
  }
  throw std::logic_error("a variable holds a game's own type");
}

}  // namespace

bool awaitsLean(const language::Theorem& theorem, const engines::Finding& finding) {
  return theorem.reader == language::ReadBy::lean &&
         (finding.example() != nullptr || finding.is<engines::Refuted>());
}

json exampleForLean(const engines::Examination& made, const Rules& rules) {
  const engines::Finding& finding = made.result.finding;
  const engines::Example* example = finding.example();
  json values = json::array();
  for (std::size_t i = 0; example != nullptr && i < example->values.size(); ++i) {
    const language::Variable& variable = *made.claim.variables[i];
    if (variable.inLean.empty()) continue;
    const Value& value = example->values[i];
    values.push_back({{"name", variable.inLean},
                      {"value", isPlayer(variable.type)
                                    ? rawPlayer(value, variable.type,
                                                squaresVisited(made.claim, rules, example->values))
                                    : rawOf(value, variable.type)}});
  }
  return {{"truth", finding.is<engines::Proved>()},
          {"values", std::move(values)},
          {"followsLean", rules == Rules()}};
}

void heed(const json& opinion, engines::Examination& made) {
  if (opinion.is_null()) return;
  const std::string bug = opinion.contains("rejected") ? bugIn(made.result.finding) : "";
  withdraw({engines::Reason::unconfirmed, opinion.front()}, made);
  made.result.finding.bug = bug;
}

void withdraw(engines::Undecided why, engines::Examination& made) {
  const engines::Example* example = made.result.finding.example();
  if (example != nullptr) why.detail += engines::asFound(made.claim, example->values);

  made.result = {{std::move(why), made.result.finding.engine}};
  made.probes.clear();
}

}  // namespace advocate::lean
