// `advocate merge`: one verdict from the reports of `check --shard`.
#include <fmt/format.h>

#include <map>
#include <memory>

#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/json_report.hpp"
#include "cli/check/text_report.hpp"
#include "cli/commands.hpp"
#include "cli/merge/part.hpp"
#include "cli/outputs.hpp"
#include "pipeline/combine.hpp"
#include "traces/words.hpp"

namespace advocate::cli {
namespace {

std::string mergedText(const PartClaim& merged) {
  const Document& claim = merged.json;
  const std::string verdict = claim["verdict"];
  const auto line = [&](const std::string& scope) {
    return printable(fmt::format("{}: {}{}", merged.title, verdict,
                                 engines::withTypes(merged.finding.types, scope))) +
           "\n";
  };
  if (claim.contains("message")) return line(": " + claim["message"].get<std::string>());
  std::string text;
  const char* example = verdict == "refuted" ? "counterexample" : "witness";
  const bool isEnumerated = claim["engine"] == engines::enumerateName;
  if (isEnumerated && !claim["bounds"].empty()) text += " for " + capsText(claim["bounds"]);
  const bool hasNoPlay =
      claim.contains(example) && claim["rounds"] == 0 && !claim[example].contains("trace");
  if (!isEnumerated && !hasNoPlay && (verdict != "proved" || claim.contains(example)))
    text += (claim.contains(example) ? " in " : " through ") + counted(claim["rounds"], "round");
  for (const auto& cap : claim["bounds"].items()) {
    if (isEnumerated) break;
    text += fmt::format(", {}for {} ≤ {}", claim.contains(example) ? "the fewest " : "", cap.key(),
                        cap.value().dump());
  }
  text = line(fmt::format("{} ({})", text, claim["engine"].get<std::string>()));
  if (!claim.contains(example)) return text;
  for (const auto& value : claim[example]["values"].items())
    text += printable(fmt::format("  {} = {}", value.key(), value.value().dump())) + "\n";
  return text + printable("  repeat: " + claim["repeat"].get<std::string>()) + "\n";
}

// Partition 1 could take one list for another where a helper is given them or a branch picks them.
// A statement that cannot be read is null, and may be such a one.
bool mayConfuseLists(const language::TermPtr& statement) {
  using language::Op;
  const auto hasList = [](const language::TermPtr& term) {
    return language::show(term->type).find("List") != std::string::npos;
  };
  return !statement || anyUnfolded(*statement, [&](const language::Term& part) {
    const bool compares = part.op == Op::call || part.op == Op::ifThenElse || part.op == Op::match;
    return compares && std::ranges::any_of(part.args, hasList);
  });
}

// What the parts say about one statement, as the engines take it and as it was written.
struct Shards {
  std::vector<pipeline::ShardFinding> findings;
  std::vector<PartClaim> written;

  // How a clean part of one check cannot differ from the earlier ones.
  [[nodiscard]] std::optional<std::string> conflictWith(const PartClaim& claim) const {
    const auto earlier = std::ranges::find_if(written, [&](const PartClaim& other) {
      return other.isClean() && other.finding.engine == claim.finding.engine;
    });
    if (!claim.isClean() || earlier == written.end()) return std::nullopt;
    for (const std::string key : {"rounds", "bounds", "exhausted", "needs_witness"}) {
      if (claim.isEnumerated() && (key == "bounds" || key == "exhausted")) continue;
      const nlohmann::json here = claim.json.value(key, Document());
      const nlohmann::json there = earlier->json.value(key, Document());
      if (here != there)
        return fmt::format("`{}` is {} here, and {} in another part", key, here.dump(),
                           there.dump());
    }
    return std::nullopt;
  }

  [[nodiscard]] PartClaim combined(Int count) const {
    const bool negated = std::ranges::any_of(written, [](const PartClaim& claim) {
      return claim.json.value("needs_witness", Document()) == true;
    });
    const pipeline::Combination all = pipeline::combine(findings, count, negated);
    PartClaim claim = written[all.basis];
    double seconds = 0;
    for (const PartClaim& part : written) seconds += part.json["seconds"].get<double>();
    claim.json["seconds"] = seconds;
    if (!all.verdict) return claim;
    for (const char* key : {"met_hypotheses", "exhausted", "needs_witness", "reason", "message"})
      claim.json.erase(key);
    claim.finding.verdict = *all.verdict;
    limitToTypes(claim.finding, claim.finding.types);
    addVerdict(claim.json, claim.finding.verdict);
    if (all.counts)
      claim.json.update(
          {{"bounds", all.caps}, {"instances", all.counts->first}, {"met", all.counts->second}});
    if (!all.missing.empty()) claim.json.update({{"rounds", nullptr}, {"missing", all.missing}});
    return claim;
  }
};

class Merger {  // NOLINT(bugprone-exception-escape): a null JSON value is made without throwing.
 public:
  explicit Merger(const Stop& stop) : examples_(stop) {}

