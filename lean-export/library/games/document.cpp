#include "lean-export/library/games/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/library/wall_rules.hpp"
#include "traces/words.hpp"

namespace advocate::lean {
namespace {

constexpr Int directWallRounds = 32;
constexpr std::string_view literalStagesSpace = "WhatIfLiteral";

// What each sneaky game adds to the one before it.
struct SneakyLayer {
  Game game;
  std::string_view module;
  std::string_view lemmas;
};

constexpr std::array<SneakyLayer, 3> sneakyLayers{{{Game::upward, sigmaModule, "Row"},
                                                   {Game::sideways, sidewaysModule, "Fill"},
                                                   {Game::free, freeModule, "Guards"}}};

// Our modules, and the lemmas about them, write the length of stage one in just this way.
std::string withLiteralStages(std::string_view text) {
  return replaced(replaced(text, "(n + 1) / 2", "(n + 1) / 2 - 1"), "SneakyAngel",
                  literalStagesSpace);
}

template <class Entry>
bool takeRecorded(const std::optional<std::vector<Entry>>& recorded, std::vector<Entry>& computed) {
  if (!recorded) return true;
  if (recorded->size() != computed.size()) return false;
  computed = *recorded;
  return true;
}

}  // namespace

bool isWhatIf(Game game, const Rules& rules) {
  const Rules usual;
  if (game != Game::wall) return rules.stages != usual.stages;
  return rules.burns != usual.burns || rules.steps != usual.steps || rules.corner != usual.corner;
}

std::optional<Trace> asRecorded(const Recorded& recorded, const Trace& computed) {
  Trace trace = computed;
  const auto misplaced = [&](const Burn& burn) {
    return !burn || (trace.game == Game::upward && burn->y != trace.rules.n);
  };
  if (!takeRecorded(recorded.burns, trace.burns) || !takeRecorded(recorded.walls, trace.walls) ||
      !takeRecorded(recorded.angel, trace.angel) ||
      (trace.game != Game::wall && std::ranges::any_of(trace.burns, misplaced))) {
    return std::nullopt;
  }
  return trace;
}

void Document::need(const std::string& space, const std::string& text) {
  if (included_.insert(space + text).second)
    lemmas_ += space.empty() ? text : inNamespace(space, text);
}

Namespaces Document::prepareWall(const Rules& rules) {
  need("Advocate", std::string(proofText("Table")));
  if (isWhatIf(Game::wall, rules)) {
    const std::string space = fmt::format("Advocate.WhatIf_{}_{}_{}", rules.burns, rules.steps,
                                          replaced(ruleText(rules, "corner"), "-", "_"));
    need(space, wallRulesText(rules).append(proofText("Record")));
    return {space + ".", space};
  }
  if (imports_.insert(wallModule).second) {
    need("Advocate", publishedWalkText().append(proofText("Record")).append(proofText("Games")));
  }
  return {"", "Advocate"};
}

Namespaces Document::prepareSneaky(const Trace& trace, bool direct) {
  const bool whatIf = isWhatIf(trace.game, trace.rules);
  Namespaces names = whatIf ? Namespaces{fmt::format("{}.", literalStagesSpace),
                                         fmt::format("Advocate.{}Lemmas", literalStagesSpace)}
                            : Namespaces{"", "Advocate"};
  if (!direct) need("Advocate", std::string(proofText("Table")));
  for (const SneakyLayer& layer : sneakyLayers) {
    if (whatIf) {
      const std::string_view module = builtInModule(layer.module).value();
      need("",
           "\n-- What if stage one were a deletion shorter? No published definition says so.\n" +
               withLiteralStages(module.substr(module.find("namespace SneakyAngel"))));
    } else {
      imports_.insert(layer.module);
    }
    const std::string_view lemmas = proofText(layer.lemmas);
    if (!direct) need(names.lemmas, whatIf ? withLiteralStages(lemmas) : std::string(lemmas));
    if (layer.game == trace.game) break;
  }
  return names;
}

std::string Document::add(const std::string& name, const std::string& comment, const Fact& fact,
                          const Namespaces& names) {
  if (!fact.preparation.empty()) theorems_ += inNamespace(names.tables, fact.preparation);
  theorems_ += "\n" + commentLine(comment);
  if (!names.definitions.empty()) {
    theorems_ +=
        commentLine("These are what-if rules: the theorem is about no imported definition.");
  }
  theorems_ += fmt::format("theorem {} :\n{} :=\n  {}\n", name, fact.statement, fact.proof);
  return fact.statement;
}

std::string Document::addGame(const std::string& name, const std::string& comment,
                              const Trace& trace) {
  const Int rounds = std::ssize(trace.angel) - 1;
  if (rounds > maxLeanRounds) {
    throw InputError(
        fmt::format("{}: more than the limit of {} rounds for Lean", comment, maxLeanRounds));
  }
  if (trace.hasRival()) {
    throw InputError(comment + ": Lean is told only of the paper's strategies, and not of a rival");
  }
  const bool wall = trace.game == Game::wall;
  const bool direct = wall ? rounds <= directWallRounds && !isWhatIf(trace.game, trace.rules)
                           : std::ssize(trace.burns) <= directDeletions_;
  Namespaces names = wall ? prepareWall(trace.rules) : prepareSneaky(trace, direct);
  names.tables = fmt::format("{}.Game{}", names.lemmas, ++games_);
  if (wall)
    return add(name, comment, direct ? shortWallFact(trace) : longWallFact(trace, names), names);
  return add(name, comment, direct ? shortSneakyFact(trace, names) : longSneakyFact(trace, names),
             names);
}

std::string Document::addSingleSteps(const std::string& name, const Rules& rules,
                                     std::span<const SingleStep> steps) {
  const Namespaces names = prepareWall(rules);
  return add(name, "Single steps, forwards and backwards.", singleStepsFact(steps, names), names);
}

std::vector<std::string> Document::addNumbered(const std::string& origin, const Trace& trace,
                                               std::span<const SingleStep> steps) {
  const std::string name =
      fmt::format("{}trace_{}", isWhatIf(trace.game, trace.rules) ? "what_if_" : "", games_ + 1);
  addGame(name, fmt::format("{}: {}", origin, gameInWords(trace)), trace);
  if (steps.empty()) return {name};
  addSingleSteps(name + "_steps", trace.rules, steps);
  return {name, name + "_steps"};
}

std::string Document::imports() const {
  std::string lines;
  for (const language::Module& module : games::modules) {
    if (imports_.contains(module.name)) lines += fmt::format("import {}\n", module.name);
  }
  return lines;
}

std::string Document::opens() const {
  return fmt::format("{}{}", imports_.contains(wallModule) ? "\nopen AngelDevil\n" : "",
                     imports_.contains(sigmaModule) ? "\nopen SneakyAngel\n" : "");
}

std::string Document::text() const {
  return imports() +
         "\n-- Written by advocate. The theorems are at the end, after their lemmas.\n" + lemmas_ +
         opens() + theorems_;
}

}  // namespace advocate::lean
