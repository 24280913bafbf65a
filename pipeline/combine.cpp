#include "pipeline/combine.hpp"

#include <fmt/ranges.h>

#include <set>

namespace advocate::pipeline {
namespace {

using namespace engines;

// An example settles the claim whatever the other parts say, and the shortest is the best.
std::pair<int, Int> rankOf(const ShardFinding& shard) {
  if (const Example* example = shard.finding.example()) return {0, example->rounds};
  return {std::holds_alternative<Unsupported>(shard.finding.verdict) ? 1 : 2, 0};
}

// Such as `2, 5-9`, in the form that `sbatch --array` takes once the spaces are gone.
std::string runsOf(const std::vector<Int>& parts) {
  constexpr std::size_t mostShown = 20;
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < parts.size(); first = ++last) {
    if (runs.size() == mostShown)
      return fmt::format("{} and {} more", fmt::join(runs, ", "), parts.size() - first);
    while (last + 1 < parts.size() && parts[last + 1] == parts[last] + 1) ++last;
    if (last == first + 1) last = first;
    runs.push_back(last == first ? std::to_string(parts[first])
                                 : fmt::format("{}-{}", parts[first], parts[last]));
  }
  return fmt::format("{}", fmt::join(runs, ", "));
}

// The clean parts of one engine. Each engine cuts the plays in its own way, so its parts do not
// complete another's.
struct Clean {
  std::size_t first = 0;
  Partial covered;
  std::set<Int> parts;
  Caps caps;
  std::optional<std::pair<Int, Int>> counts;
};

}  // namespace

Combination combine(std::span<const ShardFinding> shards, Int count, bool negated) {
  const auto best = std::ranges::min_element(shards, {}, rankOf);
  if (rankOf(*best).first < 2) return {static_cast<std::size_t>(best - shards.begin())};
  std::map<std::string, Clean> byEngine;
  std::map<Int, const Undecided*> hopeless;
  for (std::size_t i = 0; i < shards.size(); ++i) {
    const auto& [part, finding] = shards[i];
    if (const auto* partial = std::get_if<Partial>(&finding.verdict)) {
      Clean& clean = byEngine.try_emplace(finding.engine, Clean{i, *partial}).first->second;
      if (clean.parts.insert(part).second && finding.counts) {
        const auto [instances, met] = clean.counts.value_or(std::pair<Int, Int>());
        clean.counts = {instances + finding.counts->first, met + finding.counts->second};
      }
      clean.caps.insert(finding.caps.begin(), finding.caps.end());
      clean.covered.exhausted = clean.covered.exhausted && partial->exhausted;
      clean.covered.met = clean.covered.met || partial->met;
    } else if (wasCutShort(finding.verdict)) {
      hopeless.erase(part);
    } else {
      hopeless[part] = &std::get<Undecided>(finding.verdict);
    }
  }
  Clean most;
  for (const auto& [engine, clean] : byEngine) {
    if (clean.parts.size() > most.parts.size()) most = clean;
  }
  std::vector<Int> missing;
  for (Int part = 1; part <= count; ++part) {
    if (!most.parts.contains(part)) missing.push_back(part);
  }
  if (missing.empty())
    return {most.first, verdictWithoutExample(negated, most.covered), {}, most.caps, most.counts};
  for (const auto& [part, why] : hopeless) {
    if (most.parts.contains(part)) continue;
    return {most.first,
            Undecided{why->reason, fmt::format("part {} of {}: {}", part, count, why->detail)},
            missing};
  }
  const std::string engine =
      byEngine.size() > 1 ? ", with --engine " + shards[most.first].finding.engine : "";
  const std::string advice =
      fmt::format("run {} {} of {} again{}", missing.size() > 1 ? "parts" : "part", runsOf(missing),
                  count, engine);
  return {most.first, Undecided{Reason::missingParts, advice}, missing};
}

}  // namespace advocate::pipeline
