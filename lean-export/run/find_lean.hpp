// Choosing among the Leans that are installed.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "lean-export/run/process.hpp"

namespace advocate::lean {

/// Lean could not be run at all, and `what()` says why and what to do. The exit code is 3.
struct Unavailable : std::runtime_error {
  explicit Unavailable(const std::string& why)
      : std::runtime_error("Lean did not run: " + why), reason(why) {}

  std::string reason;
};

struct Installation {
  std::filesystem::path programs;  ///< The folder of its own `lean` and `lake`, past any of elan's.
  std::string version;             ///< Such as `4.33.0`.
  std::string build;               ///< All that `lean --version` prints.

  /// Whether it is older than the Lean that our proofs are written for.
  [[nodiscard]] bool isOld() const;

  /// Whether a `lean-toolchain` with this text is known to ask for another release.
  [[nodiscard]] bool differsFrom(const std::string& pinned) const;
};

/// `${XDG_CACHE_HOME:-~/.cache}/advocate`, if there is a home.
std::optional<std::filesystem::path> cacheFolder();

/// Each `lean` on PATH, and then the one in the cache folder. elan's is never run, since it fetches
/// any toolchain that it lacks. Those that it has installed take its place.
std::vector<std::filesystem::path> leanPrograms();

struct Pin {
  std::filesystem::path file;
  std::string toolchain;  ///< Such as `leanprover/lean4:v4.33.0`.
};

/// The nearest `lean-toolchain` in or above the folder.
std::optional<Pin> pinFor(const std::filesystem::path& folder);

/// The version that is pinned for the folder, unless that is old. Otherwise the first Lean that is
/// not old, or else the newest. `folder` may be empty. These two throw `Unavailable`, or `Stopped`.
Installation leanForFiles(const std::filesystem::path& folder, const Stop& stop);

/// Likewise, but even an old version that is pinned comes first: the libraries load in no other.
Installation leanForProject(const std::filesystem::path& project, const Stop& stop);

/// What the program prints. Throws `Unavailable` if it fails, or `Stopped`.
std::string outputOf(const Invocation& invocation, const Stop& stop);

std::string environmentVariable(const char* name);

/// The entries of a list such as PATH.
std::vector<std::filesystem::path> foldersIn(const std::string& searchPath);

}  // namespace advocate::lean
