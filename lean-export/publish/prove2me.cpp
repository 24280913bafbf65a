#include "lean-export/publish/prove2me.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "checker/reader/commands.hpp"
#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {
namespace {

// Each with the digest of its `definingWords`.
const std::map<std::string_view, std::string_view> publishedModules{
    {gameModule, "7fec16e866eb373f34f28390ff95df6f"},
    {boundaryModule, "99d5da15fd179bdc5ed22c381d2cc7e4"},
    {wallModule, "309c061df681739411b046b5fe68f0d8"},
    {"Definitions.Def_AngelDevil_FiniteGame", "51abdd82097c6a3091ca3fd003e6b8a0"},
    {"Definitions.Def_AngelDevil_FiniteHorizon", "aa77491db47bcc2f1b0f1cd3e7e5b250"},
    {"Definitions.Def_AngelDevil_KingGuard", "3c81669e1eccc6dab682d8d55af0c509"},
    {"Definitions.Def_AngelDevil_NiceReduction", "c23a2d61a6be182b4fdb16c833aafc22"},
    {"Definitions.Def_AngelDevil_ReducedJourney", "07f02e7adf2d6dd84b6b7e095a4a4ab8"}};

}  // namespace

std::string definingWords(std::string_view text) {
  const reader::TokenFile file = reader::tokenize("", text, Stop());
  std::string words;
  for (const reader::LeanCommand& command : reader::splitCommands(file)) {
    if (command.keyword == "theorem" || command.keyword == "lemma" || command.keyword == "example")
      continue;
    words +=
        fmt::format("{} {}", fmt::join(command.attributes, " "), fmt::join(command.modifiers, " "));
    for (reader::Cursor in = command.rest; !in.done();) {
      const reader::Token& token = in.next();
      if (token.kind != reader::Token::Class::docstring) words += " " + token.text;
    }
    words += command.forNext ? " in\n" : "\n";
  }
  return words;
}

bool isPublished(std::string_view module) { return publishedModules.contains(module); }

bool isPublishedText(std::string_view module, std::string_view text) {
  const std::string words = definingWords(text);
  const std::optional<std::string_view> ours = builtInModule(module);
  return digestOf(words) == publishedModules.at(module) || (ours && words == definingWords(*ours));
}

std::string definitionNameOf(std::string_view module) {
  return std::string(module.substr(std::string_view("Definitions.Def_").size()));
}

bool isTitle(std::string_view text) {
  const auto characters = std::ranges::count_if(text, [](unsigned char c) { return c >> 6U != 2; });
  return characters > 0 && static_cast<std::size_t>(characters) <= longestTitle;
}

bool fitsInBody(const std::string& text) {
  try {
    return !nlohmann::json(text).dump().empty();
  } catch (const nlohmann::json::type_error&) {
    return false;
  }
}

bool isRevision(std::string_view text) {
  return text.size() == 40 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::optional<std::string> mathlibRevisionOf(const std::filesystem::path& project) {
  if (project.empty()) return std::nullopt;
  try {
    const auto manifest =
        nlohmann::json::parse(readFile(project / "lake-manifest.json", std::size_t{1} << 24U));
    for (const nlohmann::json& package : manifest.at("packages"))
      if (package.at("name") == "mathlib") return package.at("rev").get<std::string>();
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace advocate::lean
