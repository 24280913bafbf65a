#include "lean-export/run/cut_short.hpp"

#include <mutex>

namespace advocate::lean {
namespace {

std::mutex firstCauseMutex;
std::optional<std::string> firstCause;

}  // namespace

void noteCutShort(const std::string& cause) {
  const std::scoped_lock lock(firstCauseMutex);
  if (!firstCause) firstCause = cause;
}

std::optional<std::string> firstCutShort() {
  const std::scoped_lock lock(firstCauseMutex);
  return firstCause;
}

}  // namespace advocate::lean
