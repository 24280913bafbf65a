// `advocate merge`: one verdict from the reports of `check --shard`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/json_report.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "traces/words.hpp"

namespace advocate::cli {
namespace {

using Document = nlohmann::ordered_json;

constexpr std::size_t maxReportBytes = std::size_t{64} << 20U;
constexpr int maxReportDepth = 64;
constexpr Int maxParts = 100'000;

// What the parts have said about one statement.
class Parts {  // NOLINT(bugprone-exception-escape): a null JSON value is made without throwing.
 public:
  void add(Int part, const Document& claim) {
    const std::string verdict = claim.at("verdict");
    seconds_ += claim.at("seconds").get<double>();
    if (verdict == "partial") {
      clean_[claim.at("engine")].insert(part);
      met_ = met_ || claim.at("met_hypotheses").get<bool>();
    }
    if (best_.is_null() || rank(claim) < rank(best_)) best_ = claim;
  }

  [[nodiscard]] Document merged(Int count) const {
    Document claim = best_;
    claim["seconds"] = seconds_;
    if (rank(claim).first < cleanRank) return claim;
    // Each engine cuts the plays in its own way, so its parts do not complete another's.
    std::set<Int> done;
    for (const auto& [engine, parts] : clean_) {
      if (parts.size() <= done.size()) continue;
      done = parts;
      claim["engine"] = engine;
    }
    const bool needsWitness = claim.value("needs_witness", false);
    for (const char* key : {"met_hypotheses", "needs_witness", "reason", "message"})
      claim.erase(key);
    std::vector<Int> missing;
    for (Int part = 1; part <= count; ++part) {
      if (!done.contains(part)) missing.push_back(part);
    }
    if (!missing.empty()) {
      const std::string engine =
          clean_.size() > 1 ? ", with --engine " + claim["engine"].get<std::string>() : "";
      claim.update(
          {{"verdict", "undecided"},
           {"rounds", nullptr},
           {"reason", "missing parts"},
           {"missing", missing},
           {"message", fmt::format("run {} {} of {} again{}", missing.size() > 1 ? "parts" : "part",
                                   fmt::join(missing, ", "), count, engine)}});
    } else if (needsWitness) {
      claim.update({{"verdict", "undecided"},
                    {"reason", "no witness"},
                    {"message", "no witness was found within the bound"}});
    } else {
      claim["verdict"] = met_ ? "holds" : "vacuous";
    }
    return claim;
  }

 private:
  static constexpr int cleanRank = 2;

  // An example settles the claim whatever the other parts say, and the shortest is the best.
  static std::pair<int, Int> rank(const Document& claim) {
    const std::string verdict = claim.at("verdict");
    if (verdict == "refuted" || verdict == "proved")
      return {0, claim.at("rounds").is_null() ? 0 : claim["rounds"].get<Int>()};
    if (verdict == "unsupported") return {1, 0};
    return {verdict == "partial" ? cleanRank : cleanRank + 1, 0};
  }

