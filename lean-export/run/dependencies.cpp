// Compiling a module of a dependency that Lake has not built, without a write to the project.
#include <fmt/format.h>

#include <algorithm>

#include "lean-export/modules.hpp"
#include "lean-export/run/module_cache.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

// Only the files of a module that is built get links. Those of any other may yet be written, and
// would be written through the link.
void linkIfBuilt(const fs::path& library, const fs::path& file, const fs::path& overlay) {
  if (file.extension() != ".olean") return;
  const fs::path module = file.lexically_relative(library).replace_extension();
  std::error_code isThere;
  fs::create_directories((overlay / module).parent_path());
  for (const char* ending : {".olean", ".olean.server", ".olean.private", ".ir", ".ir.sig"}) {
    const std::string part = module.string() + ending;
    if (fs::exists(library / part)) fs::create_symlink(library / part, overlay / part, isThere);
  }
}

}  // namespace

// Lean looks for all of `A.*` in the first folder that has an `A`.
void Workspace::linkBuiltSiblings(const std::string& module) {
  const std::string root = module.substr(0, module.find('.'));
  if (!linkedRoots_.insert(root).second) return;
  for (const fs::path& library : toolchain_.libraries) {
    linkIfBuilt(library, library / pathOf(root, ".olean"), dependencyFolder());
    std::error_code absent;
    for (const fs::path& file : fs::recursive_directory_iterator(library / root, absent))
      linkIfBuilt(library, file, dependencyFolder());
  }
}

void Workspace::buildDependency(const std::string& module, const Stop& stop) {
  const fs::path& project =
      isBelow(module, "Mathlib") ? toolchain_.mathlibProject : toolchain_.project;
  const std::optional<fs::path> file = fileBelow(toolchain_.librarySources, module);
  if (!file) {
    const std::string lack =
        project.empty()
            ? "there is no " + (folder_ / pathOf(module)).string()
            : fmt::format("neither {} nor a package that it has fetched has {}",
                          fs::weakly_canonical(project).string(), pathOf(module).string());
    throw ImportFailure{{Ending::brokenImport, fmt::format("cannot import {}: {}", module, lack)}};
  }
  const std::string& text = userText(*file);
  require(importsOf(text), stop);
  linkBuiltSiblings(module);
  const fs::path olean = dependencyFolder() / pathOf(module, ".olean");
  const std::string fingerprint = "dependency " + fingerprintOf(std::array{module});
  if (restoreFromCache(fingerprint, olean)) return;
  try {
    compile({module, text, *file, olean, Author::library}, stop);
  } catch (ImportFailure& failure) {
    failure.answer.cause.insert(
        0, fmt::format("{0} is not built; run `lake build {0}` in {1}. Without its lakefile, ",
                       module, fs::weakly_canonical(project.empty() ? "." : project).string()));
    throw;
  }
  keepInCache(fingerprint, olean);
}

}  // namespace advocate::lean
