// Quantifiers over all the rounds of a play that is not known. No finite table for the players'
// moves can make such a ∀ true or such an ∃ false, so no finite check decides a statement that
// needs it.
#pragma once

#include "checker/language/term.hpp"

namespace advocate::language {

/// Whether the term is a quantifier over a `Nat` with no upper limit, which goes into a recursion
/// together with a variable that is a function.
bool isEndless(const Term& term);

/// The first such quantifier in the term or its helpers, or null.
const Term* findEndless(const Term& term);

/// Whether a hypothesis is an equation for every term of a path. Only Lean can make a recursion of
/// it.
bool hasRecurrence(const Term& statement);

}  // namespace advocate::language
