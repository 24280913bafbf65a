#include "cli/merge/part.hpp"

#include <fmt/format.h>

#include "checker/support/files.hpp"
#include "cli/check/json_report.hpp"

namespace advocate::cli {
namespace {

constexpr std::size_t maxReportBytes = std::size_t{64} << 20U;
constexpr int maxReportDepth = 64;

using FieldTest = bool (Document::*)() const noexcept;

class PartReader {
 public:
  explicit PartReader(const std::string& path) : path_(path), place_(inputName(path)) {}

  Part read() {
    Part part{place_};
    part.head = parsed();
    const Document& report = part.head;
    if (!report.is_object() || report.value("format", Document()) != "advocate-report" ||
        report.value("version", Document()) != reportVersion || !report.contains("shard")) {
      refuse(fmt::format("not a version {} report of `check --shard`", reportVersion));
    }
    if (report.contains("errors")) refuse("this part could not read all of its input");
    const Document& shard = field(report, "shard", &Document::is_object);
    part.index = count(shard, "part");
    part.count = count(shard, "of");
    bound_ = count(shard, "rounds");
    if (part.index < 1 || part.index > part.count || part.count > engines::maxShards)
      refuse(fmt::format("there is no part {} of {}", part.index, part.count));
    part.rules = rulesOf(field(report, "rules", &Document::is_object));
    for (const Document& claim : field(report, "claims", &Document::is_array))
      part.claims.push_back(claimOf(claim));
    if (part.claims.empty()) refuse("this part has no claims");
    part.head["claims"] = Document::array();
    part.head["shard"].erase("part");
    return part;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(place_, cause); }

  [[nodiscard]] Document parsed() const {
    const auto shallow = [&](int depth, Document::parse_event_t /*event*/, Document& /*parsed*/) {
      if (depth > maxReportDepth)
        refuse(fmt::format("nested past the limit of {} levels", maxReportDepth));
      return true;
    };
    const std::string text = readFile(path_, maxReportBytes);
    try {
      return Document::parse(text, shallow, true, true);
    } catch (const Document::parse_error& error) {
      if (error.byte > text.size()) refuse("the report is cut short; run this part again");
      refuse(fmt::format("not a report of `check --shard`: the JSON is broken at byte {}",
                         error.byte));
    } catch (const Document::out_of_range&) {
      refuse("not a report of `check --shard`: a number is too large");
    }
  }

  const Document& field(const Document& object, const char* key, FieldTest test) const {
    const auto found = object.find(key);
    if (found != object.end() && ((*found).*test)()) return *found;
    refuse(fmt::format("not a report of `check --shard`: `{}` is {}", key,
                       found == object.end() ? "missing" : "of the wrong type"));
  }

  [[nodiscard]] std::string text(const Document& object, const char* key) const {
    return field(object, key, &Document::is_string);
  }
  [[nodiscard]] bool flag(const Document& object, const char* key) const {
    return field(object, key, &Document::is_boolean);
  }
  [[nodiscard]] int count(const Document& object, const char* key) const {
    const std::uint64_t value = field(object, key, &Document::is_number_unsigned);
    if (value > std::numeric_limits<int>::max()) refuse(fmt::format("`{}` is too large", key));
    return static_cast<int>(value);
  }

  [[nodiscard]] Rules rulesOf(const Document& json) const {
    Rules rules;
    try {
      for (const char* name : {"burns", "steps"})
        setRule(rules, name, std::to_string(count(json, name)));
      for (const char* name : {"corner", "stages"}) setRule(rules, name, text(json, name));
    } catch (const std::invalid_argument& error) {
      refuse(error.what());
    }
    return rules;
  }

  [[nodiscard]] engines::Reason reasonOf(const Document& json) const {
    for (const auto& [reason, name] : engines::reasonNames)
      if (text(json, "reason") == name) return reason;
    refuse("not a report of `check --shard`: `reason` is unknown");
  }

  PartClaim claimOf(const Document& json) {
    PartClaim claim{json};
    claim.key = text(json, "full_name") + " " + json.value("hash", Document()).dump();
    claim.key += fmt::format(" {}", ++repeats_[claim.key]);
    claim.title = fmt::format(
        "{}: {}", describe({text(json, "file"), count(json, "line"), count(json, "column")}),
        text(json, "name"));
    const std::string verdict = text(json, "verdict");
    engines::Finding& finding = claim.finding;
    field(json, "seconds", &Document::is_number);
    if (verdict == "undecided")
      finding.verdict = engines::Undecided{reasonOf(json), text(json, "message")};
    if (verdict == "unsupported")
      finding.verdict = language::Unsupported({}, text(json, "message"));
    if (verdict == "undecided" || verdict == "unsupported") return claim;
    finding.engine = text(json, "engine");
    if (!claim.isEnumerated()) finding.rounds = count(json, "rounds");
    const Document& bounds = field(json, "bounds", &Document::is_object);
    for (const auto& cap : bounds.items())
      finding.caps[cap.key()] = field(bounds, cap.key().c_str(), &Document::is_number_integer);
    if (json.contains("types")) {
      const Document& types = field(json, "types", &Document::is_object);
      for (const auto& type : types.items())
        finding.types.emplace_back(type.key(), text(types, type.key().c_str()));
    }
    if (verdict == "partial") {
      finding.verdict = coverageOf(claim);
      if (claim.isEnumerated())
        finding.counts = {field(json, "instances", &Document::is_number_unsigned),
                          field(json, "met", &Document::is_number_unsigned)};
    } else if (verdict == "refuted" || verdict == "proved") {
      finding.verdict =
          engines::verdictWithExample(verdict == "proved", {{}, finding.rounds.value_or(0)});
      claim.exampleKey = verdict == "refuted" ? "counterexample" : "witness";
      field(field(json, claim.exampleKey.c_str(), &Document::is_object), "values",
            &Document::is_object);
      field(json, "repeat", &Document::is_string);
    } else {
      refuse(fmt::format("{}: no part has the verdict `{}`", claim.title, verdict));
    }
    return claim;
  }

  // A claim without a play reports 0 rounds once it is exhausted. Parts of partition 1 do not say
  // whether it is.
  [[nodiscard]] engines::Partial coverageOf(const PartClaim& claim) const {
    const Document& json = claim.json;
    const bool says = json.contains("exhausted");
    const engines::Partial covered{flag(json, "met_hypotheses"), says && flag(json, "exhausted")};
    field(json, "needs_witness", &Document::is_boolean);
    const bool uncapped = json["bounds"].empty();
    if (covered.exhausted && !uncapped)
      refuse(claim.title + ": a part with caps cannot be exhausted");
    const bool needsNoRounds =
        claim.finding.rounds == 0 && uncapped && (covered.exhausted || !says);
    if (claim.finding.rounds != bound_ && !needsNoRounds && !claim.isEnumerated()) {
      refuse(fmt::format("{}: this part has `rounds` {}, and the bound of the check is {}",
                         claim.title, *claim.finding.rounds, bound_));
    }
    return covered;
  }

  std::string path_;
  Place place_;
  Int bound_ = 0;
  std::map<std::string, int> repeats_;
};

}  // namespace

Part readPart(const std::string& path) { return PartReader(path).read(); }

}  // namespace advocate::cli
