#include "cli/check/vouching.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"

namespace advocate::cli {
namespace {

constexpr double vouchingSeconds = 600;

bool usesName(const claims::Term& term, claims::Op first, claims::Op last) {
  return claims::anySubterm(term, [&](const claims::Term& part) {
    if (part.op == claims::Op::call) return usesName(*part.helper->body, first, last);
    return first <= part.op && part.op <= last;
  });
}

}  // namespace

Vouching::Vouching(const std::string& workspace, const Stop& stop) {
  if (workspace.empty()) {
    note_ =
        "The published Lean definitions are taken to be unmodified; `advocate crosscheck` tests "
        "that.";
    return;
  }
  const Stop limited = stop.within(vouchingSeconds);
  lean::Workspace modules(workspace, limited);
  const std::vector<std::string> names = lean::namesAffectedBy(modules);
  const std::vector<lean::Finding> findings =
      lean::crosscheck(modules, names, {}, limited).definitions;
  std::string failures;
  Int sampled = 0;
  for (const lean::Finding& finding : findings) {
    if (finding.result == lean::Comparison::agrees) ++sampled;
    if (finding.passes()) continue;
    failures += fmt::format("\n  {}: {}", finding.name, describe(finding));
    exit_ = std::max(
        exit_, finding.result == lean::Comparison::differs ? Exit::refuted : Exit::inconclusive);
    const std::span<const lean::Definition> all = lean::definitions();
    const bool ofWall =
        std::ranges::find(all, finding.name, &lean::Definition::name)->isOfWallGame();
    std::optional<lean::Finding>& first = ofWall ? failedWall_ : failedSigma_;
    if (!first || first->result < finding.result) first = finding;
  }
  note_ = failures.empty()
              ? fmt::format(
                    "Lean compared the definitions in {} with the C++ rules: {} are equal on all "
                    "inputs, and {} agree on test vectors.",
                    workspace, std::ssize(findings) - sampled, sampled)
              : fmt::format("Lean did not find the definitions in {} to be the C++ rules:{}",
                            workspace, failures);
}

claims::Theorem Vouching::screened(claims::Theorem theorem) const {
  using claims::Op;
  const auto* statement = std::get_if<claims::TermPtr>(&theorem.statement);
  const lean::Finding* failed = nullptr;
  if (statement != nullptr && failedSigma_ && usesName(**statement, Op::columns, Op::rowMax))
    failed = &*failedSigma_;
  if (statement != nullptr && failedWall_ && usesName(**statement, Op::origin, Op::wallTrace))
    failed = &*failedWall_;
  if (failed != nullptr) {
    const char* how =
        failed->result == lean::Comparison::differs ? "differs from" : "could not be compared with";
    theorem.statement = claims::Unsupported(
        theorem.place, fmt::format("the workspace's `{}` {} the C++ rule", failed->name, how));
  }
  return theorem;
}

}  // namespace advocate::cli
