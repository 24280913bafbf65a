#include "lean-export/run/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lean-export/library/modules.hpp"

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

// Returns whether it is read from its sources.
bool addPackage(const LakePackage& package, const LakeLayout& layout, Toolchain& toolchain) {
  const bool isRead = isReadFromSources(package, layout.sources);
  toolchain.libraries.push_back(fs::absolute(layout.library));
  std::ranges::copy(layout.sources,
                    std::back_inserter(isRead ? toolchain.sources : toolchain.librarySources));
  if (!isRead && !package.comesWithMathlib) toolchain.builtHere.push_back(layout);
  if (const std::optional<std::string> head = package.otherRevision()) {
    toolchain.strayCheckouts.push_back(fmt::format(
        "The manifest asks for {} at {:.12}, but it was {:.12} that Lean read in {}.", package.name,
        package.revision, *head, fs::proximate(package.checkout).string()));
  }
  return isRead;
}

// The project's own modules are compiled afresh, so what Lake once built from them is left out.
Toolchain lakeToolchain(const fs::path& project, const Stop& stop) {
  const std::vector<LakePackage> packages = dependenciesOf(project);
  Toolchain toolchain{.lean = leanForProject(project, stop), .project = project};
  toolchain.sources =
      layoutOf({"", project, lakefileOf(project)}, packages, toolchain.lean, stop).sources;
  bool hasMathlib = std::ranges::any_of(toolchain.sources, holdsMathlib);
  for (const LakePackage& package : packages) {
    const LakeLayout layout = layoutOf(package, packages, toolchain.lean, stop);
    addPackage(package, layout, toolchain);
    hasMathlib = hasMathlib || holdsMathlib(layout.library) ||
                 std::ranges::any_of(layout.sources, holdsMathlib);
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

std::optional<fs::path> Toolchain::fileOf(std::string_view module) const {
  const std::span<const fs::path> all = sources;
  if (isGameModule(module)) return fileBelow(all, module);
  const std::size_t known = all.size() - std::min(lastResorts, all.size());
  if (const auto file = fileBelow(all.first(known), module)) return file;
  const auto hasBuilt = [&](const fs::path& library) {
    std::error_code absent;
    return fs::exists(library / pathOf(module, ".olean"), absent);
  };
  if (!project.empty() &&
      (fileBelow(librarySources, module) || std::ranges::any_of(libraries, hasBuilt)))
    return std::nullopt;
  const std::optional<fs::path> file = fileBelow(all.subspan(known), module);
  return file ? file : fileBelow(helpers, module);
}

UsualFolders usualFoldersOf(const fs::path& project) {
  UsualFolders usual{{.sources = {project}, .project = project},
                     !LakePackage{"", project, lakefileOf(project)}.mayMoveFolders()};
  try {
    for (const LakePackage& package : dependenciesOf(project)) {
      if (!addPackage(package, usualLayout(package.folder), usual.toolchain)) continue;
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
  std::ranges::copy(lender.builtHere, std::back_inserter(toolchain.builtHere));
  return toolchain;
}

}  // namespace advocate::lean
