#include "lean-export/crosscheck/crosscheck.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <set>

#include "checker/support/files.hpp"
#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {
namespace {

bool isOfWallGame(const Definition& definition) {
  return definition.module.space == wall::gameModule.space;
}

template <class Predicate>
std::vector<std::string> namesWhere(Predicate wanted) {
  std::vector<std::string> names;
  for (const Definition& definition : definitions()) {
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

// The files are only read, so that one which does not compile, or takes long to, spoils nothing.
std::vector<LeftOut> leftOutOf(const Workspace& workspace, std::span<const Compared> findings) {
  // A definition that is compared has a fixed type, and that fixes the games' types.
  std::set<std::string> compared{"SneakyAngel.Reentry"};
  for (const language::Type& type : games::types()) compared.insert(fullNameOf(*type.named));
  for (const Compared& finding : findings)
    compared.insert(fullNameOf(definitionNamed(finding.name)));
  std::vector<LeftOut> all;
  for (const auto& [module, file] : workspace.userModules()) {
    // A file that nothing imported may have a `nextWall` of its own.
    const bool wasSeen = workspace.hasImported(module);
    LeftOut left{module, file};
    try {
      const reader::TokenFile tokens =
          reader::tokenize(file, readFile(file, maxModuleBytes), Stop());
      for (const Declared& declared : declarationsIn(tokens)) {
        const bool covered = compared.contains(declared.name);
        if (declared.isDefinition() && !(wasSeen && covered)) left.names.push_back(declared.name);
      }
    } catch (const InputError& error) {
      left.unreadable = error.what();
    }
    if (!left.names.empty() || !left.unreadable.empty()) all.push_back(std::move(left));
  }
  return all;
}

}  // namespace

const std::vector<Definition>& definitions() {
  static const std::vector<Definition> all = [] {
    std::vector<Definition> found;
    for (const language::Module& module : games::modules)
      for (const Definition* record : games::builtins())
        if (record->module == module && record->law != language::Law::none)
          found.push_back(*record);
    return found;
  }();
  return all;
}

std::vector<std::string> namesAffectedBy(const Workspace& workspace) {
  std::set<bool> affected;
  return namesWhere([&](const Definition& definition) {
    if (workspace.fileOf(definition.module.name)) affected.insert(isOfWallGame(definition));
    return affected.contains(isOfWallGame(definition));
  });
}

std::vector<std::string> namesOf(Game game) {
  return namesWhere([game](const Definition& definition) {
    if (game == Game::wall) return isOfWallGame(definition);
    return definition.module.name == sigmaModule ||
           (game == Game::sideways && definition.module.name == sidewaysModule) ||
           (game == Game::free && definition.module.name == freeModule);
  });
}

// Each part is a Lean process of its own, so that a broken module spoils only what imports it.
Crosschecked crosscheck(Workspace& workspace, std::span<const std::string> names,
                        std::span<const Recorded> traces, const Stop& stop) {
  refuseUnknown(names);
  const auto among = [names](auto inPart) {
    return namesWhere([&](const Definition& definition) {
      return inPart(definition) && std::ranges::find(names, definition.name) != names.end();
    });
  };
  const auto start = [&](auto part, const std::vector<std::string>& wanted) {
    return std::async(std::launch::async, [part, wanted, &workspace, &stop] {
      return wanted.empty() ? std::vector<Compared>() : part(workspace, wanted, stop);
    });
  };
  const std::vector<StatedTrace> stated = statedTraces(traces);
  provideReference(workspace);
  std::array parts{start(compareByLaws, among(isOfWallGame)),
                   start(compareByLaws, among([](const Definition& d) {
                           return !isOfWallGame(d) && d.law == language::Law::theorem;
                         })),
                   start(compareByVectors, among([](const Definition& d) {
                           return d.module.name == sigmaModule && d.law == language::Law::vectors;
                         })),
                   start(compareByVectors, among([](const Definition& d) {
                           return d.module.name == sidewaysModule || d.module.name == freeModule;
                         }))};
  Crosschecked findings{{}, confirmTraces(workspace, stated, stop)};
  for (auto& part : parts) {
    for (Compared& finding : part.get()) findings.definitions.push_back(std::move(finding));
  }
  findings.leftOut = leftOutOf(workspace, findings.definitions);
  return findings;
}

std::string describe(const Compared& finding) {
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
