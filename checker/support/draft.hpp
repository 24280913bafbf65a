// The temporary file in which an output is written before it takes its name.
#pragma once

#include <csignal>
#include <filesystem>
#include <mutex>

namespace advocate {

/// While it lives, no signal that we can catch ends the process. No `Draft` can be begun meanwhile.
class SignalsHeld {
 public:
  SignalsHeld();
  ~SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;

 private:
  sigset_t before_{};
};

/// A process has one draft at a time, so that a signal handler knows what to remove. Other threads
/// wait for their turn.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& folder);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  /// Negative, with the cause in `errno`, if the file could not be made.
  [[nodiscard]] int descriptor() const { return descriptor_; }

  /// Puts the draft on the disk and renames it. If that fails, `errno` has the cause.
  [[nodiscard]] bool replace(const std::filesystem::path& target) const;

 private:
  std::unique_lock<std::mutex> turn_;
  std::filesystem::path path_;
  int descriptor_ = -1;
};

/// For a signal handler that goes on to end the process: no draft is left, or can be begun.
void abandonDrafts();

}  // namespace advocate
