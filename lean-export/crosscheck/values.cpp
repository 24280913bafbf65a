#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "checker/rules/sigma.hpp"
#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/library/games/facts.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/publish/vectors/vectors.hpp"

namespace advocate::lean {
namespace {

// A term with `@` for one argument, and our value for each of some arguments.
struct Series {
  std::string term;
  std::vector<Int> arguments;
  std::vector<std::string> ours;

  void add(Int argument, const std::string& value) {
    arguments.push_back(argument);
    ours.push_back(value);
  }
};

std::vector<std::vector<Int>> pathsOfUpTo(std::size_t moves) {
  std::vector<std::vector<Int>> paths{{0}};
  for (std::size_t i = 0; paths[i].size() <= moves; ++i) {
    for (const Int step : {-1, 0, 1}) {
      std::vector<Int> longer = paths[i];
      longer.push_back(longer.back() + step);
      paths.push_back(longer);
    }
  }
  return paths;
}

std::string columnsText(const std::vector<Int>& x) {
  return "(" + pathThrough(Game::upward, listOf(literals(x))) + ")";
}

// The value of `name n x k`, with a last argument if it takes one.
Int valueOnPath(std::string_view name, Int n, std::vector<Int> x, std::size_t k,
                std::optional<Int> last = {}) {
  using language::valueOf;
  x.push_back(x.back());  // The last deletion comes before another move.
  std::vector values{valueOf(n), valueOf(x), valueOf(static_cast<Int>(k))};
  if (last) values.push_back(valueOf(*last));
  return evaluated(name, values).number;
}

// The values from `first` deletions on.
void addRun(std::vector<Series>& all, const std::string& name, Int n, const std::vector<Int>& x,
            std::size_t first) {
  const std::vector<Int> picks = sigmaPicks(n, Stages::prose, x);
  const std::string applied = fmt::format("{} {} {}", name, n, columnsText(x));
  if (name != "Deleted") all.push_back({applied + " @"});
  for (std::size_t k = first; k < x.size(); ++k) {
    if (name != "Deleted") {
      all.back().add(static_cast<Int>(k), literal(valueOnPath(name, n, x, k)));
      continue;
    }
    all.push_back({fmt::format("decide ({} {} @)", applied, k)});
    for (const Int b : std::set{picks[k], picks[k / 2], picks[k == 0 ? 0 : k - 1]})
      all.back().add(b, fmt::to_string(valueOnPath(name, n, x, k, b) != 0));
  }
}

std::vector<Series> shortPathVectors() {
  constexpr Int greatestN = 5;
  std::vector<Series> all;
  for (const std::vector<Int>& x : pathsOfUpTo(3)) {
    all.push_back({fmt::format("sigma @ {} {}", columnsText(x), x.size() - 1)});
    for (Int n = 0; n <= greatestN; ++n) {
      all.back().add(n, literal(valueOnPath("sigma", n, x, x.size() - 1)));
    }
  }
  return all;
}

// Σ_n starts runs of σ_n at any column, so some of the chosen paths do not start at 0.
std::vector<Series> rowVectors(const std::string& name) {
  std::vector<Series> all = name == "sigma" ? shortPathVectors() : std::vector<Series>();
  addRun(all, name, 4, {0, 0, 1, 2, 3}, 0);
  addRun(all, name, 3, {7, 8, 8, 7, 6}, 0);
  addRun(all, name, 6, {-9, -9, -8, -7, -8, -8, -9}, 0);
  if (name != "sigma") return all;
  addRun(all, name, 8, {0, 0, 0, 0, 0, 1, 2, 2, 1, 0}, 4);
  addRun(all, name, 9, {0, 1, 0, 1, 2, 3, 3, 2, 1, 1, 2}, 4);
  addRun(all, name, 13, {0, -1, -2, -1, 0, 0, -1, -2, -3, -4, -4, -3, -2, -2}, 4);
  return all;
}

std::vector<Series> gameVectors(Game game) {
  std::vector<Series> all;
  for (const Trace& trace : game == Game::free ? showcase(game) : coveringVectors({game}, 3)) {
    const auto seen = std::span(trace.angel).first(trace.burns.size());
    all.push_back({fmt::format("{} ({}) @", sneakyDevil(game, trace.rules),
                               pathThrough(game, listOf(seenOf(game, seen))))});
    for (Int k = 0; const Burn& burn : trace.burns) all.back().add(k++, deletionOf(game, burn));
  }
  return all;
}

std::vector<Series> vectorsOf(const std::string& name) {
  if (name == "sigmaHat") return gameVectors(Game::sideways);
  return name == "bigSigma" ? gameVectors(Game::free) : rowVectors(name);
}

std::string headerFor(const std::vector<std::string>& names) {
  return fmt::format(R"(import {}
open SneakyAngel
instance (priority := low) (n x k b) : Decidable (Deleted n x k b) := by
  unfold Deleted; infer_instance)",
                     definitionNamed(names.back()).module.name);
}

// What one theorem states: that two lists are equal.
struct Batch {
  std::string theorem;
  std::vector<std::string> lists;
  std::vector<std::string> ours;
  std::vector<Probe> vectors;

