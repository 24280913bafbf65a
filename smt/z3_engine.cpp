#include "smt/z3_engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "checker/engines/goals.hpp"
#include "checker/support/parallel.hpp"
#include "smt/confine.hpp"
#include "smt/set_model.hpp"
#include "smt/sigma/path_encoding.hpp"
#include "smt/wall/walk_encoding.hpp"

namespace advocate::smt {
namespace {

using claims::Assignment;
using claims::Kind;
using engines::Query;

std::string labelOf(const Query& query, engines::Shard part) {
  std::string label = fmt::format("{}-rounds-{}", query.rounds,
                                  query.forCounterexample ? "counterexample" : "hypotheses");
  if (!query.nice.empty()) label += fmt::format("-nice-{}", fmt::join(query.nice, "-"));
  if (part.count > 1) label += fmt::format("-part-{}-of-{}", part.index + 1, part.count);
  return label;
}

// Readable values, and ones that fit in 64 bits, if there are any.
Formulas smallNumbers(Session& session, const Translator& translator, Int limit) {
  Formulas limits;
  for (const z3::expr& number : translator.freeNumbers()) {
    limits.push_back(
        session.all({number <= session.number(limit), number >= session.number(-limit)}));
  }
  return limits;
}

std::optional<Assignment> solvePart(const Query& query, Session& session,
                                    const claims::Circuit& circuit, Encoding& encoding,
                                    const std::string& label) {
  Translator translator(session, circuit, encoding);
  std::vector<claims::Node> conditions;
  conditions.reserve(query.goals.size());
  for (const engines::Goal& goal : query.goals)
    conditions.push_back(encoding.rewritten(goal.condition));
  if (query.claim.player() && query.effort.pruning)
    translator.confine(confinedVariables(circuit, conditions, query.stop));
  Formulas chosen;  // A model names its goal, since a quantified one cannot be evaluated in it.
  // If any goal is true, one is the first. Asking for that one hands Z3 the claim at each smaller
  // depth of a recursion, as an induction would.
  const bool inOrder = !query.claim.player() && !engines::anyGate(query, [](claims::Gate gate) {
    return gate == claims::Gate::forall;
  });
  Formulas noneEarlier{session.truth(true)};
  for (const engines::Goal& goal : query.goals) {
    const Formula isTrue = encoding.goal(translator, goal);
    chosen.push_back(session.newTruth("instance"));
    session.requireAny({session.no(chosen.back()), session.all({noneEarlier.back(), isTrue})});
    if (inOrder) noneEarlier.push_back(session.all({noneEarlier.back(), session.no(isTrue)}));
  }
  session.requireAny(chosen);
  encoding.close(translator);
  std::vector<z3::model> models;
  const auto solve = [&](const std::string& name, const Formulas& also) {
    const std::optional<z3::model> model = session.solve(name, also);
    if (model) models.push_back(*model);
    return model.has_value();
  };
  if (!solve(label, {}) || (encoding.tighten() && !solve(label, {}))) return std::nullopt;
  if (!query.forCounterexample) return Assignment();
  if (!translator.freeNumbers().empty()) {
    try {
      for (const Int limit : {Int{1}, Int{8}, Int{1} << 20}) {
        if (solve("", smallNumbers(session, translator, limit))) break;
      }
    } catch (const engines::GaveUp&) {
      query.stop.poll();
    }
  }
  const z3::model& model = models.back();
  const auto which = std::ranges::find_if(
      chosen, [&](const Formula& flag) { return Translator::read(model, flag) != 0; });
  const engines::Goal& goal = query.goals.at(static_cast<std::size_t>(which - chosen.begin()));
  const Assignment values = engines::assignmentOf(
      query.claim, *goal.instance,
      [&](claims::Node node) { return translator.read(model, encoding.rewritten(node)); },
      encoding.player(translator, model, goal));
  return withSets(query, session, translator, model, values);
}

// Solves the formulas that a query is cut into, each in a session of its own. The cut does not
// depend on the threads, so that the counterexample does not.
std::optional<Assignment> solveParts(
    const Query& query, const Settings& settings, Int count,
    const std::function<std::optional<Assignment>(Int, Session&)>& solve) {
  return firstOfTasks<Assignment>(query.effort.jobs, count,
                                  [&](Int index, const std::function<bool()>& wanted) {
                                    std::optional<Assignment> values;
                                    const Stop stop = query.stop.unless(wanted);
                                    try {
                                      guarded(stop, [&] {
                                        Session session(settings, stop);
                                        values = solve(index, session);
                                      });
                                    } catch (const Stopped&) {
                                      if (wanted()) throw;
                                    }
                                    return values;
                                  });
}

engines::Shard partOf(engines::Shard shard, Int index, Int count) {
  return {index * shard.count + shard.index, count * shard.count};
}

std::optional<Assignment> findWalk(const Query& query, const Settings& settings) {
  constexpr Int deep = 28;
  const engines::Reach reach(query);
  if (!reach.matters(0, initialWall) && settings.savePrefix.empty()) return std::nullopt;
  const Int cubes = query.forCounterexample && reach.lastStep() >= deep ? 2 : 1;
  return solveParts(query, settings, cubes, [&](Int cube, Session& session) {
    const engines::Shard part = partOf(query.effort.shard, cube, cubes);
    WallEncoding encoding(session, query, reach, part);
    return solvePart(query, session, query.circuit, encoding, labelOf(query, part));
  });
}

// Every conflict costs Z3 a pass through each run of σ in the formula, so goals that look at
// different runs get formulas of their own.
std::optional<Assignment> findPath(const Query& query, const Settings& settings) {
  std::map<std::set<claims::Node>, std::vector<engines::Goal>> byRuns;
  for (const engines::Goal& goal : query.goals) {
    std::set<claims::Node> stageOnes;
    for (const claims::Node node : query.circuit.cone({&goal.condition, 1})) {
      if (query.circuit[node].gate > claims::Gate::column)
        stageOnes.insert(query.circuit[node].args[0]);
    }
    byRuns[stageOnes].push_back(goal);
  }
  return solveParts(query, settings, std::ssize(byRuns), [&](Int index, Session& session) {
    Query some = query;
    some.goals = std::next(byRuns.begin(), index)->second;
    claims::Circuit circuit = query.circuit;
    PathEncoding encoding(some, circuit);
    return solvePart(some, session, circuit, encoding,
                     labelOf(query, partOf(query.effort.shard, index, std::ssize(byRuns))));
  });
}

}  // namespace

std::optional<Assignment> Z3Engine::find(const Query& query) {
  if (query.claim.playerKind() == Kind::devil) return findWalk(query, settings_);
  if (query.claim.playerKind() == Kind::path) return findPath(query, settings_);
  return solveParts(query, settings_, query.effort.shard.owns(0) ? 1 : 0,
                    [&](Int, Session& session) {
                      Encoding none;
                      return solvePart(query, session, query.circuit, none, labelOf(query, {}));
                    });
}

}  // namespace advocate::smt
