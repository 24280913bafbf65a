// Compiling a module of a dependency that is not built or is out of date, without a write to the
// project.
#include <fmt/format.h>

#include <algorithm>

#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/run/module_cache.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr std::array linkedEndings{".olean", ".olean.server", ".olean.private", ".ir", ".ir.sig"};

void linkIfBuilt(const fs::path& library, const fs::path& file, const fs::path& overlay) {
  if (file.extension() != ".olean") return;
  const fs::path module = file.lexically_relative(library).replace_extension();
  std::error_code isThere;
  fs::create_directories((overlay / module).parent_path());
  for (const char* ending : linkedEndings) {
    const std::string part = module.string() + ending;
    if (fs::exists(library / part)) fs::create_symlink(library / part, overlay / part, isThere);
  }
}

}  // namespace

// When Lake built the module. Nothing if that build is missing, is older than its source or than an
// import's build, or rests on a module that we compile afresh. Outside the packages of `builtHere`
// times say nothing, so such a module counts as built before any other.
std::optional<fs::file_time_type> Workspace::builtAt(const std::string& module) const {
  const auto package = std::ranges::find_if(toolchain_.builtHere, [&](const LakeLayout& layout) {
    return fileBelow(layout.sources, module).has_value();
  });
  if (package == toolchain_.builtHere.end()) return fs::file_time_type::min();
  const auto [entry, isNew] = builtAt_.try_emplace(module);
  if (!isNew) return entry->second;
  const fs::path source = fileBelow(package->sources, module).value();
  std::error_code absent;
  const auto built = fs::last_write_time(package->library / pathOf(module, ".olean"), absent);
  if (absent || fs::last_write_time(source, absent) > built || absent) return std::nullopt;
  for (const std::string& imported : importsOf(readFile(source, maxModuleBytes))) {
    const auto below = fileOf(imported) ? std::nullopt : builtAt(imported);
    if (!below || *below > built) return std::nullopt;
  }
  return entry->second = built;
}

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
  // What is written next would go through these links, into the package.
  for (const char* ending : linkedEndings) fs::remove(dependencyFolder() / pathOf(module, ending));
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
