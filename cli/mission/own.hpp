// `mission FILE|FOLDER...`: checks the user's theorems, and packages those that are not refuted.
#pragma once

#include "cli/command.hpp"
#include "cli/mission/request.hpp"

namespace advocate::cli {

Exit runOwnMission(const MissionRequest& request, const Stop& stop);

}  // namespace advocate::cli
