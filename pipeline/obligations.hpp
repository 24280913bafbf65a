// Theorems that get no check. One kind could not be read. The other rests on a tactic proof inside
// a definition, which Lean's reading leaves out, and which could not succeed, as in
// `(⟨5, by omega⟩ : Fin 2)`: there is then no such definition to give a verdict on.
#pragma once

#include "pipeline/circuits.hpp"

namespace advocate::pipeline {

/// The verdict on such a theorem, and nothing for any other.
std::optional<engines::Verdict> refusalOf(const language::Theorem& theorem, Engines& all,
                                          const Stop& stop);

}  // namespace advocate::pipeline
