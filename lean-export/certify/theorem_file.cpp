#include "lean-export/certify/theorem_file.hpp"

#include <fmt/format.h>

#include "checker/reader/commands.hpp"
#include "checker/reader/keywords.hpp"
#include "checker/support/printable.hpp"
#include "lean-export/certify/restatement.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

// Unlike a declaration, such a command must be given again for what follows it to mean the same.
bool setsScope(const std::string& command) {
  const reader::TokenFile file = reader::tokenize("", command, Stop());
  const std::vector<reader::LeanCommand> parts = reader::splitCommands(file);
  return parts.size() == 1 && !parts.front().forNext &&
         reader::listed(" namespace section end open variable include omit universe set_option ",
                        parts.front().keyword);
}

// The namespaces of our own that the text names. Our lemmas come first in the file, so within such
// a namespace a name of the user's could silently come to mean one of them.
std::set<std::string> ourNamespacesIn(const std::string& text) {
  std::set<std::string> found;
  for (const reader::Token& token : reader::tokenize("", text, Stop()).tokens) {
    if (!token.isName()) continue;
    for (std::string word : splitAt(unquotedName(token.text), ".")) {
      if (word.starts_with("Computing")) word.erase(word.find_last_not_of("0123456789") + 1);
      if (word == "PaperProofs" || word == "Proof" || word == "NoReturn" || word == "Disproof" ||
          word == "Computing")
        found.insert(word);
    }
  }
  return found;
}

}  // namespace

TheoremFile::TheoremFile(const language::Theorem& goal)
    : goal_(goal), restated_(restatementOf(goal, goal)) {
  ground_ = sectionFor(restated_);
}

std::string TheoremFile::sectionFor(const language::Restatement& restatement) {
  const std::set<std::string> before = declared_;
  std::string commands = "noncomputable section\n\n";
  for (const std::string& command : restatement.commands) {
    if (before.contains(command)) continue;
    commands += command + "\n\n";
    if (!setsScope(command)) declared_.insert(command);
  }
  return commands;
}

void TheoremFile::assume(const language::Theorem& theorem) {
  const language::Restatement restated = restatementOf(theorem, goal_);
  const std::size_t known = declared_.size();
  const std::string section = sectionFor(restated);
  if (declared_.size() > known) theorems_ += section + "end\n\n";
  imports_.insert(restated.imports.begin(), restated.imports.end());
  for (const std::string& space : restated.opens)
    if (std::ranges::count(restated_.opens, space) == 0) restated_.opens.push_back(space);
  hypotheses_ += fmt::format("\n    -- {}\n    ({}) →", printable(theorem.name), restated.text);
}

void TheoremFile::add(const language::Theorem& theorem, const std::string& name,
                      const Script& script, std::string_view statement) {
  const bool isGoal = &theorem == &goal_;
  const language::Restatement restated = isGoal ? restated_ : restatementOf(theorem, goal_);
  imports_.insert(restated.imports.begin(), restated.imports.end());
  imports_.insert(script.imports.begin(), script.imports.end());
  for (const std::string& part : script.parts) addLemmas(part);
  std::string opens;
  for (const std::string& space : restated.opens) opens += fmt::format("open {} in\n", space);
  if (isGoal) refuseCapture(fmt::format("{}\n{}{}", ground_, opens, restated.text), script.tactics);
  const bool assumes = isGoal && !hypotheses_.empty();
  const std::string type = assumes ? fmt::format("{}\n    ({})", hypotheses_, restated.text)
                                   : " " + fmt::format(fmt::runtime(statement), restated.text);
  const std::string declaration = fmt::format("{}theorem {} :{} := by\n{}\n\n", opens, name, type,
                                              indented(script.tactics, "  "));
  // Another theorem's `variable`s and `open`s end with it.
  theorems_ += isGoal ? declaration : sectionFor(restated) + declaration + "end\n\n";
}

void TheoremFile::refuseCapture(const std::string& theirs, const std::string& tactics) const {
  for (const std::string& space : ourNamespacesIn(theirs)) {
    if (ourNamespacesIn(lemmas_ + tactics).contains(space))
      throw language::Unsupported(
          goal_.place, fmt::format("the file uses the name `{}`, which the proof needs", space));
  }
}

std::string TheoremFile::text() const {
  std::string text;
  // Of two instances, Lean takes the one that was imported later.
  std::vector<std::string> imports = restated_.imports;
  for (const std::string& module : imports_)
    if (std::ranges::count(imports, module) == 0) imports.push_back(module);
  for (const std::string& module : imports) text += fmt::format("import {}\n", module);
  text += fmt::format("\n{}\n{}\n{}{}", computingOptions, lemmas_, ground_, theorems_);
  text.pop_back();
  return text;
}

}  // namespace advocate::lean
