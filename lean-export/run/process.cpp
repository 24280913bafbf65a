#include "lean-export/run/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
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
  ~GroupMemory() {
    setIdle(false);
    ofAllGroups -= held_;
  }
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
  static Int heldByAll() { return ofAllGroups; }

  // A program at work is the one to give way. One that waits leaves less room for ours.
  void setIdle(bool isIdle) {
    const Int reserved = isIdle ? held_ : 0;
    reserveMemory(reserved - std::exchange(reserved_, reserved));
  }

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
  Int reserved_ = 0;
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

pid_t spawn(const Invocation& invocation, pid_t group, int input, const std::string& output,
            const std::string& errors) {
  std::vector<std::string> arguments = invocation.arguments;
  std::vector<std::string> environment = environmentWith(invocation.environment);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  constexpr int appending = O_WRONLY | O_CREAT | O_APPEND;
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), appending, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors.c_str(), appending, 0600);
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

// A program's standard input. Unlike a pipe, a socket can be written to without a signal once its
// reader has gone.
class InputSocket {
 public:
  InputSocket() {
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data()) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
  ~InputSocket() { std::ranges::for_each(ends_, close); }
  InputSocket(const InputSocket&) = delete;
  InputSocket& operator=(const InputSocket&) = delete;

  [[nodiscard]] int theirs() const { return ends_[0]; }
  void write(const std::string& text) const {
    send(ends_[1], text.data(), text.size(), MSG_NOSIGNAL);
  }
  void end() const { shutdown(ends_[1], SHUT_WR); }

 private:
  std::array<int, 2> ends_{};
};

Finished amongOthersOrAlone(const std::function<ProgramRun()>& run) {
  static std::shared_mutex company;
  releaseFreedMemory();
  {
    const std::shared_lock amongOthers(company);
    ProgramRun first = run();
    if (!first.wasCrowdedOut) return std::move(first.finished);
  }
  const std::scoped_lock alone(company);
  return run().finished;
}

}  // namespace

class Running {
 public:
  explicit Running(const Invocation& invocation)
      : isSlight_(invocation.isSlight),
        group_(std::in_place, [] { kill(-getpid(), SIGKILL); }),
        child_(spawn(invocation, group_->id(), input_.theirs(), output_, errors_)),
        memory_(group_->id(), child_) {}

  // Without an `answer` to wait for, this is the end of the input.
  ProgramRun feed(const std::string& text, const std::filesystem::path& answer, const Stop& stop) {
    input_.write(text);
    if (answer.empty()) input_.end();
    ProgramRun run;
    Finished& finished = run.finished;
    int status = 0;
    bool hasAnswered = false;
    memory_.setIdle(false);
    while (!finished.stopped && !hasAnswered && waitpid(child_, &status, WNOHANG) == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      finished.stopped = stop.cause();
      if (!finished.stopped && !isSlight_ && memory_.isLimitPassed()) {
        finished.stopped = StopCause::memory;
        run.wasCrowdedOut = !memory_.isAlone();
      }
      hasAnswered = !finished.stopped && std::filesystem::exists(answer);
    }
    if (!hasAnswered) group_.reset();
    memory_.setIdle(true);
    finished.status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    finished.output = taken(output_);
    finished.errors = taken(errors_);
    return run;
  }

  [[nodiscard]] bool isWorthKeeping() const {
    constexpr Int sharesOfLimit = 3;
    return group_ && waitpid(child_, nullptr, WNOHANG) == 0 &&
           GroupMemory::heldByAll() <= memoryLimit() / sharesOfLimit;
  }

 private:
  // The program appends to these, so what it says next starts at their beginning again.
  static std::string taken(const std::string& stream) {
    std::string text = readFile(stream, outputLimit);
    std::filesystem::resize_file(stream, 0);
    return text;
  }

  bool isSlight_;
  InputSocket input_;
  ScratchFolder streams_;
  std::string output_ = streams_.path() / "output";
  std::string errors_ = streams_.path() / "errors";
  std::optional<Survivor> group_;
  pid_t child_;
  GroupMemory memory_;
};

Finished runProgram(const Invocation& invocation, const Stop& stop) {
  return amongOthersOrAlone([&] { return Running(invocation).feed("", {}, stop); });
}

Server::Server(Invocation invocation) : invocation_(std::move(invocation)) {}

Server::~Server() = default;

Finished Server::ask(const std::string& line, const std::filesystem::path& answer,
                     const Stop& stop) {
  return amongOthersOrAlone([&] {
    std::filesystem::remove(answer);
    if (running_ && !running_->isWorthKeeping()) running_.reset();
    if (!running_) running_ = std::make_unique<Running>(invocation_);
    ProgramRun run = running_->feed(line + "\n", answer, stop);
    if (!running_->isWorthKeeping()) running_.reset();
    return run;
  });
}

}  // namespace advocate::lean
