// Running another program so that it cannot outlive us, and a folder for its files.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "checker/support/stop.hpp"

namespace advocate::lean {

/// A new private folder, which is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct Invocation {
  std::vector<std::string> arguments;  ///< The first is the program's path.
  std::filesystem::path folder;
  std::map<std::string, std::string> environment;  ///< Changes to ours.
};

struct Finished {
  std::string output;
  std::string errors;
  int status = 0;  ///< Its exit code, or minus the signal that ended it.
  std::optional<StopCause> stopped;
};

/// The program and all that it starts are ended on `stop`, on return, and if we are killed.
Finished runProgram(const Invocation& invocation, const Stop& stop);

/// The command, how it ended, and what it printed.
std::string failureOf(const Invocation& invocation, const Finished& finished);

}  // namespace advocate::lean
