// The lemmas about the wall game that a proof may name: `Laws.lean`, the rules, the invariants,
// and the theorems that rest on the proof in NoReturn/.
#pragma once

#include "lean-export/certify/theorem_file.hpp"

namespace advocate::lean {

/// The declarations that the script needs, and those that they name, as a part of a Lean file.
std::string libraryFor(const Script& script);

std::string wholeLibrary();

}  // namespace advocate::lean
