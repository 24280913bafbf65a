// For tests that run Lean.
#pragma once

#include <cstdlib>

#include "lean-export/run/workspace.hpp"
#include "tests/catch.hpp"

namespace advocate::lean {

/// Begin such a test with `if (!leanIsHere()) return;`. Without Lean it is then skipped, with a
/// warning that CTest shows as a skip, and fails if `CI` is set.
inline bool leanIsHere() {
  if (!leanPrograms().empty()) return true;
  if (std::getenv("CI") != nullptr) FAIL("CI is set, and Lean is missing");
  WARN("skipped: Lean is missing");
  return false;
}

/// Why Lean does not accept this text over our modules, or "" if it does.
inline std::string objectionTo(std::string_view text,
                               const std::vector<std::string>& theorems = {}) {
  return Workspace({}, Stop()).check(text, theorems, Stop()).objection().value_or("");
}

}  // namespace advocate::lean
