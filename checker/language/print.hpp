// Terms and types written as Lean.
#pragma once

#include <map>
#include <string>

#include "checker/language/term.hpp"

namespace advocate::language {

/// For people: as few brackets as Lean needs, and casts as `↑`.
std::string show(const Term& term);

/// With every bracket, cast and binder type. Lean reads it with the same meaning.
std::string explain(const Term& term);

/// The helpers that it uses, each as a `def` on a line, and then the statement, in that manner.
std::string explainWithHelpers(const Term& statement);

/// Uses the type's abbreviations.
std::string show(const Type& type);

/// As `explain`, for a place where no namespace is open: in brackets where an argument needs them,
/// and with these texts for its free variables.
std::string restate(const Term& term, std::map<const Variable*, std::string> variables);
std::string restate(const Type& type);

/// For people to paste into Lean, where the games' namespaces are open or where none is.
std::string asLemma(const Term& statement, bool isAnythingOpen = true);

}  // namespace advocate::language
