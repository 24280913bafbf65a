// Whether two readings are of one statement.
#pragma once

#include "checker/language/term.hpp"

namespace advocate::language {

/// Whether these closed terms differ only in names. That covers the bodies of all their helpers.
bool areAlike(const Term& one, const Term& other);

}  // namespace advocate::language
