#include "lean-export/run/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <mutex>
#include <shared_mutex>
#include <system_error>
#include <thread>

#include "checker/support/files.hpp"
#include "lean-export/run/survivor.hpp"

namespace advocate::lean {
namespace {

constexpr std::size_t outputLimit = std::size_t{1} << 30U;

// The memory of a process group, as a part of what all our programs hold.
class GroupMemory {
 public:
  GroupMemory(pid_t group, pid_t first) : group_(group), members_{first} {}
  ~GroupMemory() { ofAllGroups -= held_; }
  GroupMemory(const GroupMemory&) = delete;
  GroupMemory& operator=(const GroupMemory&) = delete;

  bool isLimitPassed() {
    constexpr int looksBetweenListings = 20;
    if (++looks_ % looksBetweenListings == 0) listMembers();
    Int held = 0;
    for (const pid_t member : members_) held += heldMemory(member);
    ofAllGroups += held - std::exchange(held_, held);
    return heldMemory() + ofAllGroups > memoryLimit();
  }

  [[nodiscard]] bool isAlone() const { return ofAllGroups == held_; }

 private:
  // The leader is left out, since it shares its pages with us.
  void listMembers() {
    std::error_code unreadable;
    members_.resize(1);
    for (std::filesystem::directory_iterator entry("/proc", unreadable), end; entry != end;
         entry.increment(unreadable)) {
      const std::string name = entry->path().filename();
      pid_t process = 0;
      std::from_chars(name.data(), name.data() + name.size(), process);
      if (process > 0 && process != group_ && process != members_[0] && getpgid(process) == group_)
        members_.push_back(process);
    }
  }

  static inline std::atomic<Int> ofAllGroups{0};

  pid_t group_;
  std::vector<pid_t> members_;
  Int held_ = 0;
  int looks_ = 0;
};

std::vector<std::string> environmentWith(std::map<std::string, std::string> variables) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    variables.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  std::vector<std::string> entries;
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
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  // We ignore this signal, and so would Lean, which does not notice that a write has failed.
  sigset_t fatal;
  sigemptyset(&fatal);
  sigaddset(&fatal, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &fatal);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t child = 0;
  const int error =
      posix_spawn(&child, arguments[0].c_str(), &files, &attributes,
                  nullTerminated(arguments).data(), nullTerminated(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot start " + arguments[0]);
  return child;
}

struct ProgramRun {
  Finished finished;
  bool wasCrowdedOut = false;
};

ProgramRun runOnce(const Invocation& invocation, const Stop& stop) {
  const ScratchFolder streams;
  const std::string output = streams.path() / "output";
  const std::string errors = streams.path() / "errors";
  ProgramRun run;
  Finished& finished = run.finished;
  releaseFreedMemory();
  {
    const Survivor group([] { kill(-getpid(), SIGKILL); });
    const pid_t child = spawn(invocation, group.id(), output, errors);
    GroupMemory memory(group.id(), child);
    int status = 0;
    while (!finished.stopped && waitpid(child, &status, WNOHANG) == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      finished.stopped = stop.cause();
      if (finished.stopped || invocation.isSlight || !memory.isLimitPassed()) continue;
      finished.stopped = StopCause::memory;
      run.wasCrowdedOut = !memory.isAlone();
    }
    finished.status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
  }
  finished.output = readFile(output, outputLimit);
  finished.errors = readFile(errors, outputLimit);
  return run;
}

}  // namespace

Finished runProgram(const Invocation& invocation, const Stop& stop) {
  static std::shared_mutex company;
  {
    const std::shared_lock amongOthers(company);
    ProgramRun run = runOnce(invocation, stop);
    if (!run.wasCrowdedOut) return std::move(run.finished);
  }
  const std::scoped_lock alone(company);
  return runOnce(invocation, stop).finished;
}

}  // namespace advocate::lean
