// Whether a term has a value on every input. The checks throw `Unsupported`.
#pragma once

#include <functional>

#include "checker/language/term.hpp"

namespace advocate::language {

/// The work can be exponential, so it is reported to `spend`, which may throw.
bool isExhaustive(const Term& match, const std::function<void(std::size_t)>& spend);
void checkExhaustive(const Term& match, const std::function<void(std::size_t)>& spend);

/// One `Nat` parameter must get smaller in every recursive call, by a pattern `n + k`.
void checkStructural(const Helper& helper, const Place& place);

}  // namespace advocate::language
