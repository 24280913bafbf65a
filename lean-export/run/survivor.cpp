#include "lean-export/run/survivor.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace advocate::lean {
namespace {

[[noreturn]] void outlive(int lifeline, const std::function<void()>& lastDuty) noexcept {
  setpgid(0, 0);
  prctl(PR_SET_NAME, "clear-up");  // So that `killall advocate` spares it.
  dup2(lifeline, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
  for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
  }
  lastDuty();
  _exit(0);
}

}  // namespace

Survivor::Survivor(const std::function<void()>& lastDuty) {
  const auto fail = [](int error) {
    throw std::system_error(error, std::generic_category(), "cannot start a process");
  };
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail(errno);
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  id_ = fork();
  const int error = errno;
  if (id_ == 0) outlive(ends[0], lastDuty);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  close(ends[0]);
  lifeline_ = ends[1];
  if (id_ < 0) {
    close(lifeline_);
    fail(error);
  }
  setpgid(id_, id_);
}

Survivor::~Survivor() {
  kill(-id_, SIGKILL);
  close(lifeline_);
  while (waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
  }
}

}  // namespace advocate::lean
