// Writing a mission: one of our two, or one of the user's theorems.
#pragma once

#include <optional>
#include <string>
#include <vector>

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

Exit runBuiltInMission(lean::Mission mission, const MissionRequest& request, const Stop& stop);

/// Checks the user's theorems, and packages those that are not refuted.
Exit runOwnMission(const MissionRequest& request, const Stop& stop);

}  // namespace advocate::cli
