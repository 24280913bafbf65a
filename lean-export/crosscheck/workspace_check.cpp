// Whether a workspace's definitions are the C++ rules. Lean compares them once for each content.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "checker/support/files.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/wall_rules.hpp"
#include "lean-export/run/module_cache.hpp"

namespace advocate::lean {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Compared, name, result, vectors, axioms, input, theirs, ours,
                                   message)

namespace {

std::string fingerprintOfFindings(const Workspace& workspace, std::span<const std::string> names) {
  std::vector<std::string> modules;
  for (const std::string& name : names) modules.emplace_back(definitionNamed(name).module.name);
  return fmt::format("findings {}\n{}\n{}\n{}", fmt::join(names, " "),
                     workspace.fingerprintOf(modules), wallRulesText({}), ownTexts());
}

std::string namesWith(Comparison result, std::span<const Compared> findings) {
  std::vector<std::string> names;
  for (const Compared& finding : findings)
    if (finding.result == result) names.push_back("`" + finding.name + "`");
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::vector<Compared> checkWorkspace(Workspace& workspace, double seconds, const Stop& stop) {
  const std::vector<std::string> names = namesAffectedBy(workspace);
  const ScratchFolder place;
  const std::filesystem::path file = place.path() / "findings.json";
  if (restoreFromCache(fingerprintOfFindings(workspace, names), file))
    return nlohmann::json::parse(readFile(file, maxModuleBytes)).get<std::vector<Compared>>();
  const Stop limited = stop.within(seconds);
  std::vector<Compared> findings = crosscheck(workspace, names, {}, limited).definitions;
  if (!limited.cause() && !workspace.wasCutShort()) {
    writeFile(file, nlohmann::json(findings).dump(-1, ' ', false,
                                                  nlohmann::json::error_handler_t::replace));
    keepInCache(fingerprintOfFindings(workspace, names), file);
  }
  return findings;
}

std::string noteOn(const std::string& folder, std::span<const Compared> findings, bool detail) {
  if (std::ranges::all_of(findings, &Compared::passes)) {
    const auto sampled = std::ranges::count(findings, Comparison::agrees, &Compared::result);
    return fmt::format(
        "Lean compared the definitions in {} with the C++ rules: {} are equal on all inputs, and "
        "{} agree on test vectors.",
        folder, std::ssize(findings) - sampled, sampled);
  }
  std::string note =
      fmt::format("Lean did not find the definitions in {} to be the C++ rules:", folder);
  if (detail) {
    for (const Compared& finding : findings)
      if (!finding.passes()) note += fmt::format("\n  {}: {}", finding.name, describe(finding));
    return note;
  }
  for (const Comparison result : {Comparison::differs, Comparison::undecided}) {
    const std::string names = namesWith(result, findings);
    if (!names.empty()) note += fmt::format("\n  {}: {}", nameOf(result), names);
  }
  return note;
}

}  // namespace advocate::lean
