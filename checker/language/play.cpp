#include "checker/language/play.hpp"

#include "checker/rules/sigma.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate::claims {

Play::Play(const Rules& rules) : trace_(playWall(rules, {})) {}

Play::Play(const Rules& rules, std::span<const Burn> burns) : trace_(playWall(rules, burns)) {
  trace_.burns.resize(static_cast<std::size_t>(rounds() * rules.burns));
  for (Int k = 0; k < std::ssize(burns); ++k) {
    const Burn& burn = burns[static_cast<std::size_t>(k)];
    if (burn) firstBurned_.try_emplace(*burn, k / rules.burns + 1);
  }
}

Play::Play(const Rules& rules, std::vector<Int> columns) : Play(rules) {
  columns_ = std::move(columns);
}

Play Play::of(const Rules& rules, const Claim& claim, const Assignment& values) {
  if (!claim.player()) return Play(rules);
  const Value& player = values[*claim.player()];
  if (claim.playerKind() == Kind::devil) return {rules, burnsOf(player)};
  return {rules, numbersOf(player)};
}

Int Play::rounds() const { return std::max(std::ssize(trace_.angel), std::ssize(columns_)) - 1; }

bool Play::isLegalPath() const {
  const auto leaps = [](Int a, Int b) { return !jump(1, {a, 0}, {b, 0}); };
  return !columns_.empty() && columns_[0] == 0 &&
         std::ranges::adjacent_find(columns_, leaps) == columns_.end();
}

const std::vector<Int>& Play::picks(Int n, Stages stages) {
  const auto [entry, added] = picks_.try_emplace({n, stages});
  if (added) entry->second = sigmaPicks(n, stages, std::span(columns_).first(columns_.size() - 1));
  return entry->second;
}

Value Play::value() const {
  return columns_.empty() ? valueOf(std::span(trace_.burns)) : valueOf(std::span(columns_));
}

Interval Play::atom(const Cell& cell, Interval a, Interval b, Interval c) {
  const auto index = static_cast<std::size_t>(cell.value);
  const auto truth = [](bool value) { return Interval::of(value ? 1 : 0); };
  if (isWallAtom(cell.gate)) return Interval::of(wallAtom(cell.gate, trace_.walls[index]));
  switch (cell.gate) {
    case Gate::inSet: return cell.range;
    case Gate::burnMade: return truth(trace_.burns[index].has_value());
    case Gate::burnX: return Interval::of(trace_.burns[index].value_or(origin).x);
    case Gate::burnY: return Interval::of(trace_.burns[index].value_or(origin).y);
    case Gate::burned: {
      if (a.isPoint() && b.isPoint()) {
        const auto found = firstBurned_.find({a.value(), b.value()});
        return truth(found != firstBurned_.end() && found->second <= cell.value);
      }
      return Interval::truth(true, std::ranges::any_of(firstBurned_, [&](const auto& burn) {
                               return burn.second <= cell.value && a.contains(burn.first.x) &&
                                      b.contains(burn.first.y);
                             }));
    }
    case Gate::column: return Interval::of(columns_[static_cast<std::size_t>(a.value())]);
    default: {
      const Int k = b.value();
      const Interval stageOne = apply(Gate::min, a, Interval::of(k + 1), {});
      return stageOne.isPoint() ? pathAtom(cell.gate, stageOne.value(), k, c) : cell.range;
    }
  }
}

Interval Play::pathAtom(Gate gate, Int stageOne, Int k, Interval column) {
  const std::vector<Int>& all = picks(2 * stageOne, Stages::prose);
  const std::span<const Int> row = std::span(all).first(static_cast<std::size_t>(k));
  if (gate == Gate::pick) return Interval::of(all[row.size()]);
  if (gate == Gate::rowMin) return Interval::of(std::ranges::min(row));
  if (gate == Gate::rowMax) return Interval::of(std::ranges::max(row));
  const Int inside = std::ranges::count_if(row, [&](Int pick) { return column.contains(pick); });
  return Interval::truth(inside <= column.high - column.low, inside > 0);
}

}  // namespace advocate::claims
