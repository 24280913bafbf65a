// Computing with a theorem that Lean has read.
#pragma once

#include "lean-export/certify/disproof/disproof.hpp"

namespace advocate::lean {

/// As `byComputing`. Nothing is evaluated here, so only Lean can tell whether the script is a
/// proof.
Script generalScript(const language::Theorem& theorem, const Evidence& evidence, bool truth);

}  // namespace advocate::lean
