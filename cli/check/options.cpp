#include "cli/check/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <filesystem>
#include <thread>

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/support/files.hpp"
#include "checker/support/shell.hpp"
#include "cli/outputs.hpp"

namespace advocate::cli {
namespace {

constexpr Int maxJobs = 1'024;

engines::Shard shardOf(const std::string& text) {
  const char* end = text.data() + text.size();
  Int part = 0;
  Int count = 0;
  const char* slash = std::from_chars(text.data(), end, part).ptr;
  if (slash == end || *slash != '/' || std::from_chars(slash + 1, end, count).ptr != end ||
      part < 1 || part > count || count > engines::maxShards) {
    throw InputError(
        fmt::format("--shard must be I/N with 1 ≤ I ≤ N ≤ {}, not `{}`", engines::maxShards, text));
  }
  return {part - 1, count, true};
}

}  // namespace

std::vector<Option> CheckOptions::declared() {
  return {
      {"TARGET", &targets,
       "Lean files, FILE:LINE, folders, or catalogue names; by default the whole catalogue"},
      {"--rounds", Number{&rounds, 0, engines::maxRounds},
       "The bound; by default, as deep as a second or two allows", "R"},
      {"--engine", Choice{&engine, {"auto", "z3", "search", "enumerate", "random"}},
       "How to decide"},
      readerOption(reader),
      {"--only", &only, "Check just this theorem; can be repeated", "NAME"},
      ruleOption(settings),
      {"--timeout", Seconds{&timeout}, "Give up on a claim after so long", "SECONDS"},
      {"--jobs", Number{&jobs, 1, maxJobs}, "Threads; by default, one for each core", "N"},
      seedOption(seed),
      {"--explain", &explain, "Print each statement as it was understood, with brackets and casts"},
      {"--prove", &prove,
       "Try to prove each claim for every bound, or to reduce it to open lemmas"},
      {"--probe", &probe, "Drop each hypothesis in turn, and say which are needed"},
      {"--workspace", &workspace,
       "Cross-check the definitions in this folder first, and import from it", "DIR"},
      {"--fail-on", Choice{&failOn, {"any", "refuted"}},
       "With `refuted`, exit 0 despite claims that are unsupported or vacuous"},
      jsonOption(json),
      outOption(out, "Write the JSON report to this file"),
      {"--save", &save, "Write each example's trace and picture to this folder", "DIR"},
      {"--disproof", &disproof, "Write each refutation to this folder as a Lean proof", "DIR"},
      {"--proof", &proof, "Write each proof and reduction to this folder, in Lean; implies --prove",
       "DIR"},
      {"--smt2", &smt2, "Write each Z3 query to this folder as SMT-LIB; implies --engine z3",
       "DIR"},
      forceOption(force),
      {"--shard", &shard, "Decide one of N parts, for `merge`", "I/N"},
      {"--no-pruning", &noPruning, "Cover every play, even those that cannot matter"}};
}

engines::Request CheckOptions::request() const {
  engines::Request result{.rules = withSettings({}, settings),
                          .rounds = rounds,
                          .engine = smt2.empty() ? engine : "z3",
                          .prove = prove || !proof.empty(),
                          .probes = probe,
                          .timeout = timeout,
                          .plans = prove || !proof.empty()};
  result.proofSeconds = std::max(result.proofSeconds, timeout.value_or(0) / 2);
  for (const std::string& setting : settings) {
    const std::string name = setting.substr(0, setting.find('='));
    if (name == "n" || name == "s" || name == "m" || name == "reentry") {
      throw InputError(
          fmt::format("--rule {}: claims take only burns, steps, corner and stages; "
                      "fix a number by a hypothesis instead",
                      setting));
    }
  }
  result.effort = {jobs.value_or(std::max(std::thread::hardware_concurrency(), 1U)),
                   shard.empty() ? engines::Shard() : shardOf(shard), !noPruning,
                   static_cast<std::uint64_t>(seed.value_or(0))};
  if (!shard.empty() && (!rounds || engine == "random" || probe || result.prove)) {
    throw InputError(
        "--shard needs --rounds, and cannot go with --engine random, --probe or --prove");
  }
  if (!smt2.empty() && engine != "auto" && engine != "z3") {
    throw InputError(fmt::format("--smt2 saves Z3's queries, and --engine {} makes none", engine));
  }
  return result;
}

std::string CheckOptions::repeat(const Selected& selected, const engines::Finding& finding) const {
  std::vector<std::string> words = selected.arguments;
  // A file comes before a claim of the catalogue with its name, and this run may be making one.
  std::error_code absent;
  if (selected.inCatalogue &&
      (std::filesystem::exists(std::filesystem::symlink_status(words.front(), absent)) ||
       destinationOf(out) == destinationOf(words.front()))) {
    words.insert(words.begin(), "--only");
  }
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {flag, value});
  };
  for (const std::string& setting : settings) add("--rule", setting);
  // `enumerate` takes the same steps each time, and naming it beside --rounds would change its
  // scope.
  const bool isEnumerated = finding.engine == engines::enumerateName;
  add("--engine", !isEnumerated ? finding.engine : engine == "auto" ? "" : engine);
  const engines::Example* example = finding.example();
  if (rounds || (example != nullptr && !isEnumerated))
    add("--rounds", std::to_string(rounds ? *rounds : example->foundAt));
  if (finding.engine == "random" || (isEnumerated && seed))
    add("--seed", std::to_string(seed.value_or(0)));
  if (reader != "auto") add("--reader", reader);
  add("--shard", shard);
  add("--workspace", asArgument(workspace));
  if (noPruning) words.emplace_back("--no-pruning");
  std::ranges::transform(words, words.begin(), quotedForShell);
  return fmt::format("advocate check {}", fmt::join(words, " "));
}

}  // namespace advocate::cli
