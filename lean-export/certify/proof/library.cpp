#include "lean-export/certify/proof/library.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>

#include "checker/games/wall/names.hpp"
#include "checker/support/embedded.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate {

std::span<const EmbeddedFile> proofLawFiles();
std::span<const EmbeddedFile> noReturnFiles();

namespace lean {
namespace {

constexpr const char* noReturn = "NoReturn";

// The files of the proof, each after its imports, as one passage.
Passage proofOfNoReturn() {
  Passage whole{"namespace", noReturn};
  std::set<std::string> brought;
  const std::function<void(const EmbeddedFile&)> bring = [&](const EmbeddedFile& file) {
    if (!brought.emplace(file.name).second) return;
    const std::vector<std::string> imports = importsOf(file.text);
    for (const EmbeddedFile& other : noReturnFiles()) {
      const std::string stem = std::filesystem::path(other.name).stem();
      if (std::ranges::count(imports, fmt::format("{}.{}", noReturn, stem)) > 0) bring(other);
    }
    whole.text += afterImports(file.text);
  };
  std::ranges::for_each(noReturnFiles(), bring);
  whole.tokens = reader::tokenize("", whole.text, Stop()).tokens;
  return whole;
}

// Each builds only on those before it. A `grind_pattern` has its theorem for its subject.
const std::vector<Passage>& lawsOfWalk() {
  static const std::vector<Passage> all = [] {
    std::vector<Passage> laws = passagesOf(fmt::format("{}\n{}\n{}", proofLawFiles().front().text,
                                                       wall::rulesText(), wall::invariantsText()));
    laws.push_back(proofOfNoReturn());
    std::ranges::move(passagesOf(wall::theoremsText()), std::back_inserter(laws));
    return laws;
  }();
  return all;
}

// `Proof.a.mp` mentions `Proof.a`.
void addMentioned(const std::vector<reader::Token>& tokens, std::set<std::string>& names) {
  constexpr std::string_view prefix = "Proof.";
  for (const reader::Token& token : tokens) {
    if (!token.isName()) continue;
    if (token.text.starts_with(prefix))
      names.insert(token.text.substr(0, token.text.find('.', prefix.size())));
    if (isBelow(token.text, noReturn)) names.insert(noReturn);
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
