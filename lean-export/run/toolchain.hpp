// Finding Lean: on its own, or as a Lake project uses it.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "checker/support/stop.hpp"

namespace advocate::lean {

/// Lean could not be run at all, and `what()` says why and what to do. The exit code is 3.
struct Unavailable : std::runtime_error {
  explicit Unavailable(const std::string& why) : std::runtime_error("Lean did not run: " + why) {}
};

struct Toolchain {
  std::filesystem::path lean;
  std::string version;                           ///< Such as `4.33.0`.
  std::string build;                             ///< All that `lean --version` prints.
  std::vector<std::filesystem::path> libraries;  ///< Where a Lake project has compiled modules.
  std::vector<std::filesystem::path> sources;    ///< Where the user's own modules are.
  bool hasMathlib = false;
};

/// `${XDG_CACHE_HOME:-~/.cache}/advocate`, if there is a home.
std::optional<std::filesystem::path> cacheFolder();

/// The `lean` on PATH, or else the one in the cache folder.
std::optional<std::filesystem::path> findLean();

bool isLakeProject(const std::filesystem::path& folder);

/// These throw `Unavailable`, or `Stopped`.
Toolchain plainToolchain(const Stop& stop);
Toolchain lakeToolchain(const std::filesystem::path& project, const Stop& stop);

/// Has Lake compile a module of one of the project's dependencies. Returns what it said on failure.
std::optional<std::string> lakeBuild(const std::filesystem::path& project,
                                     const std::string& module, const Stop& stop);

}  // namespace advocate::lean
