#include "cli/check/checked.hpp"

#include "checker/games/games.hpp"

namespace advocate::cli {
namespace {

using namespace language;
using namespace wall;

void add(const std::string& name, const Value& value, const Type& type, Diagram& diagram) {
  if (holdsBig(value)) return;
  const bool isMany =
      type.kind == Kind::finset || type.kind == Kind::list || type.kind == Kind::option;
  const Type& each = isMany ? type.parts[0] : type;
  const std::vector<Value> all = isMany ? value.parts : std::vector{value};
  if (each == wallType()) {
    diagram.walls.push_back({name});
    for (const Value& wall : all) diagram.walls.back().things.push_back(wallOf(wall));
  }
  std::vector<Point> squares;
  for (const Value& square : each == pointType() ? all : std::vector<Value>())
    squares.push_back(pointOf(square));
  if (type.kind == Kind::set) {
    const std::set<Point>& exceptions = value.squares->exceptions;
    diagram.sets.push_back({name, *value.squares, {exceptions.begin(), exceptions.end()}});
  } else if (type.kind == Kind::finset && each == pointType()) {
    diagram.sets.push_back(
        {name, Squares{.exceptions = {squares.begin(), squares.end()}}, squares});
  } else if (!squares.empty()) {
    diagram.squares.push_back({name, squares});
  }
}

void addBurns(const std::string& name, const std::vector<Burn>& burns, Diagram& diagram) {
  Value squares;
  for (const Burn& burn : burns)
    if (burn) squares.parts.push_back(valueOf(*burn));
  add(name, squares, {Kind::finset, {pointType()}}, diagram);
}

std::vector<Point> squaresOf(const Value& list) {
  std::vector<Point> squares(list.parts.size());
  std::ranges::transform(list.parts, squares.begin(), pointOf);
  return squares;
}

// A game of one's own, as far as an opponent's table shows it.
void addOpponent(const Variable& variable, const Value& table, Int rounds, Diagram& diagram) {
  const Type& shown = variable.type.parts[0];
  const Type& move = variable.type.parts[1];
  const bool isPath = shown.kind == Kind::nat && move == pointType();
  if (isPath) diagram.traveller = variable.name;
  if (isPath) diagram.path.assign(static_cast<std::size_t>(rounds) + 1, pointOf(table.parts[0]));
  std::vector<Burn> burns;
  for (const Value& entry : std::span(table.parts).subspan(1)) {
    const Value& key = entry.parts[0];
    const Value& result = entry.parts[1];
    if (isPath && key.number <= rounds)
      diagram.path[static_cast<std::size_t>(key.number)] = pointOf(result);
    if (shown == Type{Kind::list, {pointType()}} && key.parts.size() > diagram.path.size())
      diagram.path = squaresOf(key);
    if (move == burnType() && !result.parts.empty()) burns.emplace_back(pointOf(result.parts[0]));
    if (move == pointType() && !isPath) burns.emplace_back(pointOf(result));
  }
  if (!burns.empty()) addBurns("the moves of " + variable.name, burns, diagram);
}

// Against a rising Angel, the columns in a list are those of the row on which she lands.
void addRow(const Value& columns, const engines::Explained& result, Diagram& diagram) {
  for (const Clause& clause : result.clauses) {
    const bool isLanding = clause.text.find(" ∈ ") != std::string::npos &&
                           clause.values.size() == 2 &&
                           clause.values[0].value == columns.parts.back();
    for (const auto& [term, value, type] : isLanding ? clause.values : std::vector<ShownValue>()) {
      if ((type.kind != Kind::list && type.kind != Kind::finset) ||
          type.parts[0].kind != Kind::integer || !diagram.path.empty())
        continue;
      for (const Value& column : columns.parts)
        diagram.path.push_back({column.number, std::ssize(diagram.path)});
      std::vector<Burn> row;
      for (const Value& column : value.parts)
        row.emplace_back(Point{column.number, diagram.path.back().y});
      addBurns(term + ", on her last row", row, diagram);
    }
  }
}

}  // namespace

Diagram diagramOf(const language::Claim& claim, const engines::Explained& result) {
  constexpr std::size_t mostBoards = 3;
  Diagram diagram;
  const engines::Example* example = result.finding.example();
  if (example == nullptr) return diagram;
  for (std::size_t i = 0; i < claim.variables.size(); ++i)
    add(claim.variables[i]->name, example->values[i], claim.variables[i]->type, diagram);
  if (result.illustration.trace && diagram.sets.empty()) return {};
  if (const std::optional<Value>& state = result.illustration.state;
      state && claim.opponents.size() == 1) {
    diagram.path = squaresOf(state->parts[0]);
    addBurns("burned", burnsOf(state->parts[1]), diagram);
  } else if (claim.isPeeled && claim.assumed().contains("Columns") && result.finding.rounds) {
    addRow(example->values[*claim.player()], result, diagram);
  } else if (claim.opponents.size() == 1) {
    const std::size_t i = *claim.opponents.begin();
    addOpponent(*claim.variables[i], example->values[i], example->rounds, diagram);
  }
  std::set<std::string> seen;
  for (const Clause& clause : result.clauses) {
    for (const auto& [term, value, type] : clause.values)
      if (seen.insert(term).second) add(term, value, type, diagram);
  }
  if (diagram.sets.size() > mostBoards) diagram.sets.resize(mostBoards);
  return diagram;
}

Diagram diagramOf(const engines::FailedStep& step) {
  Diagram diagram;
  for (const auto& [term, value, type] : step.values) add(term, value, type, diagram);
  return diagram;
}

}  // namespace advocate::cli
