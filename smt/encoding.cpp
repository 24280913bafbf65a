#include "smt/encoding.hpp"

#include <fmt/format.h>

#include "checker/circuit/solver.hpp"
#include "checker/engines/goals.hpp"
#include "checker/engines/replay.hpp"
#include "checker/support/parallel.hpp"

#include "smt/windows.hpp"

namespace advocate::smt {

namespace {

constexpr Int widestRadius = 64;

// The range outside which the goal is false, or else all of the variable's own.
Interval confined(circuit::Solver& goal, circuit::World& world, Node variable, Interval range) {
  const auto excluded = [&](Interval part) {
    const Interval values = meet(range, part);
    return values.isEmpty() || goal.estimate(world, {{variable, values}}).isFalse();
  };
  for (Int radius = 1; radius <= widestRadius; radius += (radius + 1) / 2) {
    if (excluded({-Interval::infinity, -radius - 1}) && excluded(Interval::atLeast(radius + 1))) {
      const Interval inside = meet(range, {-radius, radius});
      return inside.isEmpty() ? Interval::of(range.value()) : inside;
    }
  }
  return range;
}

// Finite ranges for variables that are unbounded in the claim, where no goal can be true outside
// them. Z3 then needs no arithmetic for those variables.
std::map<Node, Interval> confinedVariables(const Circuit& circuit, std::span<const Node> goals,
                                           const Stop& stop) {
  std::map<Node, Interval> ranges;
  circuit::World world;
  for (const Node goal : goals) {
    stop.poll();
    circuit::Solver solver(circuit, goal);
    for (const Node variable : solver.variables()) {
      if (circuit[variable].boolean) continue;
      const Interval range = confined(solver, world, variable, circuit.range(variable));
      Interval& all = ranges.try_emplace(variable, range).first->second;
      all = hull(all, range);
    }
  }
  std::erase_if(ranges, [](const auto& entry) {
    return entry.second.high - entry.second.low > language::Wide{2} * widestRadius ||
           !entry.second.isFinite();
  });
  return ranges;
}

std::set<Point> surroundings(const std::set<Point>& squares, Int radius) {
  std::set<Point> around;
  for (const Point v : squares) {
    for (Int dx = -radius; dx <= radius; ++dx) {
      for (Int dy = -radius; dy <= radius; ++dy) around.insert(v + Point{dx, dy});
    }
  }
  return around;
}

bool refutes(const Query& query, const Assignment& values) {
  try {
    return engines::roundsToRefute(query.claim, query.rules, values, query.stop).has_value();
  } catch (const Unsupported&) {
    return false;
  }
}

// Z3 models a set as any predicate. A counterexample needs one that can be written down.
// These agree with the model where the claim looks, and are simple elsewhere. If no such sets
// refute the claim, the values that come back fail their replay.
Assignment withSets(const Query& query, Session& session, const Translator& translator,
                    const z3::model& model, Assignment values) {
  if (translator.sets().empty()) return values;
  constexpr std::array bases{Squares::Base::empty, Squares::Base::left, Squares::Base::all};
  constexpr std::size_t mostChoices = 243;
  std::size_t choices = 1;
  for (std::size_t i = 0; i < translator.sets().size(); ++i)
    choices = std::min(choices * bases.size(), mostChoices);
  std::set<Point> looked{origin};
  for (const Translator::Lookup& lookup : translator.lookups()) {
    looked.insert({Translator::read(model, lookup.x), Translator::read(model, lookup.y)});
  }
  // A quantified hypothesis may ask for more squares than the claim names.
  for (const Int radius : {0, 2, 8}) {
    std::map<Int, std::map<Point, bool>> members;
    for (const Point v : surroundings(looked, radius)) {
      for (const auto& [index, set] : translator.sets()) {
        members[index][v] =
            Translator::read(model, set(session.number(v.x), session.number(v.y))) != 0;
      }
    }
    for (std::size_t choice = 0; choice < choices; ++choice) {
      query.stop.poll();
      std::size_t digits = choice;
      for (const auto& [index, known] : members) {
        Squares squares{bases[digits % bases.size()], {}};
        digits /= bases.size();
        for (const auto& [v, member] : known) squares.put(v, member);
        values[static_cast<std::size_t>(index)] = valueOf(std::move(squares));
      }
      if (refutes(query, values)) return values;
    }
  }
  return values;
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

}  // namespace

bool asksInOrder(const Query& query) {
  return !query.claim.hasRounds() &&
         !anyCell(query, [](const Cell& cell) { return cell.gate == Gate::forall; });
}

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
  if (query.claim.isPeeled) translator.nameCases();
  if (query.claim.isPeeled && query.effort.pruning) {
    translator.confine(windowsOf(circuit, conditions));
  } else if (query.claim.player() && query.effort.pruning) {
    translator.confine(confinedVariables(circuit, conditions, query.stop));
  }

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
  if (!query.forCounterexample && !query.claim.isPeeled) return Assignment();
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
  const auto task = [&](Int index, const std::function<bool()>& wanted) {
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
  };
  return firstOfTasks<Assignment>(query.effort.jobs, count, task);
}

}  // namespace advocate::smt
