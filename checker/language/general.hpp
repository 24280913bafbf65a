// The names and the types of the operations that only general terms have.
#pragma once

#include <span>
#include <string_view>

#include "checker/language/term.hpp"

namespace advocate::language {

std::string_view nameOf(General operation);
std::optional<General> generalNamed(std::string_view name);

/// What the arguments and the variable make of its type, or nothing if they do not fit.
std::optional<Type> typeOfGeneral(const Term& term);

/// The operation on arguments that fit it, at the place of the first.
TermPtr generalOf(General operation, std::vector<TermPtr> args, const VariablePtr& bound = {});

/// Those of a `data`, or `ofNat` and `negSucc` for `Int`. Other types have none.
std::span<const Constructor> constructorsOf(const Type& type);

/// Whether Lean's type has fewer values than this one. The body of a quantifier over it then begins
/// with a guard, for which Lean's statement has no counterpart.
bool holdsProofs(const Type& type);

bool holdsFunctions(const Type& type);
/// Such as `Int8`, whose value here is its bits as a `Nat`.
bool holdsSignedWords(const Type& type);

}  // namespace advocate::language
