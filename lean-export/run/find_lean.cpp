#include "lean-export/run/find_lean.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <set>

#include "lean-export/library/text.hpp"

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

bool isProgram(const fs::path& file) {
  std::error_code absent;
  return access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file, absent);
}

bool isElans(const fs::path& lean) {
  std::error_code absent;
  const fs::path real = fs::canonical(lean, absent);
  return !fs::exists(real.parent_path() / "../lib/lean/Init.olean", absent) &&
         (real.filename().string().starts_with("elan") || isProgram(lean.parent_path() / "elan") ||
          isProgram(real.parent_path() / "elan"));
}

// Those of the usual release come first.
std::vector<fs::path> installedByElan() {
  const fs::path given = environmentVariable("ELAN_HOME");
  const fs::path home = given.empty() ? fs::path(environmentVariable("HOME")) / ".elan" : given;
  std::vector<fs::path> toolchains;
  std::error_code absent;
  for (const fs::path& toolchain : fs::directory_iterator(home / "toolchains", absent))
    toolchains.push_back(toolchain);
  std::ranges::sort(toolchains, {}, [](const fs::path& toolchain) {
    return std::pair(releaseIn(toolchain.filename().string()) != usualRelease, toolchain);
  });
  for (fs::path& toolchain : toolchains) toolchain /= "bin/lean";
  return toolchains;
}

std::string failureOf(const Invocation& invocation, const Finished& finished) {
  std::string said = finished.output + finished.errors;
  said.erase(said.find_last_not_of('\n') + 1);
  return fmt::format("`{}` failed with {} {}{}{}", fmt::join(invocation.arguments, " "),
                     finished.status < 0 ? "signal" : "exit code", std::abs(finished.status),
                     said.empty() ? "" : ":\n", said);
}

// It is asked far from any `lean-toolchain`, which a script that stands for Lean might go and
// fetch.
Installation installationBehind(const fs::path& lean, const Stop& stop) {
  constexpr double mostSeconds = 120;
  const auto ask = [&](const char* flag) {
    return outputOf({.arguments = {lean, flag}, .folder = "/", .isSlight = true},
                    stop.within(mostSeconds));
  };
  const std::string build = ask("--version");
  const std::string version = textAfter(build, "Lean (version ", ",)");
  if (!version.starts_with("4.")) throw Unavailable(lean.string() + " is not Lean 4");
  const std::string prefix = ask("--print-prefix");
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

Installation chooseLean(const std::string& pinned, const Stop& stop) {
  const bool isPinned = releaseIn(pinned).has_value();
  const auto merit = [&](const Installation& lean) {
    return std::tuple(isPinned && pinned.ends_with(lean.version),
                      isPinned && !lean.differsFrom(pinned),
                      std::min(releaseIn(lean.version).value_or(0), usualRelease));
  };
  std::optional<Installation> best;
  std::set<std::string> failures;
  for (const fs::path& program : leanPrograms()) {
    try {
      Installation lean = installationBehind(program, stop);
      if (isPinned ? pinned.ends_with(lean.version) : !lean.isOld()) return lean;
      if (!best || merit(*best) < merit(lean)) best = lean;
    } catch (const Unavailable& failure) {
      failures.insert(failure.reason);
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

bool Installation::differsFrom(const std::string& pinned) const {
  const std::optional<int> release = releaseIn(pinned);
  return release && release != releaseIn(version);
}

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<fs::path> foldersIn(const std::string& searchPath) {
  std::vector<fs::path> folders;
  for (const std::string& part : splitAt(searchPath, ":")) {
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
    if (!isProgram(lean)) continue;
    for (const fs::path& program : isElans(lean) ? installedByElan() : std::vector{lean})
      if (isProgram(program)) programs.push_back(fs::absolute(program));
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

std::optional<Pin> pinFor(const fs::path& folder) {
  std::error_code absent;
  for (fs::path at = fs::weakly_canonical(fs::absolute(folder / "."), absent);;
       at = at.parent_path()) {
    Pin pin{at / "lean-toolchain"};
    if (fs::is_regular_file(pin.file, absent) && std::ifstream(pin.file) >> pin.toolchain)
      return pin;
    if (!at.has_relative_path()) return std::nullopt;
  }
}

Installation leanForFiles(const fs::path& folder, const Stop& stop) {
  const std::string pinned = pinFor(folder).value_or(Pin()).toolchain;
  return chooseLean(releaseIn(pinned) >= usualRelease ? pinned : "", stop);
}

Installation leanForProject(const fs::path& project, const Stop& stop) {
  return chooseLean(pinFor(project).value_or(Pin()).toolchain, stop);
}

}  // namespace advocate::lean
