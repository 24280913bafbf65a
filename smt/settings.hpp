// What a user can ask of Z3.
#pragma once

#include <optional>
#include <string>

#include "checker/rules/checked.hpp"

namespace advocate::smt {

struct Settings {
  /// If this is set, each query is written to a file whose path starts with it.
  std::string savePrefix;
};

/// Limits the memory of Z3 in the whole program.
void limitMemory(Int megabytes);

}  // namespace advocate::smt
