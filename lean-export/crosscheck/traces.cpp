#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/library/games/document.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {
namespace {

// The lemmas for long sneaky games know how our modules are written, so they are of no use on
// others. Those are run instead, as far as that is feasible.
Int directDeletionsIn(const Workspace& workspace) {
  constexpr Int feasible = 128;
  for (const std::string_view module : {sigmaModule, sidewaysModule, freeModule}) {
    const auto file = workspace.fileOf(module);
    if (file && readFile(*file, maxModuleBytes) != builtInModule(module)) return feasible;
  }
  return usualDirectDeletions;
}

bool needsWallModules(const StatedTrace& stated) {
  return stated.recorded->game == Game::wall && !isWhatIf(Game::wall, stated.recorded->rules);
}

// The exported lemmas, but proved with the tactics that follow any way of writing the definitions.
void addWallLemmas(OwnedText& script) {
  script.add(fmt::format("{}import {}\nnamespace Advocate", referenceImports, wallModule));
  script.add(fmt::format("{}{}{}\nend Advocate", proofText("WalkLaws"), proofText("Scripted"),
                         proofText("Games")),
             "laws");
}

Compared findingOf(const StatedTrace& stated, const Answer& answer,
                   std::span<const std::string> theorems, std::span<const std::string> errors) {
  Compared finding = findingFrom(advocate::describe(stated.recorded->place), Comparison::agrees,
                                 answer, theorems, errors);
  finding.whatIf = isWhatIf(stated.recorded->game, stated.recorded->rules);
  if (stated.trace) finding.vectors = std::ssize(stated.trace->angel) - 1;
  if (!stated.difference) return finding;
  std::string lean = "Lean gave no verdict on it";
  if (std::ranges::any_of(errors, isRefutation)) lean = "Lean's kernel rejects the recorded game";
  if (!stated.trace || finding.passes()) lean = "Lean is not asked about that value";
  return {.name = finding.name,
          .result = Comparison::differs,
          .input = stated.difference->path,
          .theirs = stated.difference->recorded,
          .ours = stated.difference->computed,
          .message = lean,
          .whatIf = finding.whatIf};
}

// Fills in the findings of the wall games under the usual rules, or of all the others.
void confirmPart(Workspace& workspace, std::span<const StatedTrace> traces, bool wall,
                 std::vector<Compared>& findings, const Stop& stop) {
  Document document(directDeletionsIn(workspace));
  std::map<std::size_t, std::vector<std::string>> theorems;
  std::vector<std::string> audited;
  std::map<std::size_t, std::string> texts;
  for (std::size_t i = 0; i < traces.size(); ++i) {
    const StatedTrace& stated = traces[i];
    if (needsWallModules(stated) != wall) continue;
    if (!stated.trace) {
      findings[i] = findingOf(stated, {}, {}, {});
      continue;
    }
    const std::size_t before = document.theorems().size();
    theorems[i] = document.addNumbered(advocate::describe(stated.recorded->place), *stated.trace,
                                       stated.recorded->singleSteps);
    texts[i] = document.theorems().substr(before);
    audited.insert(audited.end(), theorems[i].begin(), theorems[i].end());
  }
  if (audited.empty()) return;
  OwnedText script;
  if (wall) {
    addWallLemmas(script);
  } else {
    const std::string lemmas = document.imports() + document.lemmas();
    const std::string module = "Advocate.Lemmas" + hashOf(lemmas);
    workspace.provide(module, lemmas);
    script.add("import " + module);
  }
  script.add(document.opens());
  for (const auto& [i, text] : texts) script.add(text, std::to_string(i));
  const Answer answer = workspace.check(script.text(), audited, stop);
  for (const auto& [i, names] : theorems) {
    findings[i] = findingOf(traces[i], answer, names, script.said(answer, std::to_string(i)));
    if (findings[i].result == Comparison::undecided && !script.said(answer, "laws").empty()) {
      findings[i].message = "it rests on definitions that were not proved equal";
    }
  }
}

}  // namespace

std::vector<StatedTrace> statedTraces(std::span<const Recorded> traces) {
  std::vector<StatedTrace> stated;
  stated.reserve(traces.size());
  for (const Recorded& recorded : traces) {
    const Trace computed = complete(recorded);
    stated.push_back(
        {&recorded, asRecorded(recorded, computed), firstDifference(recorded, computed)});
  }
  return stated;
}

std::vector<Compared> confirmTraces(Workspace& workspace, std::span<const StatedTrace> traces,
                                    const Stop& stop) {
  std::vector<Compared> findings(traces.size());
  auto walls =
      std::async(std::launch::async, [&] { confirmPart(workspace, traces, true, findings, stop); });
  confirmPart(workspace, traces, false, findings, stop);
  walls.get();
  return findings;
}

}  // namespace advocate::lean
