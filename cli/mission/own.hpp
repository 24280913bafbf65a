// A mission of the user's own theorems, and what it shares with ours.
#pragma once

#include "cli/command.hpp"
#include "lean-export/publish/mission/mission.hpp"

namespace advocate::cli {

struct MissionRequest {
  std::vector<std::string> targets;
  std::string out;
  bool force = false;
  lean::Destination destination;

  // These are for the user's own theorems.
  std::vector<std::string> only;
  std::string name;
  std::string source;
  std::optional<Int> rounds;
  std::optional<double> timeout;
};

/// Checks the theorems, and packages those that are not refuted.
Exit runOwnMission(const MissionRequest& request, const Stop& stop);

/// The last line that is printed, which counts the files by their kind.
std::string summaryOf(const std::map<std::string, std::string>& files,
                      const MissionRequest& request);

}  // namespace advocate::cli
