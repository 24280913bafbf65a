// A line on standard error that shows what is being checked, if that is a terminal.
#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#include "checker/support/printable.hpp"

namespace advocate {

class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { show(""); }

  /// Wrapping is off meanwhile, so that a long line can be erased.
  void show(const std::string& line) const {
    if (!onTerminal_) return;
    std::fputs(fmt::format("\r\x1b[K\x1b[?7l{}\x1b[?7h", printable(line)).c_str(), stderr);
  }

 private:
  bool onTerminal_ = isatty(STDERR_FILENO) != 0;
};

}  // namespace advocate
