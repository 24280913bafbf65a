#include "lean-export/run/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "checker/support/files.hpp"

namespace advocate::lean {
namespace {

constexpr std::size_t outputLimit = std::size_t{1} << 30U;

[[noreturn]] void failToStart(int error, const std::string& what) {
  throw std::system_error(error, std::generic_category(), "cannot start " + what);
}

// A process group whose leader only waits on a pipe from us. The pipe closes however we end, and
// the leader then kills the group, which reaches the children of `lake` too.
class ProcessGroup {
 public:
  ProcessGroup() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) failToStart(errno, "a process");
    leader_ = fork();
    const int error = errno;
    if (leader_ == 0) lead(ends[0]);
    close(ends[0]);
    lifeline_ = ends[1];
    if (leader_ < 0) {
      close(lifeline_);
      failToStart(error, "a process");
    }
    setpgid(leader_, leader_);
  }

  ~ProcessGroup() {
    kill(-leader_, SIGKILL);
    close(lifeline_);
    while (waitpid(-leader_, nullptr, 0) > 0 || errno == EINTR) {
    }
  }

  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  [[nodiscard]] pid_t id() const { return leader_; }

 private:
  [[noreturn]] static void lead(int lifeline) {
    setpgid(0, 0);
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
    }
    kill(-getpid(), SIGKILL);
    _exit(0);
  }

  pid_t leader_ = 0;
  int lifeline_ = -1;
};

std::vector<std::string> environmentWith(std::map<std::string, std::string> variables) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    variables.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  std::vector<std::string> entries;
  entries.reserve(variables.size());
  for (const auto& [name, value] : variables) entries.emplace_back(name).append("=").append(value);
  return entries;
}

std::vector<char*> nullTerminated(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

pid_t spawn(const Invocation& invocation, pid_t group, const std::string& output,
            const std::string& errors) {
  std::vector<std::string> arguments = invocation.arguments;
  std::vector<std::string> environment = environmentWith(invocation.environment);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addchdir_np(&files, invocation.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t child = 0;
  const int error =
      posix_spawn(&child, arguments[0].c_str(), &files, &attributes,
                  nullTerminated(arguments).data(), nullTerminated(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) failToStart(error, arguments[0]);
  return child;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path());
  name += "/advocate-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Finished runProgram(const Invocation& invocation, const Stop& stop) {
  const ScratchFolder streams;
  const std::string output = streams.path() / "output";
  const std::string errors = streams.path() / "errors";
  Finished finished;
  {
    const ProcessGroup group;
    const pid_t child = spawn(invocation, group.id(), output, errors);
    int status = 0;
    while (!finished.stopped && waitpid(child, &status, WNOHANG) == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      finished.stopped = stop.cause();
    }
    finished.status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
  }
  finished.output = readFile(output, outputLimit);
  finished.errors = readFile(errors, outputLimit);
  return finished;
}

std::string failureOf(const Invocation& invocation, const Finished& finished) {
  std::string said = finished.output + finished.errors;
  said.erase(said.find_last_not_of('\n') + 1);
  return fmt::format("`{}` failed with {} {}{}{}", fmt::join(invocation.arguments, " "),
                     finished.status < 0 ? "signal" : "exit code", std::abs(finished.status),
                     said.empty() ? "" : ":\n", said);
}

}  // namespace advocate::lean
