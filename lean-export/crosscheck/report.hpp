// The findings of a cross-check, for people and for programs.
#pragma once

#include "lean-export/crosscheck/crosscheck.hpp"

namespace advocate::lean {

/// Both say whose definitions were checked.
std::string reportText(const Workspace& workspace, const Findings& findings);
std::string reportJson(const Workspace& workspace, const Findings& findings);

}  // namespace advocate::lean
