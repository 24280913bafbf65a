#include "smt/z3_engine.hpp"

#include <fmt/format.h>

#include "checker/games/sigma/game.hpp"
#include "checker/support/parallel.hpp"
#include "smt/confine.hpp"
#include "smt/ordered_goals.hpp"
#include "smt/set_model.hpp"
#include "smt/sigma/path_encoding.hpp"
#include "smt/wall/walk_encoding.hpp"

namespace advocate::smt {
namespace {

// Readable values, and ones that fit in 64 bits, if there are any.
Formulas smallNumbers(Session& session, const Translator& translator, Int limit) {
  Formulas limits;
  for (const z3::expr& number : translator.freeNumbers()) {
    limits.push_back(
        session.all({number <= session.number(limit), number >= session.number(-limit)}));
  }
  return limits;
}

}  // namespace

std::string labelOf(const Query& query, Shard part, std::string_view detail) {
  std::string label = fmt::format("{}-rounds-{}", query.rounds,
                                  query.forCounterexample ? "counterexample" : "hypotheses");
  label += detail;
  if (part.count > 1) label += fmt::format("-part-{}-of-{}", part.index + 1, part.count);
  return label;
}

std::optional<Assignment> solvePart(const Query& query, Session& session, const Circuit& circuit,
                                    Encoding& encoding, const std::string& label) {
  Translator translator(session, circuit, encoding);
  std::vector<Node> conditions;
  for (const Goal& goal : query.goals) conditions.push_back(encoding.rewritten(goal.condition));
  if (query.claim.player() && query.effort.pruning)
    translator.confine(confinedVariables(circuit, conditions, query.stop));
  Formulas chosen;  // A model names its goal, since a quantified one cannot be evaluated in it.
  const bool inOrder = asksInOrder(query);
  Formulas noneEarlier{session.truth(true)};
  for (const Goal& goal : query.goals) {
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
  do {
    if (!solve(label, {})) return std::nullopt;
  } while (encoding.tighten());
  if (!query.forCounterexample) return Assignment();
  if (!translator.freeNumbers().empty()) {
    try {
      for (const Int limit : {Int{1}, Int{8}, Int{1} << 20}) {
        if (solve("", smallNumbers(session, translator, limit))) break;
      }
    } catch (const GaveUp&) {
      query.stop.poll();
    }
  }
  const z3::model& model = models.back();
  const auto which = std::ranges::find_if(
      chosen, [&](const Formula& flag) { return Translator::read(model, flag) != 0; });
  const Goal& goal = query.goals.at(static_cast<std::size_t>(which - chosen.begin()));
  const Assignment values = assignmentOf(
      query.claim, *goal.instance,
      [&](Node node) { return translator.read(model, encoding.rewritten(node)); },
      encoding.player(translator, model, goal));
  return withSets(query, session, translator, model, values);
}

std::optional<Assignment> solveParts(
    const Query& query, Int count,
    const std::function<std::optional<Assignment>(Int, Session&)>& solve) {
  return firstOfTasks<Assignment>(query.effort.jobs, count,
                                  [&](Int index, const std::function<bool()>& wanted) {
                                    std::optional<Assignment> values;
                                    const Stop stop = query.stop.unless(wanted);
                                    try {
                                      guarded(stop, [&] {
                                        Session session(query.effort.savePrefix, stop);
                                        values = solve(index, session);
                                      });
                                    } catch (const Stopped&) {
                                      if (wanted()) throw;
                                    }
                                    return values;
                                  });
}

std::optional<Assignment> Z3Engine::find(const Query& query) {
  if (engines::gameOf(query.claim) == &wall::game()) return findWalk(query);
  if (engines::gameOf(query.claim) == &sigma::game()) return findPath(query);
  return solveParts(query, query.effort.shard.owns(0) ? 1 : 0, [&](Int, Session& session) {
    Encoding none;
    if (asksInOrder(query)) session.expectEasyQueries();
    return solvePart(withoutImpliedGoals(query), session, query.circuit, none, labelOf(query, {}));
  });
}

}  // namespace advocate::smt
