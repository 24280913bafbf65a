#include "cli/merge/combined.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/check/json_report.hpp"

namespace advocate::cli {
namespace {

// An example settles the claim whatever the other parts say, and the shortest is the best.
std::pair<int, Int> rankOf(const PartClaim& claim) {
  if (!claim.exampleKey.empty()) return {0, *claim.rounds};
  return {claim.verdict == "unsupported" ? 1 : 2, 0};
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

bool isWorthRepeating(const PartClaim& undecided) {
  using engines::Reason;
  return std::ranges::any_of(
      std::array{Reason::time, Reason::interrupt, Reason::memory},
      [&](Reason reason) { return undecided.json["reason"] == nameOf(reason); });
}

}  // namespace

std::optional<std::string> Combined::conflictWith(const PartClaim& claim) const {
  const auto earlier = clean_.find(claim.engine);
  if (!claim.clean || earlier == clean_.end()) return std::nullopt;
  for (const char* key : {"rounds", "bounds", "exhausted", "needs_witness"}) {
    const nlohmann::json here = claim.json.value(key, Document());
    const nlohmann::json there = earlier->second.first.json.value(key, Document());
    if (here != there)
      return fmt::format("`{}` is {} here, and {} in another part", key, here.dump(), there.dump());
  }
  return std::nullopt;
}

void Combined::add(Int part, const PartClaim& claim) {
  seconds_ += claim.json["seconds"].get<double>();
  if (claim.clean) {
    Clean& clean = clean_.try_emplace(claim.engine, Clean{claim}).first->second;
    clean.parts.insert(part);
    clean.met = clean.met || claim.clean->met;
  }
  if (claim.verdict == "undecided") undecided_[part] = claim;
  if (best_.verdict.empty() || rankOf(claim) < rankOf(best_)) best_ = claim;
}

Document Combined::json(Int count) const {
  const Clean none{best_};
  const Clean* most = &none;
  for (const auto& [engine, clean] : clean_) {
    if (clean.parts.size() > most->parts.size()) most = &clean;
  }
  const bool settled = best_.verdict != "partial" && best_.verdict != "undecided";
  Document claim = settled ? best_.json : most->first.json;
  claim["seconds"] = seconds_;
  if (settled) return claim;
  const bool negated = claim.value("needs_witness", false);
  for (const char* key : {"met_hypotheses", "exhausted", "needs_witness", "reason", "message"})
    claim.erase(key);

  std::vector<Int> missing;
  for (Int part = 1; part <= count; ++part) {
    if (!most->parts.contains(part)) missing.push_back(part);
  }
  if (missing.empty()) {
    const engines::Partial all{most->met, most->first.clean->exhausted};
    addVerdict(claim, engines::verdictWithoutExample(negated, all));
    return claim;
  }
  const std::string engine = clean_.size() > 1 ? ", with --engine " + most->first.engine : "";
  claim.update(
      {{"verdict", "undecided"},
       {"rounds", nullptr},
       {"reason", "missing parts"},
       {"missing", missing},
       {"message", fmt::format("run {} {} of {} again{}", missing.size() > 1 ? "parts" : "part",
                               runsOf(missing), count, engine)}});
  for (const auto& [part, undecided] : undecided_) {
    if (most->parts.contains(part) || isWorthRepeating(undecided)) continue;
    claim["reason"] = undecided.json["reason"];
    claim["message"] =
        fmt::format("part {} of {}: {}", part, count, undecided.json["message"].get<std::string>());
    break;
  }
  return claim;
}

}  // namespace advocate::cli
