// The arguments of `mission`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/rules/rules.hpp"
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

}  // namespace advocate::cli
