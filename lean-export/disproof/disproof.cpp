#include "lean-export/disproof/disproof.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/reader/names.hpp"
#include "lean-export/disproof/prover.hpp"
#include "lean-export/modules.hpp"
#include "lean-export/write/text.hpp"

namespace advocate::lean {
namespace {

using language::Source;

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

/// What the statement rests on: modules to import, and helpers to repeat, each after its own.
struct Groundwork {
  Place place;
  std::set<std::string> imports;
  std::set<const Source*> seen;
  std::string helpers;

  void add(const Source& source) {
    for (const auto& helper : source.helpers) {
      if (!seen.insert(helper.get()).second) continue;
      if (helper->module.starts_with("Definitions.")) {
        imports.insert(helper->module);
      } else {
        if (helper->name == solutionName) {
          throw language::Unsupported(place,
                                      "a helper has the name `solution`, which a disproof needs");
        }
        add(*helper);
        helpers += helperText(*helper);
      }
    }
  }

  // Loading all of Mathlib can use up the time that Prove2Me gives to a proof.
  void addLibrary(const std::string& module) {
    if (module == "Mathlib" || module == "Mathlib.Tactic") {
      imports.insert(publishedMathlib.begin(), publishedMathlib.end());
    } else if (module.starts_with("Mathlib.") || module.starts_with("Definitions.")) {
      imports.insert(module);
    }
  }
};

}  // namespace

std::string disproof(const language::Theorem& theorem, const language::Claim& claim,
                     const language::Assignment& counterexample) {
  const language::Term& statement = *std::get<language::TermPtr>(theorem.statement);
  Lemmas lemmas;
  lemmas.cover(statement);
  const Prover::Proof proof = Prover(claim, counterexample, lemmas).refute(statement);
  if (!proof)
    throw language::Unsupported(theorem.place, "no Lean proof was found for this counterexample");
  Groundwork groundwork{theorem.place, lemmas.imports()};
  groundwork.add(theorem.source);
  for (const std::string& module : theorem.source.libraries) groundwork.addLibrary(module);
  std::string text;
  for (const std::string& module : groundwork.imports) text += fmt::format("import {}\n", module);
  text += fmt::format("\n{}\n{}\n{}{}open scoped Classical in\ntheorem {} : ¬ ({}) := by\n{}\n",
                      computingOptions, lemmas.text(), groundwork.helpers,
                      opensFor(theorem.source, " in"), disproofTheorem, theorem.source.text,
                      Prover::indented(*proof, "  "));
  return withWarnings(text);
}

std::string withWarnings(const std::string& text) {
  std::string warnings;
  for (const std::string& refusal : refusalsOf(text, Submission::disproof))
    warnings += commentLine("Prove2Me may refuse this file: " + refusal);
  return warnings + text;
}

}  // namespace advocate::lean
