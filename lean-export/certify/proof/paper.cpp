#include "lean-export/certify/proof/paper.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/language/build.hpp"
#include "checker/support/embedded.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate {

std::span<const EmbeddedFile> paperFiles();
std::span<const EmbeddedFile> paperInvariantFiles();

namespace lean {
namespace {

constexpr std::string_view space = "SneakyAngel.PaperProofs";
// Not just `Paper`, which a user's workspace may have.
constexpr std::string_view root = "Advocate.Paper.";

// The module's text without its imports, after that of each module of the paper that it needs.
void bring(const std::string& module, const std::map<std::string, std::string>& modules,
           std::set<std::string>& brought, Script& script) {
  if (!modules.contains(module)) script.imports.insert(module);
  if (!modules.contains(module) || !brought.insert(module).second) return;
  const std::string& text = modules.at(module);
  for (const std::string& imported : importsOf(text)) bring(imported, modules, brought, script);
  script.parts.emplace_back(afterImports(text));
}

Script inFull(const std::string& module) {
  Script script;
  std::set<std::string> brought;
  bring(module, paperModules(), brought, script);
  return script;
}

std::map<std::string, std::string> modulesByDeclaration() {
  std::map<std::string, std::string> modules;
  for (const auto& [module, text] : paperModules()) {
    for (const Declared& declared : declarationsIn(reader::tokenize(module, text, Stop())))
      modules.emplace(declared.name, module);
  }
  return modules;
}

std::string grindBy(const std::string& facts) {
  std::string hints;
  for (const std::string& fact : splitAt("= moment_iff, ← moves, " + facts, ", ")) {
    const std::size_t name = fact.find(' ') + 1;
    hints += fmt::format("\n      {}{}.Fact.{},", fact.substr(0, name), space, fact.substr(name));
  }
  return fmt::format(
      "  | grind (splits := 99) (gen := 20) (ematch := 20) -ring -linarith -ac -order only [{}\n"
      "      = Int.min_def, = Int.max_def, = Nat.min_def, = Nat.max_def]",
      hints);
}

}  // namespace

std::map<std::string, std::string> paperModules() {
  // This is the very text that Z3 reads.
  std::map<std::string, std::string> modules{
      {fmt::format("{}Invariants", root), inNamespace(space, paperInvariantFiles().front().text)}};
  for (const EmbeddedFile& file : paperFiles()) {
    modules[std::string(root) + std::filesystem::path(file.name).stem().string()] =
        replaced(file.text, "import Paper.", fmt::format("import {}", root));
  }
  return modules;
}

std::string paperNameOf(std::string_view theorem) { return fmt::format("{}.{}", space, theorem); }

std::optional<Script> citingPaper(std::string_view theorem, Bringing bringing) {
  static const std::map<std::string, std::string> modules = modulesByDeclaration();
  const auto found = modules.find(paperNameOf(theorem));
  if (found == modules.end()) return std::nullopt;
  Script script = bringing == Bringing::inFull ? inFull(found->second) : Script{{found->second}};
  script.tactics = "exact @" + found->first;
  return script;
}

// With all the facts at once `grind` takes a minute, so it tries first those that most claims need.
Script fromSummary(const language::Term& statement) {
  const std::string standing = "→ drifts, = deleted_eq, ← rowMin_is, ← rowMax_is, → stands";
  const std::vector<std::string> ways{
      grindBy(standing),
      grindBy(
          "← new, → between, → carries, → within, ← rowMin_deleted, ← rowMax_deleted, → nearest"),
      grindBy(standing + ", ← picked, → extends_block"),
      grindBy(standing + ", ← new, → later"),
      grindBy(standing + ", ← picked, → begins_run"),
      grindBy(standing + ", ← picked, → extends_run"),
      grindBy(standing + ", ← picked, ← new, → later, → extends_block, → begins_run, → "
                         "extends_run, → ends, → grows")};
  std::set<std::string> helpers;
  anyUnfolded(statement, [&](const language::Term& term) {
    if (term.op == language::Op::call && !term.helper->isOfGame &&
        !term.helper->name.starts_with("List."))
      helpers.insert(
          fmt::format("_root_.{}{}", term.helper->name, term.helper->recursive ? "" : ".eq_def"));
    return false;
  });
  Script script = inFull(fmt::format("{}Consequence", root));
  if (!helpers.empty())
    script.tactics = fmt::format("try simp only [{}]\n", fmt::join(helpers, ", "));
  script.tactics += fmt::format(
      "repeat' with_reducible first | intro _ | apply And.intro | apply Iff.intro\n"
      "all_goals\n"
      "  have := {0}.Fact.column_eq ‹SneakyAngel.Columns _›\n"
      "  have := {0}.Fact.origin ‹SneakyAngel.Columns _›\n"
      "  first\n{1}",
      space, fmt::join(ways, "\n"));
  return script;
}

}  // namespace lean
}  // namespace advocate
