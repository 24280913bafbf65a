// Whether a workspace's definitions are the C++ rules. Lean compares them once for each content.
#pragma once

#include <string>
#include <vector>

#include "lean-export/crosscheck/crosscheck.hpp"

namespace advocate::lean {

/// Cross-checks the definitions that the workspace's own modules affect, unless that is cached.
std::vector<Compared> checkWorkspace(Workspace& workspace, double seconds, const Stop& stop);

/// What was found about the definitions in `folder`. In `detail`, with each input that differs.
std::string noteOn(const std::string& folder, std::span<const Compared> findings, bool detail);

}  // namespace advocate::lean
