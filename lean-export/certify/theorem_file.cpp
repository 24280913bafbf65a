#include "lean-export/certify/theorem_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/reader/names.hpp"
#include "checker/reader/tokens.hpp"
#include "lean-export/certify/disproof/prover.hpp"
#include "lean-export/certify/submission.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

using language::ReadBy;
using language::Source;
using language::Theorem;

/// Opens just the names that the text shortens, so that each means what it meant where it stood.
std::string opensFor(const Source& source, std::string_view ending) {
  std::map<std::string, std::vector<std::string>> members;
  std::string lines;
  for (const auto& [written, full] : source.names) {
    if (full.ends_with("." + written)) {
      members[full.substr(0, full.size() - written.size() - 1)].push_back(written);
    } else if (written.find('.') == std::string::npos) {
      lines += fmt::format("open {} renaming {} → {}{}\n", reader::parentName(full),
                           reader::lastName(full), written, ending);
    }
  }
  for (const auto& [space, names] : members)
    lines += fmt::format("open {} ({}){}\n", space, fmt::join(names, " "), ending);
  return lines;
}

std::string helperText(const Source& helper) {
  const std::string space = reader::parentName(helper.name);
  std::string text = space.empty() ? "section\n" : fmt::format("namespace {}\n", space);
  text += opensFor(helper, "");
  if (!helper.variables.empty())
    text += fmt::format("variable {}\n", fmt::join(helper.variables, " "));
  const std::string_view gap = helper.text.starts_with('\n') ? "" : " ";
  const std::string_view keyword = helper.isType      ? "abbrev"
                                   : helper.recursive ? "noncomputable def"
                                                      : "noncomputable nonrec def";
  return text + fmt::format("open scoped Classical in\n{} {}{}{}\nend{}\n\n", keyword,
                            reader::lastName(helper.name), gap, helper.text,
                            space.empty() ? "" : " " + space);
}

// Unlike a declaration, such a command must be given again for what follows it to mean the same.
bool setsScope(std::string_view command) {
  for (const std::string_view modifier : {"@[expose] ", "public ", "noncomputable ", "meta "})
    if (command.starts_with(modifier)) command.remove_prefix(modifier.size());
  constexpr std::array words{"namespace", "section", "end",      "open",      "variable",
                             "include",   "omit",    "universe", "set_option"};
  const bool isPrefix = command.find(" in\n") != std::string_view::npos ||
                        command.find(" in ") != std::string_view::npos;
  return !isPrefix &&
         std::ranges::any_of(words, [&](const char* word) { return command.starts_with(word); });
}

// The namespaces of our own that the text names. Our lemmas come first in the file, so within such
// a namespace a name of the user's could silently come to mean one of them.
std::set<std::string> ourNamespacesIn(const std::string& text) {
  std::set<std::string> found;
  for (const reader::Token& token : reader::tokenize("", text, Stop()).tokens) {
    if (!token.isName()) continue;
    for (std::string word : splitAt(replaced(replaced(token.text, "«", ""), "»", ""), ".")) {
      if (word.starts_with("Computing")) word.erase(word.find_last_not_of("0123456789") + 1);
      if (word == "PaperProofs" || word == "Proof" || word == "Disproof" || word == "Computing")
        found.insert(word);
    }
  }
  return found;
}

}  // namespace

TheoremFile::TheoremFile(const Theorem& goal) : goal_(goal) {
  const std::string commands = commandsFor(goal);
  ground_ += commands;
}

// Loading all of Mathlib can use up the time that Prove2Me gives to a proof.
void TheoremFile::addImport(const std::string& module) {
  if (module == "Mathlib" || module == "Mathlib.Tactic") {
    imports_.insert(publishedMathlib.begin(), publishedMathlib.end());
  } else if (module.starts_with("Mathlib.") || module.starts_with("Definitions.")) {
    imports_.insert(module);
  }
}

// Each helper comes after its own. A goal that Lean has read brings its imports, and with them the
// helpers of other files.
void TheoremFile::addHelpers(const Source& source, bool isOfGoalsFile) {
  for (const auto& helper : source.helpers) {
    if (!helpers_.insert(helper.get()).second) continue;
    if (goal_.reader == ReadBy::lean &&
        (!isOfGoalsFile || !helper->module.empty() ||
         std::ranges::count(goal_.restatement->constants, helper->name,
                            &language::Restatement::Constant::name) > 0))
      continue;
    if (helper->module.starts_with("Definitions.")) {
      if (isOfGoalsFile) imports_.insert(helper->module);
      continue;
    }
    if (helper->name == solutionName)
      throw language::Unsupported(goal_.place,
                                  "a helper has the name `solution`, which the proof must have");
    addHelpers(*helper, isOfGoalsFile);
    if (const std::string text = helperText(*helper); declared_.insert(text).second)
      ground_ += text;
  }
}

// Imports and commands can change what the goal means, unless they are those of its own file.
std::string TheoremFile::commandsFor(const Theorem& theorem) {
  const bool isOfGoalsFile = theorem.place.file == goal_.place.file;
  if (theorem.reader == ReadBy::builtin) {
    addHelpers(theorem.source, isOfGoalsFile);
    if (isOfGoalsFile)
      for (const std::string& module : theorem.source.libraries) addImport(module);
    return "";
  }
  if (!theorem.restatement)
    throw language::Unsupported(theorem.place,
                                "the statement cannot be repeated outside its own file");
  if (!isOfGoalsFile) return "";
  const std::set<std::string> before = declared_;
  std::string commands = "noncomputable section\n\n";
  for (const std::string& command : theorem.restatement->commands) {
    if (before.contains(command)) continue;
    commands += command + "\n\n";
    if (!setsScope(command)) declared_.insert(command);
  }
  return commands;
}

void TheoremFile::add(const Theorem& theorem, const std::string& name, const Script& script,
                      std::string_view statement) {
  // Another theorem's `variable`s and `open`s end with it.
  const std::string commands = &theorem == &goal_ ? "" : commandsFor(theorem);
  theorems_ += commands;
  imports_.insert(script.imports.begin(), script.imports.end());
  for (const std::string& part : script.parts) addLemmas(part);
  std::string_view text = theorem.source.text;
  std::string opens;
  if (theorem.reader == ReadBy::builtin) {
    opens = opensFor(theorem.source, " in") + "open scoped Classical in\n";
  } else {
    text = theorem.restatement->text;
    for (const std::string& space : theorem.restatement->opens)
      opens += fmt::format("open {} in\n", space);
  }
  if (&theorem == &goal_)
    refuseCapture(fmt::format("{}\n{}{}", ground_, opens, text), script.tactics);
  theorems_ += fmt::format(
      "{}theorem {} : {} := by\n{}\n\n{}", opens, name, fmt::format(fmt::runtime(statement), text),
      Prover::indented(script.tactics, "  "), commands.empty() ? "" : "end\n\n");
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
  std::vector<std::string> imports;
  if (goal_.reader == ReadBy::lean) imports = goal_.restatement->imports;
  for (const std::string& module : imports_)
    if (std::ranges::count(imports, module) == 0) imports.push_back(module);
  for (const std::string& module : imports) text += fmt::format("import {}\n", module);
  text += fmt::format("\n{}\n{}\n{}{}", computingOptions, lemmas_, ground_, theorems_);
  text.pop_back();
  return text;
}

}  // namespace advocate::lean
