#include "lean-export/certify/proof/library.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>

#include "checker/games/wall/names.hpp"
#include "checker/support/embedded.hpp"
#include "lean-export/library/declarations.hpp"

namespace advocate {

std::span<const EmbeddedFile> proofLawFiles();

namespace lean {
namespace {

// Each builds only on those before it. A `grind_pattern` has its theorem for its subject.
const std::vector<Passage>& lawsOfWalk() {
  static const std::vector<Passage> all = passagesOf(fmt::format(
      "{}\n{}\n{}", proofLawFiles().front().text, wall::rulesText(), wall::invariantsText()));
  return all;
}

// `Proof.a.mp` mentions `Proof.a`.
void addMentioned(const std::vector<reader::Token>& tokens, std::set<std::string>& names) {
  constexpr std::string_view prefix = "Proof.";
  for (const reader::Token& token : tokens) {
    if (token.isName() && token.text.starts_with(prefix))
      names.insert(token.text.substr(0, token.text.find('.', prefix.size())));
  }
}

std::string inSection(const std::string& text) {
  if (text.empty()) return text;
  // Laws about sets alone may go with a statement that imports none of the games' modules.
  return fmt::format(
      "namespace AngelDevil\nend AngelDevil\n\nsection\nopen AngelDevil\n\n{}end\n\n", text);
}

}  // namespace

std::string libraryFor(const Script& script) {
  std::set<std::string> wanted = script.triggered;
  addMentioned(reader::tokenize("", script.tactics, Stop()).tokens, wanted);
  std::string kept;
  for (const Passage& law : std::views::reverse(lawsOfWalk())) {
    if (!wanted.contains(law.subject)) continue;
    addMentioned(law.tokens, wanted);
    kept.insert(0, law.text + "\n\n");
  }
  return inSection(kept);
}

std::string wholeLibrary() {
  std::string all;
  for (const Passage& law : lawsOfWalk()) all += law.text + "\n\n";
  return inSection(all);
}

}  // namespace lean
}  // namespace advocate
