// Lean reads a file without the tactic proofs inside its definitions. Where one of those could not
// succeed, as in `(⟨5, by omega⟩ : Fin 2)`, there is no such definition to give a verdict on.
#pragma once

#include "checker/engines/examine.hpp"

namespace advocate::engines {

/// Names an obligation of the theorem that a short search shows to be false, if there is one.
std::optional<Unsupported> falseObligation(const Theorem& theorem, const Examiner& examiner,
                                           const Stop& stop);

}  // namespace advocate::engines
