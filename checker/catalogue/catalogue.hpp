// The claims that are built into the program, from the Lean files of catalogue/.
#pragma once

#include <vector>

#include "checker/language/theorem.hpp"
#include "checker/support/embedded.hpp"

namespace advocate {

std::span<const EmbeddedFile> catalogueFiles();

/// The first line of each docstring is a title, and the rest states the claim in English.
std::vector<language::Theorem> catalogue();

}  // namespace advocate
