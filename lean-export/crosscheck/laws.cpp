#include <fmt/format.h>

#include <set>

#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

// `theorem NAME_law` of a file in laws/. It fixes NAME, given the other definitions that it names.
struct CheckedLaw {
  std::string name;
  std::vector<std::string> restsOn;
  std::vector<std::string> complaints;
  Compared finding;
};

// Those that the law's statement names, which ends at its first `by`.
std::vector<std::string> definitionsNamedIn(const Passage& law, const std::string& own) {
  std::set<std::string> words;
  for (const reader::Token& token : law.tokens) {
    if (token.is("by")) break;
    for (const std::string& word : splitAt(token.text, ".")) words.insert(word);
  }
  std::vector<std::string> names;
  for (const Definition& definition : definitions()) {
    if (definition.name != own && words.contains(std::string(definition.name)))
      names.emplace_back(definition.name);
  }
  return names;
}

void addLaws(std::string_view text, OwnedText& script, std::map<std::string, CheckedLaw>& laws) {
  for (const Passage& passage : passagesOf(text)) {
    const bool isLaw = passage.keyword == "theorem";
    const std::string name = isLaw ? replaced(passage.subject, "_law", "") : "";
    if (isLaw) laws[name] = {name, definitionsNamedIn(passage, name)};
    script.add(passage.text, name);
  }
}

std::string theoremOf(const std::string& name) { return fmt::format("Advocate.{}_law", name); }

// The nearest definition below this one whose own law failed.
const CheckedLaw* failureBelow(const CheckedLaw& law,
                               const std::map<std::string, CheckedLaw>& laws) {
  for (const std::string& name : law.restsOn) {
    const CheckedLaw& below = laws.at(name);
    if (!below.finding.passes()) return &below;
    if (const CheckedLaw* deeper = failureBelow(below, laws)) return deeper;
  }
  return nullptr;
}

}  // namespace

std::vector<Compared> compareByLaws(Workspace& workspace, const std::vector<std::string>& names,
                                    const Stop& stop) {
  const std::string_view module =
      definitionNamed(names.front()).module == sigma::sigmaModule ? sigmaModule : wallModule;
  OwnedText script;
  std::map<std::string, CheckedLaw> laws;
  std::string imports(referenceImports);
  // The walk may have copies of its own, which must not be taken for the files beside it.
  for (const std::string_view below : {gameModule, boundaryModule}) {
    if (module == wallModule && workspace.fileOf(below))
      imports += fmt::format("import {}\n", below);
  }
  script.add(fmt::format("{}import {}\nnamespace Advocate", imports, module));
  if (module == wallModule) addLaws(proofText("WalkLaws"), script, laws);
  addLaws(proofText(module == wallModule ? "GameLaws" : "ColumnsLaw"), script, laws);
  std::vector<std::string> theorems;
  for (const auto& entry : laws) theorems.push_back(theoremOf(entry.first));

  const Answer answer = workspace.check(script.text(), theorems, stop);
  for (auto& [name, law] : laws) {
    law.complaints = script.said(answer, name);
    law.finding =
        findingFrom(name, Comparison::equal, answer, std::array{theoremOf(name)}, law.complaints);
    if (!law.complaints.empty()) law.finding.message.insert(0, "the proof failed: ");
  }
  std::vector<Compared> findings;
  std::map<std::string, std::vector<Probe>> probes;
  for (const std::string& name : names) {
    const CheckedLaw& law = laws.at(name);
    Compared& finding = findings.emplace_back(law.finding);
    if (const CheckedLaw* below = finding.passes() ? failureBelow(law, laws) : nullptr) {
      finding = {
          .name = name,
          .message = fmt::format("it rests on `{}`, which was not proved equal", below->name)};
    }
    if (!finding.passes()) probes[name] = probesOf(name, law.complaints);
  }
  if (probes.empty() || answer.ending != Ending::finished) return findings;
  std::map<std::string, ProbeResult> results = runProbes(workspace, module, probes, stop);
  for (Compared& finding : findings) {
    const ProbeResult& result = results[finding.name];
    if (result.agreed > 0) {
      finding.message =
          fmt::format("no difference on {} inputs, but {}", result.agreed, finding.message);
    }
    takeDifference(finding, result);
  }
  return findings;
}

}  // namespace advocate::lean
