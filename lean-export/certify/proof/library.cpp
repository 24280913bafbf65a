#include "lean-export/certify/proof/library.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>

#include "checker/games/wall/lemmas.hpp"
#include "checker/support/embedded.hpp"
#include "lean-export/library/text.hpp"

namespace advocate {

std::span<const EmbeddedFile> proofLawFiles();

namespace lean {
namespace {

constexpr std::string_view prefix = "Proof.";

// In the order in which they occur.
std::vector<std::string> namesIn(std::string_view text) {
  std::vector<std::string> names;
  for (std::size_t at = text.find(prefix); at != std::string_view::npos;
       at = text.find(prefix, at)) {
    at += prefix.size();
    const std::string_view rest = text.substr(at);
    const auto* end = std::ranges::find_if(
        rest, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; });
    names.emplace_back(rest.begin(), end);
  }
  return names;
}

// Each is a paragraph, whose first name is its own.
std::vector<std::string> declarations() {
  const std::string all = fmt::format("{}\n{}\n{}\n", proofLawFiles().front().text,
                                      wall::rulesText(), wall::invariantsText());
  std::vector<std::string> paragraphs = splitAt(all, "\n\n");
  std::erase_if(paragraphs,
                [](const std::string& paragraph) { return namesIn(paragraph).empty(); });
  return paragraphs;
}

std::string inSection(const std::string& text) {
  if (text.empty()) return text;
  // Laws about sets alone may go with a statement that imports none of the games' modules.
  return fmt::format(
      "namespace AngelDevil\nend AngelDevil\n\nsection\nopen AngelDevil\n\n{}end\n\n", text);
}

}  // namespace

std::string libraryFor(std::string_view text) {
  std::set<std::string> wanted;
  std::ranges::move(namesIn(text), std::inserter(wanted, wanted.end()));
  std::string kept;
  const std::vector<std::string> all = declarations();
  for (const std::string& declaration : std::views::reverse(all)) {
    const std::vector<std::string> names = namesIn(declaration);
    if (!wanted.contains(names.front())) continue;
    wanted.insert(names.begin(), names.end());
    kept.insert(0, declaration + "\n\n");
  }
  return inSection(kept);
}

std::string wholeLibrary() {
  std::string all;
  for (const std::string& declaration : declarations()) all += declaration + "\n\n";
  return inSection(all);
}

}  // namespace lean
}  // namespace advocate
