// Claims and test vectors as the files of a Prove2Me mission.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace advocate::lean {

enum class Mission { sneaky, wall };

/// Where the request bodies are bound for.
struct Destination {
  /// By default that of the published definitions, which has Lean 4.33.1.
  std::string environment = "0df444a360eaa60ab8c11dca51a86af692955474";
  bool isPrivate = false;
};

struct Description {
  std::string title;
  std::string words;
  std::string source;
};

struct MissionDefinition {
  std::string module;
  std::string text;
  Description description;
};

struct Problem {
  std::string name;  ///< With its namespace.
  std::string preamble;
  std::string statement;  ///< From `theorem` to `:= by sorry`.
  Description description;
  std::string solution;  ///< A whole file, or nothing for an open problem.
};

/// What a mission holds, before it is laid out as files.
struct MissionContents {
  std::vector<MissionDefinition> definitions;  ///< Each comes after those that it imports.
  std::vector<Problem> problems;
};

/// The modules of σ_n, σ̂_n and Σ_n, which Prove2Me does not have.
std::vector<MissionDefinition> paperDefinitions();

/// Each file's text, by its path within the workspace.
std::map<std::string, std::string> filesOf(const MissionContents& contents,
                                           const Destination& destination);
std::map<std::string, std::string> missionFiles(Mission mission,
                                                const Destination& destination = {});

/// `lakefile.toml` and `lean-toolchain`, for a mission that needs nothing but its own files.
std::map<std::string, std::string> lakeFiles();

}  // namespace advocate::lean
