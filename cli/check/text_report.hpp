// Results as text for people. Each starts with `file:line:column:`, which editors follow.
#pragma once

#include <string>

#include "cli/check/checked.hpp"

namespace advocate::cli {

/// The users' text within it is printable.
std::string textOf(const Checked& checked, bool colour);

/// The same, from the verdict's name on.
std::string findingText(const Checked& checked, bool colour);

/// Such as `3 claims: 2 holds, 1 refuted`.
std::string tallyOf(const std::vector<Checked>& all);

/// Such as `n ≤ 4 and l.length ≤ 3 and s within [-1, 2]`.
std::string capsText(const engines::Caps& caps);

std::string foundationsText(const std::vector<const language::Theorem*>& foundations);

}  // namespace advocate::cli
