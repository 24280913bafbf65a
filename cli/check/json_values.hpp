// The values of an example as JSON, and back.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "checker/language/value.hpp"

namespace advocate::cli {

nlohmann::ordered_json valueJson(const claims::Value& value, const claims::Type& type);

/// False where `null` stands for both `none` and `some none`.
bool isReadableFromJson(const claims::Type& type);

/// Nothing, unless the JSON is what `valueJson` writes for a value of this type.
std::optional<claims::Value> valueFromJson(const nlohmann::ordered_json& json,
                                           const claims::Type& type);

}  // namespace advocate::cli
