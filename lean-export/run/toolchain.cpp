#include "lean-export/run/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "checker/support/files.hpp"
#include "lean-export/run/process.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr const char* cachedLeanFolder = "lean-4.33";

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<fs::path> foldersIn(const std::string& searchPath) {
  std::vector<fs::path> folders;
  std::istringstream parts(searchPath);
  for (std::string part; std::getline(parts, part, ':');) {
    if (!part.empty()) folders.emplace_back(part);
  }
  return folders;
}

std::optional<fs::path> findTool(const std::string& name) {
  std::vector<fs::path> folders = foldersIn(environmentVariable("PATH"));
  if (const auto cache = cacheFolder()) folders.push_back(*cache / cachedLeanFolder / "bin");
  for (const fs::path& folder : folders) {
    const fs::path tool = folder / name;
    if (access(tool.c_str(), X_OK) == 0 && fs::is_regular_file(tool)) return fs::absolute(tool);
  }
  return std::nullopt;
}

fs::path requireTool(const std::string& name) {
  if (const auto tool = findTool(name)) return *tool;
  const fs::path place = cacheFolder().value_or("~/.cache/advocate") / cachedLeanFolder;
  throw Unavailable(
      fmt::format("there is no `{}` on PATH or in {}.\nInstall Lean 4.33 with elan, or with\n"
                  "  micromamba create -y -p '{}' -c conda-forge lean4=4.33",
                  name, (place / "bin").string(), place.string()));
}

std::string failureOf(const Invocation& invocation, const Finished& finished) {
  std::string said = finished.output + finished.errors;
  said.erase(said.find_last_not_of('\n') + 1);
  return fmt::format("`{}` failed with {} {}{}{}", fmt::join(invocation.arguments, " "),
                     finished.status < 0 ? "signal" : "exit code", std::abs(finished.status),
                     said.empty() ? "" : ":\n", said);
}

std::string outputOf(const Invocation& invocation, const Stop& stop) {
  Finished finished;
  try {
    finished = runProgram(invocation, stop);
  } catch (const std::system_error& error) {
    throw Unavailable(error.what());
  }
  if (finished.stopped) throw Stopped(*finished.stopped);
  if (finished.status != 0) throw Unavailable(failureOf(invocation, finished));
  return finished.output;
}

std::string textAfter(const std::string& text, const std::string& key, const char* ends) {
  const std::size_t found = text.find(key);
  if (found == std::string::npos) return "";
  const std::size_t start = found + key.size();
  return text.substr(start, text.find_first_of(ends, start) - start);
}

Toolchain toolchainOf(const fs::path& lean, const Stop& stop) {
  const ScratchFolder neutral;  // elan chooses a version by the folder.
  const std::string build = outputOf({{lean, "--version"}, neutral.path()}, stop);
  const std::string version = textAfter(build, "Lean (version ", ",)");
  if (!version.starts_with("4.")) throw Unavailable(lean.string() + " is not Lean 4");
  return {lean, version, build};
}

// Git is barred from the network, so that Lake cannot fetch a dependency that is missing.
Invocation lakeInvocation(const fs::path& project, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {requireTool("lake"), "--no-cache", "--keep-toolchain"});
  return {arguments,
          project,
          {{"GIT_ALLOW_PROTOCOL", "file"}, {"LEAN_PATH", ""}, {"LEAN_SRC_PATH", ""}}};
}

fs::path lakefileOf(const fs::path& folder) {
  return folder / (fs::exists(folder / "lakefile.lean") ? "lakefile.lean" : "lakefile.toml");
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

}  // namespace

std::optional<fs::path> cacheFolder() {
  const fs::path cache = environmentVariable("XDG_CACHE_HOME");
  const fs::path home = environmentVariable("HOME");
  if (cache.empty() && home.empty()) return std::nullopt;
  return fs::absolute(cache.empty() ? home / ".cache" : cache) / "advocate";
}

std::optional<fs::path> findLean() { return findTool("lean"); }

bool isLakeProject(const fs::path& folder) { return fs::exists(lakefileOf(folder)); }

Toolchain plainToolchain(const Stop& stop) { return toolchainOf(requireTool("lean"), stop); }

Toolchain lakeToolchain(const fs::path& project, const Stop& stop) {
  const fs::path root = fs::canonical(project);
  const ScratchFolder mirror;
  const bool setUp = fs::exists(root / "lake-manifest.json");
  if (!setUp) linkEntries(root, mirror.path());
  const fs::path home = setUp ? root : fs::canonical(mirror.path());
  const std::string variables = "\n" + outputOf(lakeInvocation(home, {"env"}), stop);
  const auto variable = [&](const std::string& name) {
    return textAfter(variables, "\n" + name + "=", "\n");
  };
  Toolchain toolchain = toolchainOf(fs::path(variable("LEAN_SYSROOT")) / "bin" / "lean", stop);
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
    if (fs::is_directory(home / folder / "Mathlib") || fs::exists(home / folder / "Mathlib.lean")) {
      toolchain.hasMathlib = true;
    }
  }
  return toolchain;
}

std::optional<std::string> lakeBuild(const fs::path& project, const std::string& module,
                                     const Stop& stop) {
  if (!fs::exists(project / "lake-manifest.json")) return "the project has no dependencies";
  const Invocation invocation = lakeInvocation(fs::absolute(project), {"build", "+" + module});
  const Finished finished = runProgram(invocation, stop);
  if (finished.stopped) throw Stopped(*finished.stopped);
  if (finished.status != 0) return failureOf(invocation, finished);
  return std::nullopt;
}

}  // namespace advocate::lean
