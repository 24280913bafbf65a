// Clearing up after ourselves even if we are killed.
#pragma once

#include <sys/types.h>

#include <functional>

namespace advocate::lean {

/// A process that only waits on a pipe from us. The pipe closes however we end, and the process
/// then does its last duty. It leads a new process group, which is killed with this object.
class Survivor {
 public:
  /// Throws `std::system_error`.
  explicit Survivor(const std::function<void()>& lastDuty);
  ~Survivor();
  Survivor(const Survivor&) = delete;
  Survivor& operator=(const Survivor&) = delete;

  /// Of the process, and of its group.
  [[nodiscard]] pid_t id() const { return id_; }

 private:
  pid_t id_ = 0;
  int lifeline_ = -1;
};

}  // namespace advocate::lean
