#include "lean-export/read/grounds.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lean-export/read/decode.hpp"

namespace advocate::lean {

void addGrounds(language::Theorem& theorem, const nlohmann::json& entry) {
  if (!entry.contains("translation")) return;
  const nlohmann::json& translation = entry.at("translation");
  if (const nlohmann::json original = translation.value("original", nlohmann::json());
      original.is_object())
    theorem.original = language::Original{original.at("meaning"), original.at("unexposed")};
  // They are run on Lean's text alone, since they are not worth a cross-check.
  const Trust nothing = [](const language::Builtin&) { return false; };
  for (const nlohmann::json& given : translation.at("obligations")) {
    const std::string description = fmt::format(
        "a proof in `{}`, at line {}, must show `{}`", given.at("owner").get<std::string>(),
        given.at("line").get<int>(), given.at("goal").get<std::string>());
    try {
      const language::TermPtr statement =
          decodeTerm(given.at("translation"), theorem.place, nothing);
      theorem.obligations.push_back({description, statement});
    } catch (const language::Unsupported&) {
      continue;
    }
  }
}

}  // namespace advocate::lean
