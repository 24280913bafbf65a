#include "lean-export/run/find_lean.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <charconv>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include "lean-export/write/text.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr int usualRelease = 33;
constexpr const char* cachedLeanFolder = "lean-4.33";

// 33 for `4.33.1` and for `leanprover/lean4:v4.33.0-rc1`.
std::optional<int> releaseIn(std::string_view text) {
  const std::size_t at = text.find("4.");
  int release = 0;
  if (at == std::string_view::npos ||
      std::from_chars(text.data() + at + 2, text.data() + text.size(), release).ec != std::errc()) {
    return std::nullopt;
  }
  return release;
}

// That of the nearest `lean-toolchain`, which is the one that elan obeys.
std::optional<int> releaseNamedFor(const fs::path& folder) {
  for (fs::path at = fs::weakly_canonical(folder); at.has_relative_path(); at = at.parent_path()) {
    if (!fs::is_regular_file(at / "lean-toolchain")) continue;
    std::string name;
    std::ifstream(at / "lean-toolchain") >> name;
    return releaseIn(name);
  }
  return std::nullopt;
}

Installation installationBehind(const fs::path& lean, const fs::path& folder, const Stop& stop) {
  const std::string build = outputOf({{lean, "--version"}, folder}, stop);
  const std::string version = textAfter(build, "Lean (version ", ",)");
  if (!version.starts_with("4.")) throw Unavailable(lean.string() + " is not Lean 4");
  const std::string prefix = outputOf({{lean, "--print-prefix"}, folder}, stop);
  const fs::path programs = fs::path(prefix.substr(0, prefix.find('\n'))) / "bin";
  if (!programs.is_absolute() || access((programs / "lean").c_str(), X_OK) != 0) {
    throw Unavailable(lean.string() + " does not say where it is installed");
  }
  return {programs, version, build};
}

std::string howToInstall() {
  return fmt::format(
      "Install Lean 4.33 with elan, or with\n  micromamba create -y -p '{}' -c conda-forge "
      "lean4=4.33",
      (cacheFolder().value_or("~/.cache/advocate") / cachedLeanFolder).string());
}

// Behind elan, one `lean` is another version in each folder, and in some folders none.
Installation chooseLean(const std::vector<fs::path>& folders, std::optional<int> required,
                        const Stop& stop) {
  const auto merit = [](const Installation& lean) {
    return std::min(releaseIn(lean.version).value_or(0), usualRelease);
  };
  std::optional<Installation> best;
  std::set<std::string> failures;
  for (const fs::path& folder : folders) {
    for (const fs::path& program : leanPrograms()) {
      try {
        Installation lean = installationBehind(program, folder, stop);
        if (required ? releaseIn(lean.version) == required : !lean.isOld()) return lean;
        if (!best || merit(*best) < merit(lean)) best = lean;
      } catch (const Unavailable& failure) {
        failures.insert(failure.reason);
      }
    }
  }
  if (best) return *best;
  if (failures.empty()) {
    failures.insert(fmt::format(
        "there is no `lean` on PATH or in {}.",
        (cacheFolder().value_or("~/.cache/advocate") / cachedLeanFolder / "bin").string()));
  }
  throw Unavailable(fmt::format("{}\n{}", fmt::join(failures, "\n"), howToInstall()));
}

}  // namespace

bool Installation::isOld() const { return releaseIn(version) < usualRelease; }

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

std::optional<fs::path> cacheFolder() {
  const fs::path cache = environmentVariable("XDG_CACHE_HOME");
  const fs::path home = environmentVariable("HOME");
  if (cache.empty() && home.empty()) return std::nullopt;
  return fs::absolute(cache.empty() ? home / ".cache" : cache) / "advocate";
}

std::vector<fs::path> leanPrograms() {
  std::vector<fs::path> folders = foldersIn(environmentVariable("PATH"));
  if (const auto cache = cacheFolder()) folders.push_back(*cache / cachedLeanFolder / "bin");
  std::vector<fs::path> programs;
  for (const fs::path& folder : folders) {
    const fs::path lean = folder / "lean";
    if (access(lean.c_str(), X_OK) == 0 && fs::is_regular_file(lean)) {
      programs.push_back(fs::absolute(lean));
    }
  }
  return programs;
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

// elan fetches what a folder names, so it is not asked for a version that would be passed over.
Installation leanForFiles(const fs::path& folder, const Stop& stop) {
  const ScratchFolder neutral;
  std::vector<fs::path> folders;
  if (!folder.empty() && releaseNamedFor(folder).value_or(usualRelease) >= usualRelease) {
    folders.push_back(folder);
  }
  folders.push_back(neutral.path());
  if (folder.empty() && releaseNamedFor(".") >= usualRelease) folders.emplace_back(".");
  return chooseLean(folders, std::nullopt, stop);
}

Installation leanForProject(const fs::path& project, const Stop& stop) {
  const ScratchFolder neutral;
  return chooseLean({project, neutral.path()}, releaseNamedFor(project), stop);
}

}  // namespace advocate::lean
