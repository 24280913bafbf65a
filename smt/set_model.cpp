#include "smt/set_model.hpp"

#include "checker/engines/replay.hpp"

namespace advocate::smt {
namespace {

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

}  // namespace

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

}  // namespace advocate::smt
