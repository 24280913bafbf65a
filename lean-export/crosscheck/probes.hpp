// Small inputs, with their values in C++, for a definition that could not be proved equal.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lean-export/crosscheck/crosscheck.hpp"

namespace advocate::lean {

/// What the evaluator, which replays every counterexample, makes of a name with these arguments.
language::Value evaluated(std::string_view name, const std::vector<language::Value>& values);

struct Probe {
  std::string term;
  std::string ours;
  std::string hint;  ///< A rewrite rule that lets `simp` evaluate the term, if it needs one.
};

/// The smallest come first. Later ones are placed at the numbers in `complaints`, Lean's messages
/// about the failed proof, so that a fault far from the origin is met too.
std::vector<Probe> probesOf(const std::string& name, std::span<const std::string> complaints);

struct ProbeResult {
  std::size_t agreed = 0;
  std::optional<Probe> different;
  std::string theirs;  ///< Its value in Lean.
};

/// Reads `agrees N` or `differs I VALUE`.
ProbeResult probeResultOf(const std::string& report, const std::vector<Probe>& probes);

/// Makes the finding `differs`, if a probe did.
void takeDifference(Compared& finding, const ProbeResult& result);

/// Evaluates each list of probes, by name, up to its first difference.
std::map<std::string, ProbeResult> runProbes(
    Workspace& workspace, std::string_view module,
    const std::map<std::string, std::vector<Probe>>& probes, const Stop& stop);

}  // namespace advocate::lean