  void add(const Series& series) {
    lists.push_back(fmt::format("List.map (fun a => {}) {}", replaced(series.term, "@", "a"),
                                listOf(literals(series.arguments))));
    for (std::size_t i = 0; i < series.ours.size(); ++i) {
      const std::string argument = literal(series.arguments[i]);
      ours.push_back(series.ours[i]);
      vectors.push_back(
          {replaced(series.term, "@", argument.starts_with('-') ? "(" + argument + ")" : argument),
           series.ours[i]});
    }
  }

  [[nodiscard]] std::string theirs() const { return listOf(lists, 2) + ".flatten"; }
};

std::vector<Batch> batchesOf(const std::string& name) {
  constexpr std::size_t vectorsPerTheorem = 32;
  std::vector<Batch> batches;
  for (const Series& series : vectorsOf(name)) {
    if (batches.empty() || batches.back().vectors.size() >= vectorsPerTheorem) {
      batches.push_back({fmt::format("{}_vectors_{}", name, batches.size())});
    }
    batches.back().add(series);
  }
  return batches;
}

// The kernel only says that a batch is false. Lean's evaluator says where, and with what value.
void locateDifferences(Workspace& workspace, const std::string& header,
                       const std::map<std::string, Batch>& refuted, std::vector<Compared>& findings,
                       const Stop& stop) {
  OwnedText script;
  script.add(header);
  for (const auto& [name, batch] : refuted) {
    script.add(fmt::format(R"(#eval show IO Unit from do
  let wrong := (List.zip {} {}).zipIdx.find? fun entry => entry.1.1 != entry.1.2
  if let some ((value, _), i) := wrong then IO.println s!"differs {{i}} {{repr value}}")",
                           replaced(batch.theirs(), "\n", ""), listOf(batch.ours)),
               name);
  }
  const Answer answer = workspace.check(script.text(), {}, stop);
  for (Compared& finding : findings) {
    for (const std::string& report : script.said(answer, finding.name, Severity::information)) {
      takeDifference(finding, probeResultOf(report, refuted.at(finding.name).vectors));
    }
  }
}

}  // namespace

std::vector<Compared> compareByVectors(Workspace& workspace, const std::vector<std::string>& names,
                                       const Stop& stop) {
  OwnedText script;
  script.add(headerFor(names));
  std::map<std::string, std::vector<Batch>> batches;
  std::map<std::string, std::vector<std::string>> theorems;
  std::vector<std::string> audited;
  for (const std::string& name : names) {
    for (const Batch& batch : batches[name] = batchesOf(name)) {
      script.add(fmt::format("theorem {} : {} = {} := by decide +kernel", batch.theorem,
                             batch.theirs(), listOf(batch.ours, 2)),
                 name);
      audited.push_back(theorems[name].emplace_back(batch.theorem));
    }
  }
  const Answer answer = workspace.check(script.text(), audited, stop);
  std::vector<Compared> findings;
  std::map<std::string, Batch> refuted;
  for (const std::string& name : names) {
    const std::vector<std::string> errors = script.said(answer, name);
    Compared& finding = findings.emplace_back(
        findingFrom(name, Comparison::agrees, answer, theorems[name], errors));
    for (const Batch& batch : batches[name]) {
      finding.vectors += std::ssize(batch.vectors);
      if (!answer.proves(batch.theorem) && std::ranges::any_of(errors, isRefutation)) {
        refuted.try_emplace(name, batch);
      }
    }
  }
  if (!refuted.empty()) locateDifferences(workspace, headerFor(names), refuted, findings, stop);
  return findings;
}

}  // namespace advocate::lean
