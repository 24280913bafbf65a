// Results as the JSON document `advocate-report`.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "cli/check/checked.hpp"

namespace advocate::cli {

inline constexpr int reportVersion = 1;

/// What a report says about the run as a whole.
struct ReportHead {
  Rules rules;
  std::optional<Int> rounds;  ///< The bound that was asked for.
  std::optional<engines::Effort> sharded;
  std::string definitions;  ///< Which Lean definitions the verdicts are about.
  std::vector<InputError> errors;
  std::vector<const language::Theorem*> foundations;  ///< The open lemmas on which all else rests.
};

nlohmann::ordered_json valueJson(const language::Value& value, const language::Type& type);

/// False where `null` stands for both `none` and `some none`.
bool isReadableFromJson(const language::Type& type);

/// Nothing, unless the JSON is what `valueJson` writes for a value of this type.
std::optional<language::Value> valueFromJson(const nlohmann::ordered_json& json,
                                             const language::Type& type);

/// The `hash` of a claim.
std::string statementHash(const language::Term& statement);

/// Sets a claim's `verdict`, and the fields that come with it unless it has an example.
void addVerdict(nlohmann::ordered_json& claim, const engines::Verdict& verdict);

std::string jsonReport(const ReportHead& head, const std::vector<Checked>& all);

}  // namespace advocate::cli
