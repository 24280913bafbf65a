// What a mission holds, before it is laid out as files.
#pragma once

#include <string>
#include <vector>

#include "lean-export/publish/mission/mission.hpp"

namespace advocate::lean {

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

struct MissionContents {
  std::vector<MissionDefinition> definitions;  ///< Each comes after those that it imports.
  std::vector<Problem> problems;
};

/// The modules of σ_n, σ̂_n and Σ_n, which Prove2Me does not have.
std::vector<MissionDefinition> paperDefinitions();

MissionContents contentsOf(Mission mission);

}  // namespace advocate::lean
