// What makes a `Term` well formed, whoever made it. All that takes a term relies on this.
#pragma once

#include "checker/language/term.hpp"

namespace advocate::language {

/// Whether it is made of Booleans and numbers, by pairs, options and lists.
bool isData(const Type& type);

/// Throws `Unsupported` unless the operation fits the types of its arguments and of its result.
void validateNode(const Term& term);

/// Likewise for every node, and unless the term is closed, each `match` covers every value and each
/// recursion ends.
void validate(const Term& term);

}  // namespace advocate::language
