#include "checker/support/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>

namespace advocate {
namespace {

std::mutex draftTurn;

// A signal handler can reach nothing but globals, and can wait on nothing but a spin lock.
std::atomic_flag draftChanging;
std::atomic<const char*> currentDraft{nullptr};

void lockDraft() {
  while (draftChanging.test_and_set()) {
  }
}

}  // namespace

// A handler on another thread waits for the lock. One on this thread would do so for ever.
SignalsHeld::SignalsHeld() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before_);
  lockDraft();
}

SignalsHeld::~SignalsHeld() {
  draftChanging.clear();
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

// Processes in two containers may have the same number and share a folder.
Draft::Draft(const std::filesystem::path& folder) : turn_(draftTurn) {
  const SignalsHeld held;
  for (int attempt = 0; descriptor_ < 0 && (attempt == 0 || errno == EEXIST); ++attempt) {
    path_ = folder / fmt::format(".advocate-{}-{}.tmp", getpid(), attempt);
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  }
  if (descriptor_ >= 0) currentDraft = path_.c_str();
}

Draft::~Draft() {
  if (descriptor_ < 0) return;
  close(descriptor_);
  const SignalsHeld held;
  unlink(currentDraft.exchange(nullptr));
}

bool Draft::replace(const std::filesystem::path& target) const {
  return fsync(descriptor_) == 0 && std::rename(path_.c_str(), target.c_str()) == 0;
}

void abandonDrafts() {
  lockDraft();
  if (const char* path = currentDraft) unlink(path);
}

}  // namespace advocate
