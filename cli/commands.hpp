// The program's commands. Each is defined in the file of its name.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace advocate::cli {

inline std::vector<Command> allCommands() {
  std::vector<Command> commands;
  return commands;
}

}  // namespace advocate::cli
