// Steps that turn a term into another with the same meaning.
#pragma once

#include <map>

#include "checker/language/term.hpp"

namespace advocate::language {

using Substitution = std::map<const Variable*, TermPtr>;

/// Every binder gets a new variable, so nothing is captured.
TermPtr substitute(const TermPtr& term, Substitution meanings);

/// The last argument of a binder, with this for its variable.
TermPtr instantiate(const Term& binder, const TermPtr& value);

/// The term without a `let`, or a call of a helper that is not recursive, at its head. Null if it
/// has neither.
TermPtr unfoldOnce(const Term& term);

/// A built-in name that stands for a quantifier, or `⊆`, `=` or `≠` on two sets, written as one.
TermPtr spelledOut(const Term& term);

/// Whether the statement is `∃ …` or `¬ ∀ …`, once unfolded.
bool asksForWitness(const Term& statement);

/// The conditions under a quantifier, or a `collect`, that any value which matters must meet. They
/// may mention variables that are bound further in.
std::vector<TermPtr> guardsOf(const Term& quantifier);

/// Adds a mention of each variable that the term does not bind, unless there is one already.
void addFreeVariables(const Term& term, std::vector<TermPtr>& free);

}  // namespace advocate::language
