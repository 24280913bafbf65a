#include "lean-export/crosscheck/crosscheck.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <set>

#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/modules.hpp"

namespace advocate::lean {
namespace {

constexpr auto allDefinitions = std::to_array<Definition>({
    {"origin", gameModule},
    {"Jump", gameModule},
    {"InBox", gameModule},
    {"Journey", gameModule},
    {"initial", gameModule},
    {"current", gameModule},
    {"step", gameModule},
    {"play", gameModule},
    {"Survives", gameModule},
    {"Escapes", gameModule},
    {"Nice", gameModule},
    {"sideNeighbor", boundaryModule},
    {"oppositeSide", boundaryModule},
    {"SquareAdjacent", boundaryModule},
    {"tangentSide", wallModule},
    {"wallOutside", wallModule},
    {"IsBoundaryWall", wallModule},
    {"nextWall", wallModule},
    {"previousWall", wallModule},
    {"initialWall", wallModule},
    {"wallObstacles", wallModule},
    {"wallHistory", wallModule},
    {"wallAngel", wallModule},
    {"traceObstacles", wallModule},
    {"wallTrace", wallModule},
    {"Columns", sigmaModule},
    {"sigma", sigmaModule},
    {"Deleted", sigmaModule},
    {"rowMin", sigmaModule},
    {"rowMax", sigmaModule},
    {"sigmaHat", sidewaysModule},
    {"bigSigma", freeModule},
});

template <class Predicate>
std::vector<std::string> namesWhere(Predicate wanted) {
  std::vector<std::string> names;
  for (const Definition& definition : allDefinitions) {
    if (wanted(definition)) names.emplace_back(definition.name);
  }
  return names;
}

void refuseUnknown(std::span<const std::string> names) {
  const std::vector<std::string> known = namesWhere([](const Definition&) { return true; });
  for (const std::string& name : names) {
    if (std::ranges::find(known, name) != known.end()) continue;
    throw InputError(
        fmt::format("`{}` is not compared; the definitions are {}", name, fmt::join(known, ", ")));
  }
}

}  // namespace

std::span<const Definition> definitions() { return allDefinitions; }

std::vector<std::string> namesAffectedBy(const Workspace& workspace) {
  std::set<bool> affected;
  return namesWhere([&](const Definition& definition) {
    if (workspace.fileOf(definition.module)) affected.insert(definition.isOfWallGame());
    return affected.contains(definition.isOfWallGame());
  });
}

std::vector<std::string> namesOf(Game game) {
  return namesWhere([game](const Definition& definition) {
    if (game == Game::wall) return definition.isOfWallGame();
    return definition.module == sigmaModule ||
           (game == Game::sideways && definition.module == sidewaysModule) ||
           (game == Game::free && definition.module == freeModule);
  });
}

// Each part is a Lean process of its own, so that a broken module spoils only what imports it.
Findings crosscheck(Workspace& workspace, std::span<const std::string> names,
                    std::span<const Recorded> traces, const Stop& stop) {
  refuseUnknown(names);
  const auto among = [names](auto inPart) {
    return namesWhere([&](const Definition& definition) {
      return inPart(definition) && std::ranges::find(names, definition.name) != names.end();
    });
  };
  const auto start = [&](auto part, const std::vector<std::string>& wanted) {
    return std::async(std::launch::async, [part, wanted, &workspace, &stop] {
      return wanted.empty() ? std::vector<Finding>() : part(workspace, wanted, stop);
    });
  };
  const std::vector<StatedTrace> stated = statedTraces(traces);
  provideReference(workspace);
  std::array parts{
      start(compareByLaws, among([](const Definition& d) { return d.isOfWallGame(); })),
      start(compareByLaws, among([](const Definition& d) { return d.name == "Columns"; })),
      start(compareByVectors, among([](const Definition& d) {
              return d.module == sigmaModule && d.name != "Columns";
            })),
      start(compareByVectors, among([](const Definition& d) {
              return d.module == sidewaysModule || d.module == freeModule;
            }))};
  Findings findings{{}, confirmTraces(workspace, stated, stop)};
  for (auto& part : parts) {
    for (Finding& finding : part.get()) findings.definitions.push_back(std::move(finding));
  }
  findings.leftOut = leftOutOf(workspace, findings.definitions);
  return findings;
}

std::string describe(const Finding& finding) {
  switch (finding.result) {
    case Comparison::equal: return "equal on all inputs";
    case Comparison::agrees: return fmt::format("agrees on {} vectors", finding.vectors);
    case Comparison::undecided: return "could not be decided\n" + finding.message;
    case Comparison::differs: break;
  }
  return fmt::format("differs\ninput:    {}\nLean:     {}\nadvocate: {}", finding.input,
                     finding.theirs, finding.ours);
}

}  // namespace advocate::lean
