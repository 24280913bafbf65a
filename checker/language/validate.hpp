// What makes a `Term` well formed, whoever made it. All that takes a term relies on this.
#pragma once

#include <functional>

#include "checker/language/term.hpp"

namespace advocate::language {

/// Whether it is made of Booleans and numbers, by pairs, options and lists.
bool isData(const Type& type);

enum class Dialect { fragment, general };

/// Throws `Unsupported` unless the operation is one of the fragment, and fits the types of its
/// arguments and of its result.
void validateNode(const Term& term);

/// Likewise for every node, and unless the term is closed. In the fragment, each `match` must also
/// cover every value, and each recursion must end.
void validate(const Term& term, Dialect dialect = Dialect::fragment);

// totality.cpp

/// Whether its patterns cover every value. The work can be exponential, so it is reported to
/// `spend`, which may throw.
bool isExhaustive(const Term& match, const std::function<void(std::size_t)>& spend);
void checkExhaustive(const Term& match, const std::function<void(std::size_t)>& spend);

/// One `Nat` parameter must get smaller in every recursive call, by a pattern `n + k`.
void checkStructural(const Helper& helper, const Place& place);

}  // namespace advocate::language
