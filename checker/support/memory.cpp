#include "checker/support/memory.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace advocate {
namespace {

// Memory belongs to the process, and `operator new` can reach nothing but globals.
std::atomic<Int> mostBytes{std::numeric_limits<Int>::max() / 2};
std::atomic<Int> reservedBytes{0};
std::atomic<Int> excesses{0};
std::atomic<std::chrono::steady_clock::time_point> nextLook{};

Int anonymousBytesIn(const char* statm) {
  std::array<char, 128> text{};
  const int file = open(statm, O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  const bool wasRead = read(file, text.data(), text.size() - 1) > 0;
  close(file);
  char* next = text.data();
  std::array<Int, 3> pages{};  // Mapped, resident, and resident but backed by a file.
  for (Int& count : pages) count = std::strtoll(next, &next, 10);
  return wasRead ? (pages[1] - pages[2]) * sysconf(_SC_PAGESIZE) : 0;
}

// A group is also bound by those above it. Within a container, only the top one may be in sight.
Int leastLimitAbove(const std::string& mount, std::filesystem::path group, const char* file) {
  Int least = std::numeric_limits<Int>::max();
  for (;; group = group.parent_path()) {
    if (Int limit = 0; std::ifstream(mount + (group / file).string()) >> limit)
      least = std::min(least, limit);
    if (!group.has_relative_path()) return least;
  }
}

}  // namespace

Int usualMemoryLimit(const std::string& root) {
  Int there = Int{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  const std::string mount = root + "/sys/fs/cgroup";
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    if (controllers.empty()) {
      there = std::min({there, leastLimitAbove(mount, group, "memory.max"),
                        leastLimitAbove(mount, group, "memory.high")});
    } else if (controllers.find("memory") != std::string::npos) {
      there = std::min(there, leastLimitAbove(mount + "/memory", group, "memory.limit_in_bytes"));
    }
  }
  return std::min(there / 2, 8192 * megabyte);
}

void setMemoryLimit(Int bytes) { mostBytes = bytes; }

Int memoryLimit() { return mostBytes; }

void reserveMemory(Int bytes) { reservedBytes += bytes; }

Int heldMemory() {
#ifdef __SANITIZE_ADDRESS__  // It keeps what has been freed.
  return static_cast<Int>(__sanitizer_get_current_allocated_bytes());
#else
  return anonymousBytesIn("/proc/self/statm");
#endif
}

Int heldMemory(int process) {
  std::array<char, 32> path{};
  fmt::format_to_n(path.data(), path.size() - 1, "/proc/{}/statm", process);
  return anonymousBytesIn(path.data());
}

void releaseFreedMemory() {
  malloc_trim(0);
  nextLook = std::chrono::steady_clock::time_point();
}

Int memoryExcesses() { return excesses; }

bool hasPassedMemoryLimit(Int earlierExcesses) {
  const auto now = std::chrono::steady_clock::now();
  if (excesses == earlierExcesses && now >= nextLook.load()) {
    nextLook = now + std::chrono::milliseconds(1);
    if (heldMemory() + reservedBytes > mostBytes) ++excesses;
  }
  return excesses != earlierExcesses;
}

bool mayAllocate(Int bytes) {
  const Int most = std::max(mostBytes + mostBytes / 32, 24 * megabyte) + 8 * megabyte;
  if (bytes <= most - heldMemory()) return true;
  releaseFreedMemory();
  if (bytes <= most - heldMemory()) return true;
  ++excesses;
  return false;
}

}  // namespace advocate