  // A part that is refused adds nothing.
  void add(const Part& part) {
    refuseIfOfAnotherCheck(part);
    std::vector<std::string> unreplayed;
    for (const PartClaim& claim : part.claims) {
      if (!claim.exampleKey.empty() && !examples_.replay(part, claim))
        unreplayed.push_back(claim.title);
    }
    for (const std::string& title : unreplayed) {
      warn(part.place, title +
                           ": the example's values were not replayed, which needs the "
                           "theorem's file here as it was checked, and no `Option` of an `Option`");
    }
    const bool isOld = part.head["shard"].value("partition", Document()) == 1;
    if (isOld && !first_)
      warn(part.place,
           "these parts are of a release that could miss counterexamples; run them again");
    if (!first_) first_ = Part{part.place, part.index, part.count, part.rules, part.head, {}};
    for (PartClaim claim : part.claims) {
      if (isOld && claim.isClean() && mayConfuseLists(examples_.statementOf(claim.json)))
        claim.finding.verdict = engines::Undecided{engines::Reason::interrupt};
      if (index_.try_emplace(claim.key, claims_.size()).second) claims_.emplace_back();
      Shards& shards = claims_[index_[claim.key]];
      shards.findings.push_back({part.index, claim.finding});
      shards.written.push_back(claim);
    }
  }

  [[nodiscard]] std::optional<Part> merged() const {
    std::optional<Part> whole = first_;
    for (const Shards& shards : claims_) whole->claims.push_back(shards.combined(whole->count));
    return whole;
  }

 private:
  void refuseIfOfAnotherCheck(const Part& part) const {
    if (!first_) return;
    for (const char* key : {"rules", "shard"}) {
      const Document& here = part.head[key];
      const Document& there = first_->head[key];
      if (nlohmann::json(here) == nlohmann::json(there)) continue;
      throw InputError(
          part.place,
          fmt::format("not a part of the same check as {}: `{}` is {} here, and {} there",
                      first_->place.file, key, here.dump(), there.dump()));
    }
    for (const PartClaim& claim : part.claims) {
      const auto known = index_.find(claim.key);
      if (known == index_.end()) continue;
      if (const std::optional<std::string> conflict = claims_[known->second].conflictWith(claim))
        throw InputError(part.place, fmt::format("{}: {}", claim.title, *conflict));
    }
  }

  ExampleReplayer examples_;
  std::optional<Part> first_;
  std::vector<Shards> claims_;
  std::map<std::string, std::size_t> index_;
};

struct MergeRequest {
  std::vector<std::string> paths;
  std::string out;
  bool json = false;
  bool force = false;
};

Exit runMerge(const MergeRequest& request, const Stop& stop) {
  Outputs outputs(request.force, request.paths);
  if (!request.out.empty()) outputs.reserveOut(request.out);
  Merger merger(stop);
  Exit exit = Exit::success;
  for (const std::string& path : request.paths) {
    try {
      merger.add(readPart(path));
    } catch (const InputError& error) {
      report(error);
      exit = Exit::unusable;
    }
  }
  const std::optional<Part> whole = merger.merged();
  if (!whole) return Exit::unusable;
  Document merged = whole->head;
  merged.erase("shard");
  const bool printsJson = request.out.empty() ? request.json : request.out == "-";
  for (const PartClaim& claim : whole->claims) {
    merged["claims"].push_back(claim.json);
    exit = worse(exit, exitOf(claim.finding.verdict));
    if (!printsJson) print(mergedText(claim));
  }
  if (printsJson || !request.out.empty())
    outputs.write(printsJson ? "-" : request.out, printableLines(merged.dump()) + "\n");
  return exit;
}

}  // namespace

Command mergeCommand() {
  const auto request = std::make_shared<MergeRequest>();
  return {"merge",
          "Give one verdict from the reports of `check --shard I/N`",
          {"advocate merge part-*.json"},
          {{"REPORT", &request->paths, "The parts' reports, in any order", "", true},
           jsonOption(request->json),
           outOption(request->out, "Write the merged JSON report to this file"),
           forceOption(request->force)},
          [request](const Stop& stop) { return runMerge(*request, stop); }};
}

}  // namespace advocate::cli
