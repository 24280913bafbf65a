// A term from the JSON that Translate.lean writes.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "checker/language/builtin.hpp"

namespace advocate::lean {

/// Whether Lean's definition of this name is known to compute what the C++ does.
using Trust = std::function<bool(const language::Builtin&)>;

/// The term is closed and validated. Throws `language::Unsupported`, also if the JSON is a refusal.
language::TermPtr decodeTerm(const nlohmann::json& translation, const Place& place,
                             const Trust& trust);

}  // namespace advocate::lean
