#include "smt/z3_engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/support/parallel.hpp"
#include "smt/confine.hpp"
#include "smt/path_encoding.hpp"
#include "smt/set_model.hpp"
#include "smt/wall_encoding.hpp"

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
  translator.confine(confinedVariables(query));
  Formulas chosen;  // A model names its goal, since a quantified one cannot be evaluated in it.
  for (const engines::Goal& goal : query.goals) {
    chosen.push_back(session.newTruth("instance"));
    session.requireAny({session.no(chosen.back()), encoding.goal(translator, goal)});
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
      query.claim, *goal.instance, [&](claims::Node node) { return translator.read(model, node); },
      encoding.player(translator, model, goal));
  return withSets(query, session, translator, model, values);
}

// How many formulas a query about the wall game is cut into. It does not depend on the threads, so
// that the counterexample does not.
Int cubesFor(const engines::Reach& reach) {
  constexpr Int deep = 24;
  if (getenv("CUBES")) return reach.lastStep() < deep ? 1 : atoi(getenv("CUBES"));
  return reach.lastStep() < deep ? 1 : 2;
}

std::optional<Assignment> findWalk(const Query& query, const Settings& settings) {
  const engines::Reach reach(query);
  if (!reach.matters(0, initialWall) && settings.savePrefix.empty()) return std::nullopt;
  const engines::Shard shard = query.effort.shard;
  const Int cubes = query.forCounterexample ? cubesFor(reach) : 1;
  return firstOfTasks<Assignment>(
      query.effort.jobs, cubes, [&](Int cube, const std::function<bool()>& wanted) {
        const engines::Shard part{cube * shard.count + shard.index, cubes * shard.count};
        std::optional<Assignment> values;
        const Stop stop = query.stop.unless(wanted);
        try {
          guarded(stop, [&] {
            Session session(settings, stop);
            WallEncoding encoding(session, query, reach, part);
            values = solvePart(query, session, query.circuit, encoding, labelOf(query, part));
          });
        } catch (const Stopped&) {
          if (wanted()) throw;
        }
        return values;
      });
}

}  // namespace

std::optional<Assignment> Z3Engine::find(const Query& query) {
  const Kind player = query.claim.playerKind();
  if (player == Kind::devil) return findWalk(query, settings_);
  if (player != Kind::path && !query.effort.shard.owns(0)) return std::nullopt;
  std::optional<Assignment> values;
  guarded(query.stop, [&] {
    Session session(settings_, query.stop);
    claims::Circuit circuit = query.circuit;
    const auto encoding = player == Kind::path ? std::make_unique<PathEncoding>(query, circuit)
                                               : std::make_unique<Encoding>();
    values = solvePart(query, session, circuit, *encoding, labelOf(query, query.effort.shard));
  });
  return values;
}

}  // namespace advocate::smt
