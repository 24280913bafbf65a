// The values of an example as JSON, and back.
#include <nlohmann/json.hpp>

#include "checker/games/games.hpp"
#include "checker/language/big.hpp"
#include "cli/check/json_report.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

using Report = nlohmann::ordered_json;
using namespace language;
using namespace wall;

const std::map<Squares::Base, std::string> baseNames{
    {Squares::Base::empty, "empty"}, {Squares::Base::left, "left"}, {Squares::Base::all, "all"}};

Report squaresJson(const Squares& squares) {
  Report json{
      {"base", baseNames.at(squares.base)}, {"add", Report::array()}, {"remove", Report::array()}};
  for (const Point v : squares.exceptions)
    json[squares(v) ? "add" : "remove"].push_back({v.x, v.y});
  return json;
}

// This trusts the shape, and throws where it cannot go on.
Value looseValue(const Report& json, const Type& type) {
  const auto point = [](const Report& pair) { return Point{pair.at(0), pair.at(1)}; };
  const auto side = [](const Report& name) {
    const auto named = std::ranges::find_if(allSides, [&](Side d) { return name == nameOf(d); });
    return named == allSides.end() ? Side::east : *named;
  };
  if (type == wallType()) return valueOf(Wall{point(json), side(json.at(2))});
  if (type == sideType()) return valueOf(side(json));
  Value value;
  switch (type.kind) {
    case Kind::prop:
    case Kind::boolean: return truthValue(json);
    case Kind::nat:
    case Kind::integer:
      value = json.is_string() ? bigValue(Big(json.get<std::string>(), 10)) : numberValue(json);
      return type.kind == Kind::nat && value.number < 0 ? Value() : value;
    case Kind::set: {
      Squares squares;
      for (const auto& [base, name] : baseNames)
        if (json.at("base") == name) squares.base = base;
      for (const Report& square : json.at("add")) squares.put(point(square), true);
      for (const Report& square : json.at("remove")) squares.put(point(square), false);
      return valueOf(std::move(squares));
    }
    case Kind::opaque:
      value = looseValue(json, movesType(type));
      if (type == sigma::pathType() && value.parts.empty()) value.parts.emplace_back();
      break;
    case Kind::option:
      if (!json.is_null()) value.parts.push_back(looseValue(json, type.parts[0]));
      break;
    case Kind::pair:
      for (const std::size_t i : {0, 1})
        value.parts.push_back(looseValue(json.at(i), type.parts[i]));
      break;
    case Kind::list:
    case Kind::finset:
      for (const Report& entry : json) value.parts.push_back(looseValue(entry, type.parts[0]));
      break;
    case Kind::function:
      value.parts.push_back(looseValue(json.at("else"), type.parts[1]));
      for (const Report& entry : json.at("table"))
        value.parts.push_back(pairValue(looseValue(entry.at(0), type.parts[0]),
                                        looseValue(entry.at(1), type.parts[1])));
      break;
    case Kind::data: {
      const std::vector<Constructor>& all = type.declared->constructors;
      value.number =
          std::ranges::find(all, json.at("constructor").get<std::string>(), &Constructor::name) -
          all.begin();
      for (const Type& field : all.at(static_cast<std::size_t>(value.number)).data)
        value.parts.push_back(looseValue(json.at("fields").at(value.parts.size()), field));
    }
  }
  return value;
}

}  // namespace

Report valueJson(const Value& value, const Type& type) {
  if (type == wallType()) return Report::parse(jsonOf(wallOf(value)));
  if (type == sideType()) return nameOf(sideOf(value));
  switch (type.kind) {
    case Kind::prop:
    case Kind::boolean: return value.number != 0;
    case Kind::set: return squaresJson(*value.squares);
    case Kind::opaque: return valueJson(value, movesType(type));
    case Kind::option:
      return value.parts.empty() ? Report() : valueJson(value.parts[0], type.parts[0]);
    case Kind::pair:
    case Kind::list:
    case Kind::finset:
    case Kind::data: {
      Report parts = Report::array();
      for (const Value& part : value.parts)
        parts.push_back(valueJson(part, typeOfField(type, value.number, parts.size())));
      if (type.kind != Kind::data) return parts;
      return {
          {"constructor", type.declared->constructors[static_cast<std::size_t>(value.number)].name},
          {"fields", parts}};
    }
    case Kind::function: {
      Report table = Report::array();
      for (const Value& entry : std::span(value.parts).subspan(1))
        table.push_back(Report::array(
            {valueJson(entry.parts[0], type.parts[0]), valueJson(entry.parts[1], type.parts[1])}));
      if (value.number > 0) return {{"table", table}, {"period", value.number}};
      return {{"table", table}, {"else", valueJson(value.parts[0], type.parts[1])}};
    }
    case Kind::nat:
    case Kind::integer: break;
  }
  // Most readers of JSON would round a larger number.
  return isBig(value) ? Report(bigOf(value).get_str()) : Report(value.number);
}

bool isReadableFromJson(const Type& type) {
  std::set<const Inductive*> seen;
  const std::function<bool(const Type&)> isReadable = [&](const Type& part) {
    if (part.kind == Kind::option && part.parts[0].kind == Kind::option) return false;
    if (part.kind != Kind::data || !seen.insert(part.declared.get()).second)
      return std::ranges::all_of(part.parts, isReadable);
    return std::ranges::all_of(part.declared->constructors, [&](const Constructor& constructor) {
      return std::ranges::all_of(constructor.data, isReadable);
    });
  };
  return isReadable(type);
}

std::optional<Value> valueFromJson(const Report& json, const Type& type) {
  try {
    Value value = looseValue(json, type);
    if (nlohmann::json(valueJson(value, type)) == nlohmann::json(json)) return value;
    return std::nullopt;
  } catch (const Report::exception&) {
    return std::nullopt;
  } catch (const std::out_of_range&) {
    return std::nullopt;
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

}  // namespace advocate::cli
