#include "lean-export/certify/restatement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/reader/names.hpp"
#include "lean-export/certify/submission.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {
namespace {

using language::Restatement;
using language::Source;
using language::Theorem;

// Just the names that the text shortens, so that each means what it meant where it stood.
std::vector<std::string> opensFor(const Source& source) {
  std::map<std::string, std::vector<std::string>> members;
  std::vector<std::string> opens;
  for (const auto& [written, full] : source.names) {
    if (full.ends_with("." + written)) {
      members[full.substr(0, full.size() - written.size() - 1)].push_back(written);
    } else if (written.find('.') == std::string::npos) {
      opens.push_back(fmt::format("{} renaming {} → {}", reader::parentName(full),
                                  reader::lastName(full), written));
    }
  }
  for (const auto& [space, names] : members)
    opens.push_back(fmt::format("{} ({})", space, fmt::join(names, " ")));
  return opens;
}

std::string helperText(const Source& helper) {
  const std::string space = reader::parentName(helper.name);
  std::string text = space.empty() ? "section\n" : fmt::format("namespace {}\n", space);
  for (const std::string& opened : opensFor(helper)) text += fmt::format("open {}\n", opened);
  if (!helper.variables.empty())
    text += fmt::format("variable {}\n", fmt::join(helper.variables, " "));
  const std::string_view gap = helper.text.starts_with('\n') ? "" : " ";
  const std::string_view keyword = helper.isType      ? "abbrev"
                                   : helper.recursive ? "noncomputable def"
                                                      : "noncomputable nonrec def";
  return text + fmt::format("open scoped Classical in\n{} {}{}{}\nend{}", keyword,
                            reader::lastName(helper.name), gap, helper.text,
                            space.empty() ? "" : " " + space);
}

// Each helper comes after its own. One of a `Definitions` module is imported instead.
void gatherHelpers(const Source& source, std::vector<const Source*>& helpers,
                   std::set<std::string>& imports) {
  for (const auto& helper : source.helpers) {
    if (std::ranges::count(helpers, helper.get()) > 0) continue;
    if (helper->module.starts_with("Definitions.")) {
      imports.insert(helper->module);
    } else {
      gatherHelpers(*helper, helpers, imports);
      helpers.push_back(helper.get());
    }
  }
}

// A goal that Lean has read brings its imports, and with them the helpers of other files.
bool bringsHelper(const Theorem& goal, const Source& helper, bool isOfGoalsFile) {
  return goal.restatement && (!isOfGoalsFile || !helper.module.empty() ||
                              std::ranges::count(goal.restatement->constants, helper.name,
                                                 &Restatement::Constant::name) > 0);
}

Restatement fromSource(const Source& source, const Theorem& goal, bool isOfGoalsFile) {
  Restatement made{.text = source.text, .opens = opensFor(source)};
  made.opens.emplace_back("scoped Classical");
  std::vector<const Source*> helpers;
  std::set<std::string> imports;
  gatherHelpers(source, helpers, imports);
  for (const Source* helper : helpers) {
    if (bringsHelper(goal, *helper, isOfGoalsFile)) continue;
    if (helper->name == solutionName)
      throw language::Unsupported(goal.place,
                                  "a helper has the name `solution`, which the proof must have");
    made.commands.push_back(helperText(*helper));
  }
  for (const std::string& module : source.libraries) {
    // Loading all of Mathlib can use up the time that Prove2Me gives to a proof.
    if (module == "Mathlib" || module == "Mathlib.Tactic") {
      imports.insert(publishedMathlib.begin(), publishedMathlib.end());
    } else if (module.starts_with("Mathlib.") || module.starts_with("Definitions.")) {
      imports.insert(module);
    }
  }
  if (isOfGoalsFile) made.imports.assign(imports.begin(), imports.end());
  return made;
}

}  // namespace

Restatement restatementOf(const Theorem& theorem, const Theorem& goal) {
  const bool isOfGoalsFile = theorem.place.file == goal.place.file;
  if (isVerbatim(theorem)) return fromSource(theorem.source, goal, isOfGoalsFile);
  if (!theorem.restatement)
    throw language::Unsupported(theorem.place,
                                "the statement cannot be repeated outside its own file");
  Restatement made = *theorem.restatement;
  if (&theorem != &goal) made.imports.clear();
  if (!isOfGoalsFile) made.commands.clear();
  return made;
}

}  // namespace advocate::lean
