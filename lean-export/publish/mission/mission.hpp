// Claims and test vectors as the files of a Prove2Me mission.
#pragma once

#include <map>
#include <string>

namespace advocate::lean {

enum class Mission { sneaky, wall };

/// Where the request bodies are bound for.
struct Destination {
  /// By default that of the published definitions, which has Lean 4.33.1.
  std::string environment = "0df444a360eaa60ab8c11dca51a86af692955474";
  bool isPrivate = false;
};

struct MissionContents;

/// Each file's text, by its path within the workspace.
std::map<std::string, std::string> filesOf(const MissionContents& contents,
                                           const Destination& destination);
std::map<std::string, std::string> missionFiles(Mission mission,
                                                const Destination& destination = {});

/// `lakefile.toml` and `lean-toolchain`, for a mission that needs nothing but its own files.
std::map<std::string, std::string> lakeFiles();

}  // namespace advocate::lean
