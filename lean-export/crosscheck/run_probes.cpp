#include <fmt/format.h>

#include <sstream>

#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/crosscheck/probes.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {

ProbeResult probeResultOf(const std::string& report, const std::vector<Probe>& probes) {
  std::istringstream words(report);
  std::string verdict;
  ProbeResult result;
  words >> verdict >> result.agreed >> std::ws;
  if (verdict == "differs") {
    result.different = probes.at(result.agreed);
    std::getline(words, result.theirs);
  }
  return result;
}

void takeDifference(Compared& finding, const ProbeResult& result) {
  if (!result.different) return;
  finding = {.name = finding.name,
             .result = Comparison::differs,
             .input = result.different->term,
             .theirs = result.theirs,
             .ours = result.different->ours};
}

std::map<std::string, ProbeResult> runProbes(
    Workspace& workspace, std::string_view module,
    const std::map<std::string, std::vector<Probe>>& probes, const Stop& stop) {
  OwnedText script;
  script.add(fmt::format("import Advocate.Pin\nimport {}", module));
  script.add(module == wallModule ? proofText("Probes") : "open SneakyAngel Classical");
  for (const auto& [name, list] : probes) {
    script.add("#probe", name);
    for (const Probe& probe : list) {
      script.add(fmt::format("  | ({}) => ({}){}", probe.term, probe.ours,
                             probe.hint.empty() ? "" : " using " + probe.hint),
                 name);
    }
  }
  const Answer answer = workspace.check(script.text(), {}, stop);
  std::map<std::string, ProbeResult> results;
  for (const auto& [name, list] : probes) {
    for (const std::string& report : script.said(answer, name, Severity::information)) {
      results[name] = probeResultOf(report, list);
    }
  }
  return results;
}

}  // namespace advocate::lean
