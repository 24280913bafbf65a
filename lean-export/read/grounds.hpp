// What Lean says of a theorem beside its translation: what it means, and what was left unproved.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// Fills in `original` and `obligations` from the theorem's entry in a reading.
void addGrounds(language::Theorem& theorem, const nlohmann::json& entry);

}  // namespace advocate::lean
