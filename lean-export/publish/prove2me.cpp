#include "lean-export/publish/prove2me.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "checker/reader/commands.hpp"
#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/read/declarations.hpp"
#include "lean-export/write/text.hpp"

namespace advocate::lean {
namespace {

using Refusals = std::vector<std::string>;

void refuseWords(const reader::TokenFile& file, Refusals& refusals) {
  static const std::set<std::string> metaprogramming{
      "macro",   "macro_rules", "syntax",   "declare_syntax_cat", "elab",    "elab_rules",
      "run_cmd", "run_elab",    "run_meta", "initialize",         "prelude", "simproc"};
  static const std::set<std::string> assuming{"sorry", "sorryAx",       "admit",
                                              "axiom", "native_decide", "bv_decide"};
  std::string before;
  for (const reader::Token& token : file.tokens) {
    const bool word = token.isName() || token.kind == reader::Token::Class::symbol;
    const std::string text =
        before == "+" && token.text == "native" && !token.spaced ? "native_decide" : token.text;
    if (word && metaprogramming.contains(text)) {
      refusals.push_back(fmt::format("`{}` is metaprogramming", text));
    } else if (word && assuming.contains(text)) {
      refusals.push_back(fmt::format("`{}` brings an axiom", text));
    }
    before = token.text;
  }
}

void refuseImports(std::string_view text, Submission kind, const std::string& target,
                   Refusals& refusals) {
  static const std::set<std::string> roots{"Init", "Std", "Mathlib", "Definitions", "Theorems"};
  for (const std::string& module : importsOf(text)) {
    const std::string root = module.substr(0, module.find('.'));
    if (module == "Theorems.Thm_" + replaced(target, ".", "_")) {
      refusals.push_back(fmt::format("it imports its target, {}", module));
    } else if (!roots.contains(root) || (root == "Theorems" && kind == Submission::disproof)) {
      refusals.push_back(fmt::format("it imports {}", module));
    }
  }
}

void refuseDeclarations(const reader::TokenFile& file, Submission kind, Refusals& refusals) {
  int solutions = 0;
  for (const Declared& declared : declarationsIn(file)) {
    if (kind == Submission::preamble && declared.isDefinition()) {
      refusals.push_back(fmt::format("a preamble defines `{}`", declared.name));
    }
    if (declared.name == solutionName && declared.keyword == "theorem") ++solutions;
  }
  if ((kind == Submission::proof || kind == Submission::disproof) && solutions != 1) {
    refusals.emplace_back("it needs one `theorem solution` outside any namespace");
  }
}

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

std::string plainName(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text.empty() || std::isdigit(text.front()) != 0 ? "_" + text : text;
}

bool isPlainName(std::string_view name) {
  return std::ranges::all_of(splitAt(name, "."),
                             [](const std::string& part) { return plainName(part) == part; });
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

std::vector<std::string> refusalsOf(std::string_view text, Submission kind,
                                    const std::string& target) {
  const reader::TokenFile file = reader::tokenize("", text, Stop());
  Refusals refusals;
  refuseWords(file, refusals);
  refuseImports(text, kind, target, refusals);
  refuseDeclarations(file, kind, refusals);
  return refusals;
}

}  // namespace advocate::lean
