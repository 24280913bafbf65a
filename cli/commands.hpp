// The program's commands. Each is defined in the file of its name.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace advocate::cli {

Command drawCommand();
Command evalCommand();
Command listCommand();
Command playCommand();
Command replayCommand();

inline std::vector<Command> allCommands() {
  std::vector<Command> commands;
  commands.push_back(evalCommand());
  commands.push_back(listCommand());
  commands.push_back(playCommand());
  commands.push_back(replayCommand());
  commands.push_back(drawCommand());
  return commands;
}

}  // namespace advocate::cli
