// The program's commands. Each is defined in the file of its name.
#pragma once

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
Command tacticCommand();
Command vectorsCommand();

inline std::vector<Command> allCommands() {
  return {checkCommand(),   tacticCommand(),     evalCommand(),    listCommand(),
          playCommand(),    replayCommand(),     drawCommand(),    exportCommand(),
          vectorsCommand(), crosscheckCommand(), missionCommand(), mergeCommand()};
}

}  // namespace advocate::cli
