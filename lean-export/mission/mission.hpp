// Claims and test vectors as the files of a Prove2Me mission.
#pragma once

#include <map>
#include <string>

namespace advocate::lean {

enum class Mission { sneaky, wall };

/// Each file's text, by its path within the workspace.
std::map<std::string, std::string> missionFiles(Mission mission);

/// `lakefile.toml` and `lean-toolchain`, for a mission that needs nothing but its own files.
std::map<std::string, std::string> lakeFiles();

}  // namespace advocate::lean
