#include "lean-export/run/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lean-export/modules.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

bool holdsMathlib(const fs::path& folder) {
  std::error_code absent;
  return fs::is_directory(folder / "Mathlib", absent) ||
         fs::exists(folder / "Mathlib.lean", absent);
}

// The user may be editing it, or it has one of the games' modules.
bool isReadFromSources(const LakePackage& package, std::span<const fs::path> sources) {
  const auto has = [&](const language::Module& module) {
    return fileBelow(sources, module.name).has_value();
  };
  return std::ranges::any_of(games::modules, has) ||
         (package.isUsers && std::ranges::none_of(sources, holdsMathlib));
}

// The project's own modules are compiled afresh, so what Lake once built from them is left out.
Toolchain lakeToolchain(const fs::path& project, const Stop& stop) {
  const std::vector<LakePackage> packages = dependenciesOf(project);
  Toolchain toolchain{.lean = leanForProject(project, stop), .project = project};
  toolchain.sources =
      layoutOf({"", project, lakefileOf(project)}, packages, toolchain.lean, stop).sources;
  bool hasMathlib = std::ranges::any_of(toolchain.sources, holdsMathlib);
  for (const LakePackage& package : packages) {
    const auto [sources, library] = layoutOf(package, packages, toolchain.lean, stop);
    toolchain.libraries.push_back(fs::absolute(library));
    std::ranges::copy(sources, std::back_inserter(isReadFromSources(package, sources)
                                                      ? toolchain.sources
                                                      : toolchain.librarySources));
    hasMathlib = hasMathlib || holdsMathlib(library) || std::ranges::any_of(sources, holdsMathlib);
  }
  if (hasMathlib) toolchain.mathlibProject = project;
  return toolchain;
}

Toolchain lenderOfMathlib(const fs::path& project, const Stop& stop) {
  if (isLakeProject(project)) {
    Toolchain lender = lakeToolchain(project, stop);
    if (!lender.mathlibProject.empty() && std::ranges::none_of(lender.sources, holdsMathlib))
      return lender;
  }
  throw Unavailable(
      fmt::format("ADVOCATE_MATHLIB names {}, which is not a Lake project that requires Mathlib",
                  project.string()));
}

}  // namespace

UsualSources usualSourcesOf(const fs::path& project) {
  UsualSources usual{{project}, !LakePackage{"", project, lakefileOf(project)}.mayMoveFolders()};
  try {
    for (const LakePackage& package : dependenciesOf(project)) {
      if (!isReadFromSources(package, std::array{package.folder})) continue;
      usual.folders.push_back(package.folder);
      usual.areSure = usual.areSure && !(package.isUsers && package.mayMoveFolders());
    }
  } catch (const Unavailable&) {
    return usual;  // `toolchainFor` says what is wrong.
  }
  return usual;
}

Toolchain toolchainFor(const fs::path& folder, const Stop& stop) {
  const fs::path lending = environmentVariable("ADVOCATE_MATHLIB");
  Toolchain toolchain;
  if (!folder.empty() && isLakeProject(folder)) {
    toolchain = lakeToolchain(folder, stop);
  } else {
    if (lending.empty()) toolchain.lean = leanForFiles(folder, stop);
    if (!folder.empty()) toolchain.sources = {folder};
  }
  if (lending.empty() || !toolchain.mathlibProject.empty()) return toolchain;
  const Toolchain lender = lenderOfMathlib(lending, stop);
  toolchain.lean = lender.lean;
  toolchain.mathlibProject = lending;
  std::ranges::copy(lender.libraries, std::back_inserter(toolchain.libraries));
  std::ranges::copy(lender.librarySources, std::back_inserter(toolchain.librarySources));
  return toolchain;
}

}  // namespace advocate::lean
