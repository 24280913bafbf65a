#include "lean-export/crosscheck/workspace_check.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"

namespace advocate::lean {

WorkspaceCheck::WorkspaceCheck(const std::string& workspace, const Stop& stop) {
  if (workspace.empty()) {
    note_ =
        "The published Lean definitions are taken to be unmodified; `advocate crosscheck` tests "
        "that.";
    return;
  }
  constexpr double mostSeconds = 600;
  const Stop limited = stop.within(mostSeconds);
  Workspace modules(workspace, limited);
  const std::vector<std::string> names = namesAffectedBy(modules);
  findings_ = crosscheck(modules, names, {}, limited).definitions;
  std::string failures;
  Int sampled = 0;
  for (const Finding& finding : findings_) {
    if (finding.result == Comparison::agrees) ++sampled;
    if (finding.passes()) continue;
    failures += fmt::format("\n  {}: {}", finding.name, describe(finding));
  }
  note_ = failures.empty()
              ? fmt::format(
                    "Lean compared the definitions in {} with the C++ rules: {} are equal on all "
                    "inputs, and {} agree on test vectors.",
                    workspace, std::ssize(findings_) - sampled, sampled)
              : fmt::format("Lean did not find the definitions in {} to be the C++ rules:{}",
                            workspace, failures);
}

language::Theorem WorkspaceCheck::screened(language::Theorem theorem) const {
  const auto* statement = std::get_if<language::TermPtr>(&theorem.statement);
  const Finding* failed = nullptr;
  for (const Finding& finding : findings_) {
    const auto isOfItsGame = [&](const language::Term& part) {
      return part.builtin != nullptr &&
             part.builtin->module.space == definitionNamed(finding.name).module.space;
    };
    if (statement == nullptr || finding.passes() || !anyUnfolded(**statement, isOfItsGame))
      continue;
    if (failed == nullptr ||
        (failed->result != finding.result && finding.result == Comparison::differs))
      failed = &finding;
  }
  if (failed != nullptr) {
    const char* how =
        failed->result == Comparison::differs ? "differs from" : "could not be compared with";
    theorem.statement = language::Unsupported(
        theorem.place, fmt::format("the workspace's `{}` {} the C++ rule", failed->name, how));
  }
  return theorem;
}

}  // namespace advocate::lean
