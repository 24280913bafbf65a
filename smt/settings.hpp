// What a user can ask of Z3.
#pragma once

#include <string>

namespace advocate::smt {

struct Settings {
  /// If this is set, each query is written to a file whose path starts with it.
  std::string savePrefix;
};

}  // namespace advocate::smt
