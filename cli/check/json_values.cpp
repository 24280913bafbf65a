#include "cli/check/json_values.hpp"

#include "traces/write.hpp"

namespace advocate::cli {
namespace {

using Report = nlohmann::ordered_json;
using claims::Kind;

constexpr std::array baseNames{"empty", "left", "all"};

Report squaresJson(const claims::Squares& squares) {
  Report json{{"base", baseNames[static_cast<std::size_t>(squares.base)]},
              {"add", Report::array()},
              {"remove", Report::array()}};
  for (const Point v : squares.exceptions)
    json[squares(v) ? "add" : "remove"].push_back({v.x, v.y});
  return json;
}

// This trusts the shape, and throws where it cannot go on.
claims::Value looseValue(const Report& json, const claims::Type& type) {
  const auto point = [](const Report& pair) { return Point{pair.at(0), pair.at(1)}; };
  const auto side = [](const Report& name) {
    const auto named = std::ranges::find_if(allSides, [&](Side d) { return name == nameOf(d); });
    return named == allSides.end() ? Side::east : *named;
  };
  if (type == claims::wallType()) return claims::valueOf(Wall{point(json), side(json.at(2))});
  if (type == claims::sideType()) return claims::valueOf(side(json));
  claims::Value value;
  switch (type.kind) {
    case Kind::prop:
    case Kind::boolean: return claims::truthValue(json);
    case Kind::nat: return claims::numberValue(std::max<Int>(json.get<Int>(), 0));
    case Kind::integer: return claims::numberValue(json);
    case Kind::set: {
      claims::Squares squares;
      for (std::size_t i = 0; i < baseNames.size(); ++i) {
        if (json.at("base") == baseNames[i]) squares.base = static_cast<claims::Squares::Base>(i);
      }
      for (const Report& square : json.at("add")) squares.put(point(square), true);
      for (const Report& square : json.at("remove")) squares.put(point(square), false);
      return claims::valueOf(std::move(squares));
    }
    case Kind::devil: return looseValue(json, {Kind::list, {claims::burnType()}});
    case Kind::path:
      value = looseValue(json, {Kind::list, {{Kind::integer}}});
      if (value.parts.empty()) value.parts.emplace_back();
      break;
    case Kind::option:
      if (!json.is_null()) value.parts.push_back(looseValue(json, type.parts[0]));
      break;
    case Kind::pair:
      for (const std::size_t i : {0, 1})
        value.parts.push_back(looseValue(json.at(i), type.parts[i]));
      break;
    case Kind::list:
      for (const Report& entry : json) value.parts.push_back(looseValue(entry, type.parts[0]));
      break;
    case Kind::angel:
    case Kind::state: break;
  }
  return value;
}

}  // namespace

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

bool isReadableFromJson(const claims::Type& type) {
  return !(type.kind == Kind::option && type.parts[0].kind == Kind::option) &&
         std::ranges::all_of(type.parts, isReadableFromJson);
}

std::optional<claims::Value> valueFromJson(const Report& json, const claims::Type& type) {
  try {
    claims::Value value = looseValue(json, type);
    if (nlohmann::json(valueJson(value, type)) == nlohmann::json(json)) return value;
    return std::nullopt;
  } catch (const Report::exception&) {
    return std::nullopt;
  }
}

}  // namespace advocate::cli
