// The lemmas about the wall game that a proof may name: `Laws.lean`, the rules and the invariants.
#pragma once

#include <string>
#include <string_view>

namespace advocate::lean {

/// The declarations that this text names, and those that they do, as a part of a Lean file.
std::string libraryFor(std::string_view text);

std::string wholeLibrary();

}  // namespace advocate::lean
