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

}  // namespace

Diagram diagramOf(const language::Claim& claim, const engines::Explained& result) {
  constexpr std::size_t mostBoards = 3;
  Diagram diagram;
  const engines::Example* example = result.finding.example();
  if (example == nullptr) return diagram;
  for (std::size_t i = 0; i < claim.variables.size(); ++i)
    add(claim.variables[i]->name, example->values[i], claim.variables[i]->type, diagram);
  if (result.illustration.trace && diagram.sets.empty()) return {};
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
