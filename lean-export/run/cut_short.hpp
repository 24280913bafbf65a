// Whether every run of Lean in this process came to its end. Runs begin in many places, and most
// turn a failure into a weaker answer, which will not do for what is to be published.
#pragma once

#include <optional>
#include <string>

namespace advocate::lean {

void noteCutShort(const std::string& cause);

/// In words.
std::optional<std::string> firstCutShort();

}  // namespace advocate::lean
