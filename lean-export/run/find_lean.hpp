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
};

/// `${XDG_CACHE_HOME:-~/.cache}/advocate`, if there is a home.
std::optional<std::filesystem::path> cacheFolder();

/// Each `lean` on PATH, and then the one in the cache folder.
std::vector<std::filesystem::path> leanPrograms();

/// The first Lean that is not old, or else the newest. elan is asked as from `folder`, unless that
/// is empty. These two throw `Unavailable`, or `Stopped`.
Installation leanForFiles(const std::filesystem::path& folder, const Stop& stop);

/// Likewise, but the version that the project names comes first: its libraries load in no other.
Installation leanForProject(const std::filesystem::path& project, const Stop& stop);

/// What the program prints. Throws `Unavailable` if it fails, or `Stopped`.
std::string outputOf(const Invocation& invocation, const Stop& stop);

std::string environmentVariable(const char* name);

/// The entries of a list such as PATH.
std::vector<std::filesystem::path> foldersIn(const std::string& searchPath);

}  // namespace advocate::lean
