// The values of an example as JSON, and back.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "checker/language/value.hpp"

namespace advocate::cli {

nlohmann::ordered_json valueJson(const language::Value& value, const language::Type& type);

/// False where `null` stands for both `none` and `some none`.
bool isReadableFromJson(const language::Type& type);

/// Nothing, unless the JSON is what `valueJson` writes for a value of this type.
std::optional<language::Value> valueFromJson(const nlohmann::ordered_json& json,
                                             const language::Type& type);

}  // namespace advocate::cli
