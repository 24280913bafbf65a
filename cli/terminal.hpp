// What standard output can show.
#pragma once

#include <unistd.h>

#include <cstdlib>

namespace advocate::cli {

/// Whether it is a terminal, and `NO_COLOR` is unset or empty.
inline bool wantsColour() {
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

}  // namespace advocate::cli
