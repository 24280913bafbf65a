#include "lean-export/certify/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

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

}  // namespace

std::string plainName(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text.empty() || std::isdigit(text.front()) != 0 ? "_" + text : text;
}

bool isPlainName(std::string_view name) {
  return std::ranges::all_of(splitAt(name, "."),
                             [](const std::string& part) { return plainName(part) == part; });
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
