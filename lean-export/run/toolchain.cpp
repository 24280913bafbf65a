#include "lean-export/run/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "checker/support/files.hpp"
#include "lean-export/modules.hpp"
#include "lean-export/write/text.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

// Git is barred from the network, so that Lake cannot fetch a dependency that is missing.
Invocation lakeInvocation(const Installation& lean, const fs::path& project,
                          std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {lean.programs / "lake", "--no-cache", "--keep-toolchain"});
  return {arguments,
          project,
          {{"GIT_ALLOW_PROTOCOL", "file"}, {"LEAN_PATH", ""}, {"LEAN_SRC_PATH", ""}}};
}

bool requiresPackages(const fs::path& project) {
  std::istringstream lines(readFile(lakefileOf(project), std::size_t{1} << 24U));
  for (std::string line; std::getline(lines >> std::ws, line);) {
    if (line.starts_with("require") || line.starts_with("[[require")) return true;
  }
  return false;
}

// Whether this relative folder is the project's own, and not part of a dependency.
bool belongsTo(const fs::path& project, fs::path folder) {
  for (; !folder.empty() && folder != "."; folder = folder.parent_path()) {
    if (folder == ".." || isLakeProject(project / folder)) return false;
  }
  return true;
}

// Lake writes a manifest where there is none, so it is then run among links to the project's files.
void linkEntries(const fs::path& project, const fs::path& mirror) {
  if (requiresPackages(project)) {
    throw Unavailable(fmt::format("the dependencies of {} are not set up; run `lake update` there",
                                  project.string()));
  }
  for (const fs::path& entry : fs::directory_iterator(project)) {
    if (entry.filename() != ".lake") fs::create_symlink(entry, mirror / entry.filename());
  }
}

bool holdsMathlib(const fs::path& sources) {
  return fs::is_directory(sources / "Mathlib") || fs::exists(sources / "Mathlib.lean");
}

Toolchain lakeToolchain(const fs::path& project, const Stop& stop) {
  const fs::path root = fs::canonical(project);
  const ScratchFolder mirror;
  const bool setUp = fs::exists(root / "lake-manifest.json");
  if (!setUp) linkEntries(root, mirror.path());
  const fs::path home = setUp ? root : fs::canonical(mirror.path());
  Toolchain toolchain{.lean = leanForProject(root, stop), .project = project};
  const std::string variables =
      "\n" + outputOf(lakeInvocation(toolchain.lean, home, {"env"}), stop);
  const auto variable = [&](const std::string& name) {
    return textAfter(variables, "\n" + name + "=", "\n");
  };
  const auto below = [&](const fs::path& folder) {
    return (home / folder).lexically_normal().lexically_relative(home);
  };
  // The project's own modules are compiled afresh, so what Lake once built from them is left out.
  for (const fs::path& folder : foldersIn(variable("LEAN_PATH"))) {
    if (!belongsTo(root, below(folder))) toolchain.libraries.push_back(home / folder);
  }
  for (const fs::path& folder : foldersIn(variable("LEAN_SRC_PATH"))) {
    if (belongsTo(root, below(folder))) {
      toolchain.sources.push_back((project / below(folder)).lexically_normal());
    }
    if (holdsMathlib(home / folder)) toolchain.mathlibProject = project;
  }
  std::ranges::copy(dependencySources(project), std::back_inserter(toolchain.sources));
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

fs::path lakefileOf(const fs::path& folder) {
  std::error_code absent;
  const fs::path inLean = folder / "lakefile.lean";
  return fs::exists(inLean, absent) ? inLean : folder / "lakefile.toml";
}

bool isLakeProject(const fs::path& folder) {
  std::error_code absent;
  return fs::exists(lakefileOf(folder), absent);
}

std::vector<fs::path> dependencySources(const fs::path& project) {
  std::vector<fs::path> sources;
  const fs::path file = project / "lake-manifest.json";
  if (std::error_code absent; project.empty() || !fs::exists(file, absent)) return sources;
  try {
    const auto manifest = nlohmann::json::parse(readFile(file, std::size_t{1} << 24U));
    for (const nlohmann::json& package : manifest.at("packages")) {
      const bool isLocal = package.at("type") == "path";
      const fs::path folder =
          isLocal ? project / package.at("dir").get<std::string>()
                  : project / manifest.value("packagesDir", ".lake/packages") /
                        replaced(replaced(package.at("name").get<std::string>(), "«", ""), "»", "");
      const auto has = [&](const language::Module& module) {
        return fs::exists(folder / pathOf(module.name));
      };
      if (std::ranges::any_of(games::modules, has) ||
          (isLocal && !package.value("inherited", false) && !holdsMathlib(folder)))
        sources.push_back(folder.lexically_normal());
    }
  } catch (const nlohmann::json::exception&) {
    return {};  // Lake will say what is wrong with it.
  }
  return sources;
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
  return toolchain;
}

std::optional<std::string> lakeBuild(const Installation& lean, const fs::path& project,
                                     const std::string& module, const Stop& stop) {
  if (!fs::exists(project / "lake-manifest.json")) return "the project has no dependencies";
  const Invocation invocation =
      lakeInvocation(lean, fs::absolute(project), {"build", "+" + module});
  const Finished finished = runProgram(invocation, stop);
  if (finished.stopped) throw Stopped(*finished.stopped);
  if (finished.status != 0) return failureOf(invocation, finished);
  return std::nullopt;
}

}  // namespace advocate::lean
