#include "checker/support/memory.hpp"

#include <malloc.h>
#include <unistd.h>

#include <fstream>

#include "checker/support/error.hpp"

namespace advocate {
namespace {

// Pages that are backed by a file, such as the code of Z3, do not count.
Int heldBytes() {
  Int mapped = 0;
  Int resident = 0;
  Int backed = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident >> backed;
  return (resident - backed) * sysconf(_SC_PAGESIZE);
}

}  // namespace

MemoryLimit::MemoryLimit(Int megabytes) {
  malloc_trim(0);  // What earlier work has freed would otherwise be a gift to this work.
  const Int held = heldBytes();
  if (held == 0) throw InputError("memory cannot be limited, since /proc/self/statm is unreadable");
  mostBytes_ = held + (megabytes << 20);
}

bool MemoryLimit::isPassed() {
  const auto now = std::chrono::steady_clock::now();
  if (!passed_ && now >= nextLook_.load()) {
    nextLook_ = now + std::chrono::milliseconds(1);
    if (heldBytes() > mostBytes_) passed_ = true;
  }
  return passed_;
}

}  // namespace advocate
