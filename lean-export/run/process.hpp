// Running another program so that it cannot outlive us, or take the run past its memory limit.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checker/support/stop.hpp"
#include "lean-export/run/scratch.hpp"

namespace advocate::lean {

struct Invocation {
  std::vector<std::string> arguments;  ///< The first is the program's path.
  std::filesystem::path folder;
  std::map<std::string, std::string> environment;  ///< Changes to ours.
  bool isSlight = false;  ///< It ends at once, so that its memory is not watched.
};

struct Finished {
  std::string output;
  std::string errors;
  int status = 0;  ///< Its exit code, or minus the signal that ended it.
  std::optional<StopCause> stopped;
};

/// The program and all that it starts are ended on `stop`, on return, and if we are killed. They
/// are also stopped if they and we pass the memory limit. A program that did so beside others is
/// first tried again alone.
Finished runProgram(const Invocation& invocation, const Stop& stop);

class Running;

/// A program that is slow to start, and so is kept from one request to the next. It is watched as
/// by `runProgram`, and is started again if it has ended or has grown too large to keep.
class Server {
 public:
  explicit Server(Invocation invocation);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Gives it a line of input, and waits until it has ended or the file `answer` is there.
  Finished ask(const std::string& line, const std::filesystem::path& answer, const Stop& stop);

 private:
  Invocation invocation_;
  std::unique_ptr<Running> running_;
};

}  // namespace advocate::lean
