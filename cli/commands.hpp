// The program's commands. Each is defined in the file of its name.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace advocate::cli {

Command checkCommand();
Command crosscheckCommand();
Command drawCommand();
Command evalCommand();
Command exportCommand();
Command listCommand();
Command mergeCommand();
Command missionCommand();
Command playCommand();
Command replayCommand();
Command vectorsCommand();

inline std::vector<Command> allCommands() {
  std::vector<Command> commands;
  commands.push_back(checkCommand());
  commands.push_back(evalCommand());
  commands.push_back(listCommand());
  commands.push_back(playCommand());
  commands.push_back(replayCommand());
  commands.push_back(drawCommand());
  commands.push_back(exportCommand());
  commands.push_back(vectorsCommand());
  commands.push_back(crosscheckCommand());
  commands.push_back(missionCommand());
  commands.push_back(mergeCommand());
  return commands;
}

}  // namespace advocate::cli
