#include "checker/rules/hunter.hpp"

#include <algorithm>
#include <set>

#include "checker/rules/sneaky_game.hpp"

namespace advocate {
namespace {

using Squares = std::vector<Point>;

void walkTo(Squares& path, Point goal) {
  while (path.back() != goal) {
    const Point gap = goal - path.back();
    path.push_back(path.back() +
                   Point{std::clamp<Int>(gap.x, -1, 1), std::clamp<Int>(gap.y, -1, 1)});
  }
}

// A depth-first search of the climbs to the row that a run of σ_n guards. The run never sees her
// last s + 1 moves, so they are not searched: she needs only a gap within that many columns.
class Attack {
 public:
  // `approach` ends on the first square that the run has yet to see.
  Attack(const SneakyGame& start, Squares approach, Int row)
      : start_(start), path_(std::move(approach)), row_(row) {}

  std::optional<Squares> against(const Sigma& run) && {
    if (climb(run) != Found::escape) return std::nullopt;
    return std::move(path_);
  }

 private:
  // A gap in the run's picks may be no escape, because of walls or of the Devil's other deletions.
  enum class Found { nothing, gap, escape };
  using State = std::vector<Int>;

  [[nodiscard]] Int rowsLeft() const { return row_ - path_.back().y; }

  Found climb(Sigma run) {
    const Int hidden = start_.trace().rules.s;
    if (rowsLeft() > hidden) run.pick(path_.back().x);
    if (rowsLeft() <= hidden + 1) return dash(run);

    State state = seenFromHer(run);
    if (gapless_.contains(state)) return Found::nothing;
    if (start_.deleted(path_.back()) || !tried_.emplace(path_.back().x, state).second) {
      return Found::gap;
    }
    Found best = Found::nothing;
    for (const Point step : angelSteps(Game::upward)) {
      path_.push_back(path_.back() + step);
      best = std::max(best, climb(run));
      if (best == Found::escape) return best;
      path_.pop_back();
    }
    if (best == Found::nothing) {
      tried_.erase({path_.back().x, state});
      gapless_.insert(std::move(state));
    }
    return best;
  }

  Found dash(const Sigma& run) {
    const std::size_t seen = path_.size();
    Found best = Found::nothing;
    for (Int rank = 0; rank <= 2 * rowsLeft(); ++rank) {
      const Int column = path_.back().x + sigma::preferredOffset(rank, false);
      if (run.deleted(column)) continue;
      walkTo(path_, {column, row_});
      if (escapes()) return Found::escape;
      path_.resize(seen);
      best = Found::gap;
    }
    return best;
  }

  [[nodiscard]] bool escapes() const {
    SneakyGame game = start_;
    for (std::size_t t = 1; t < path_.size(); ++t) {
      if (game.over()) return false;
      game.move(path_[t]);
    }
    return game.trace().outcome.result == Result::escaped;
  }

  // All that the run's later picks depend on, relative to her column.
  [[nodiscard]] State seenFromHer(const Sigma& run) const {
    State state = run.picks();
    for (Int& column : state) column -= path_.back().x;
    std::ranges::sort(state);
    state.push_back(run.rightIsLight() ? 1 : 0);
    return state;
  }

  const SneakyGame& start_;
  Squares path_;
  Int row_;
  std::set<State> gapless_;
  std::set<std::pair<Int, State>> tried_;
};

// She paces in the north region for `stay` moves, steps back out, and returns `shift` columns away.
std::optional<Squares> attackAfterFeint(const SneakyGame& start, Int stay, Int shift) {
  const Rules& rules = start.trace().rules;
  const Int edge = innerEdge(rules.n);
  Squares path{origin};
  walkTo(path, {0, edge});
  Sigma run(rules.n, rules.stages);
  for (Int t = 0; t < stay; ++t) {
    path.push_back({t % 2, edge + 1});
    run.pick(path.back().x);
  }
  walkTo(path, {path.back().x, edge});
  walkTo(path, {shift, edge});
  path.push_back({shift, edge + 1});
  return Attack(start, std::move(path), outerEdge(rules.n)).against(run);
}

// North is the side that the Devil's sweep reaches last. A fresh run forgets a feint, which then
// only costs her squares. Long feints come first, as they use up most of a resumed run.
std::optional<Squares> leaveTheBox(const SneakyGame& start) {
  const Rules& rules = start.trace().rules;
  if (auto direct = attackAfterFeint(start, 0, 0)) return direct;
  if (rules.reentry == Reentry::fresh) return std::nullopt;
  for (Int stay = rules.n; stay > 0; stay /= 2) {
    for (const Int shift : {stay / 2, stay, 2 * stay}) {
      if (auto escape = attackAfterFeint(start, stay, shift)) return escape;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Squares> findEscape(Game game, const Rules& rules) {
  const SneakyGame start(game, rules);
  if (rules.n > maxHunterN) {
    throw std::invalid_argument("the hunter plans for n up to " + std::to_string(maxHunterN) +
                                ", not " + std::to_string(rules.n));
  }
  if (game == Game::free) return leaveTheBox(start);
  return Attack(start, {origin}, rules.n).against(Sigma(rules.n, rules.stages));
}

}  // namespace advocate
