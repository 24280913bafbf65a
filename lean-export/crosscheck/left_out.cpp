#include <set>

#include "checker/support/files.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {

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

}  // namespace advocate::lean
