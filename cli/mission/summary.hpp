// The last line that `mission` prints.
#pragma once

#include <map>
#include <string>

#include "cli/mission/request.hpp"

namespace advocate::cli {

/// Counts the files by their kind.
std::string summaryOf(const std::map<std::string, std::string>& files,
                      const MissionRequest& request);

}  // namespace advocate::cli
