#include <algorithm>
#include <set>

#include "checker/support/files.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "lean-export/declarations.hpp"
#include "lean-export/modules.hpp"

namespace advocate::lean {
namespace {

// A definition that is compared has a fixed type, and that fixes these.
bool isTypeOfGame(const std::string& name) {
  static const std::set<std::string> types{"AngelDevil.Point",         "AngelDevil.DevilStrategy",
                                           "AngelDevil.AngelStrategy", "AngelDevil.State",
                                           "AngelDevil.SquareSide",    "AngelDevil.Wall",
                                           "SneakyAngel.Square",       "SneakyAngel.Reentry"};
  return types.contains(name);
}

}  // namespace

// The files are only read, so that one which does not compile, or takes long to, spoils nothing.
std::vector<LeftOut> leftOutOf(const Workspace& workspace, std::span<const Finding> findings) {
  std::set<std::string> compared;
  for (const Finding& finding : findings) {
    const auto definition = std::ranges::find(definitions(), finding.name, &Definition::name);
    compared.insert((definition->isOfWallGame() ? "AngelDevil." : "SneakyAngel.") + finding.name);
  }
  std::vector<LeftOut> all;
  for (const auto& [module, file] : workspace.userModules()) {
    // A file that nothing imported may have a `nextWall` of its own.
    const bool wasSeen = workspace.hasImported(module);
    LeftOut left{module, file};
    try {
      const claims::TokenFile tokens =
          claims::tokenize(file, readFile(file, maxModuleBytes), Stop());
      for (const Declared& declared : declarationsIn(tokens)) {
        const bool covered = compared.contains(declared.name) || isTypeOfGame(declared.name);
        if (declared.isDefinition() && !(wasSeen && covered)) left.names.push_back(declared.name);
      }
    } catch (const InputError& error) {
      left.unreadable = error.what();
    }
    if (!left.names.empty() || !left.unreadable.empty()) all.push_back(std::move(left));
  }
  return all;
}

}  // namespace advocate::lean