  Document best_;
  std::map<std::string, std::set<Int>> clean_;
  bool met_ = false;
  double seconds_ = 0;
};

std::string mergedText(const Document& claim) {
  const std::string verdict = claim.at("verdict");
  std::string text = printable(
      fmt::format("{}: {}: {}", describe({claim.at("file"), claim.at("line"), claim.at("column")}),
                  claim.at("name").get<std::string>(), verdict));
  if (claim.contains("message"))
    return fmt::format("{}: {}\n", text, printable(claim["message"].get<std::string>()));
  const char* example = verdict == "refuted" ? "counterexample" : "witness";
  if (claim.at("rounds").is_number() && (verdict != "proved" || claim.contains(example))) {
    text += (claim.contains(example) ? " in " : " through ") + counted(claim["rounds"], "round");
  }
  for (const auto& cap : claim.at("bounds").items())
    text += fmt::format(", for {} ≤ {}", cap.key(), cap.value().dump());
  text += fmt::format(" ({})\n", claim.at("engine").get<std::string>());
  if (!claim.contains(example)) return text;
  for (const auto& value : claim[example].at("values").items())
    text += fmt::format("  {} = {}\n", value.key(), value.value().dump());
  return text + fmt::format("  repeat: {}\n", claim.at("repeat").get<std::string>());
}

class Merger {  // NOLINT(bugprone-exception-escape)
 public:
  void read(const std::string& path) {
    const Place place{inputName(path)};
    const auto shallow = [&](int depth, Document::parse_event_t /*event*/, Document& /*parsed*/) {
      if (depth > maxReportDepth)
        throw InputError(place, fmt::format("nested past the limit of {} levels", maxReportDepth));
      return true;
    };
    try {
      add(place, Document::parse(readFile(path, maxReportBytes), shallow, true, true));
    } catch (const Document::exception& error) {
      throw InputError(place, fmt::format("not a report of `check --shard`: {}", error.what()));
    }
  }

  [[nodiscard]] bool empty() const { return claims_.empty(); }

  [[nodiscard]] Document merged() const {
    Document report = head_;
    report.erase("shard");
    for (const auto& [key, parts] : claims_)
      report["claims"].push_back(parts.merged(head_["shard"]["of"]));
    return report;
  }

 private:
  void add(const Place& place, Document report) {
    if (report.at("format") != "advocate-report" || report.at("version") != reportVersion ||
        !report.contains("shard")) {
      throw InputError(place,
                       fmt::format("not a version {} report of `check --shard`", reportVersion));
    }
    if (report.contains("errors"))
      throw InputError(place, "this part could not read all of its input");
    const Int part = report["shard"].at("part");
    const Int count = report["shard"].at("of");
    if (part < 1 || part > count || count > maxParts)
      throw InputError(place, fmt::format("there is no part {} of {}", part, count));
    const Document claims = std::exchange(report.at("claims"), Document::array());
    report["shard"].erase("part");
    if (head_.is_null()) {
      head_ = report;
      first_ = place.file;
    }
    for (const char* key : {"rules", "shard"}) {
      if (nlohmann::json(report.at(key)) == nlohmann::json(head_.at(key))) continue;
      throw InputError(
          place, fmt::format("not a part of the same check as {}: `{}` is {} here, and {} there",
                             first_, key, report[key].dump(), head_[key].dump()));
    }
    for (const Document& claim : claims) {
      const std::string key =
          claim.at("full_name").get<std::string>() + " " + claim.at("hash").dump();
      if (index_.try_emplace(key, claims_.size()).second) claims_.emplace_back(key, Parts());
      claims_[index_[key]].second.add(part, claim);
    }
  }

  Document head_;
  std::string first_;
  std::vector<std::pair<std::string, Parts>> claims_;
  std::map<std::string, std::size_t> index_;
};

struct MergeRequest {
  std::vector<std::string> paths;
  std::string out;
  bool json = false;
};

Exit runMerge(const MergeRequest& request) {
  Outputs outputs(request.paths);
  if (!request.out.empty()) outputs.reserveReport(request.out);
  Merger merger;
  Exit exit = Exit::success;
  for (const std::string& path : request.paths) {
    try {
      merger.read(path);
    } catch (const InputError& error) {
      report(error);
      exit = Exit::unusable;
    }
  }
  if (merger.empty()) return Exit::unusable;
  const Document merged = merger.merged();
  const bool printsJson = request.out.empty() ? request.json : request.out == "-";
  for (const Document& claim : merged["claims"]) {
    const Document& verdict = claim["verdict"];
    if (verdict != "holds" && verdict != "proved")
      exit = std::max(exit, verdict == "refuted" ? Exit::refuted : Exit::inconclusive);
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
           outOption(request->out, "Write the merged JSON report to this file")},
          [request](const Stop&) { return runMerge(*request); }};
}

}  // namespace advocate::cli
