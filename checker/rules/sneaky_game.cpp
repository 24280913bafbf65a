#include "checker/rules/sneaky_game.hpp"

#include <algorithm>

namespace advocate {
namespace {

std::string squareText(Point v) {
  return "(" + std::to_string(v.x) + ", " + std::to_string(v.y) + ")";
}

}  // namespace

std::span<const Point> angelSteps(Game game) {
  static constexpr std::array<Point, 8> steps{
      {{0, 1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {0, -1}}};
  if (game == Game::upward) return std::span(steps).first(3);
  if (game == Game::sideways) return std::span(steps).first(5);
  return steps;
}

SneakyGame::SneakyGame(Game game, const Rules& rules) : SneakyGame(game, rules, {}) {}

SneakyGame::SneakyGame(Game game, const Rules& rules, Rival rival)
    : trace_{game, rules, {}, {}, {origin}, {}, {"", rival.name}},
      devil_(devilOf(game, rules)),
      rival_(std::move(rival)) {
  reply();
}

SneakyGame::Devil SneakyGame::devilOf(Game game, const Rules& rules) {
  const auto require = [game](std::string_view rule, Int value, Int least) {
    if (least <= value && value <= maxRuleValue) return;
    throw std::invalid_argument("the game `" + std::string(nameOf(game)) + "` needs the rule `" +
                                std::string(rule) + "`, from " + std::to_string(least) + " to " +
                                std::to_string(maxRuleValue));
  };
  if (game == Game::wall) throw std::invalid_argument("the wall game has no sneaky Angel");
  require("n", rules.n, 1);
  require("s", rules.s, 0);
  if (game == Game::upward) return RowSigma(rules);
  if (game == Game::free) return BigSigma(rules);
  require("m", rules.m, 1);
  return SigmaHat(rules);
}

bool SneakyGame::deleted(Point v) const {
  return burned_.contains(v) || (trace_.game == Game::sideways && isSideWall(trace_.rules, v));
}

bool SneakyGame::isExit(Point v) const {
  if (trace_.game != Game::free) return v.y == trace_.rules.n;
  return !jump(outerEdge(trace_.rules.n) - 1, origin, v);
}

void SneakyGame::move(Point to) {
  requireLegal(to);
  trace_.angel.push_back(to);
  ++trace_.outcome.move;
  if (deleted(to)) {
    trace_.outcome.result = Result::blocked;
  } else if (isExit(to)) {
    trace_.outcome.result = Result::escaped;
  } else {
    reply();
  }
}

void SneakyGame::requireLegal(Point to) const {
  const Point from = angel();
  const Int index = trace_.outcome.move + 1;
  const auto refuse = [&](const std::string& cause) {
    throw IllegalMove(index, "move " + std::to_string(index) + ", from " + squareText(from) +
                                 " to " + squareText(to) + ", " + cause);
  };
  if (over() && trace_.outcome.result != Result::trapped) {  // Trapped, she may still crash.
    refuse("comes after the end of the game (" + std::string(nameOf(trace_.outcome.result)) +
           " at move " + std::to_string(trace_.outcome.move) + ")");
  }
  if (to == from) refuse("stays in place, but the Angel must move");
  if (!jump(1, from, to)) refuse("is not a king's move");
  const std::span<const Point> steps = angelSteps(trace_.game);
  if (std::ranges::find(steps, to - from) == steps.end()) {
    refuse(trace_.game == Game::upward ? "does not raise y, as every move of `upward` must"
                                       : "lowers y, as no move of `sideways` may");
  }
}

// The one place where the Devil learns anything: the square on which she stood s moves ago.
void SneakyGame::reply() {
  const Int lastSeen = trace_.outcome.move - trace_.rules.s;
  if (lastSeen >= 0) {
    const auto seen = std::span(trace_.angel).first(static_cast<std::size_t>(lastSeen) + 1);
    const auto papers = [&](auto& devil) { return devil.pick(seen.back(), burned_); };
    const Burn burn = rival_.pick ? rival_.pick(seen) : std::visit(papers, devil_);
    trace_.burns.push_back(burn);
    if (burn) burned_.insert(*burn);
  }
  const auto closed = [this](Point step) { return deleted(angel() + step); };
  if (std::ranges::all_of(angelSteps(trace_.game), closed)) trace_.outcome.result = Result::trapped;
}

Trace playSneaky(Game game, const Rules& rules, std::span<const Point> angel) {
  return playSneaky(SneakyGame(game, rules), angel);
}

Trace playSneaky(SneakyGame start, std::span<const Point> angel) {
  if (angel.empty() || angel.front() != origin) {
    throw IllegalMove(0, "the Angel's first square must be the origin, (0, 0)");
  }
  for (const Point to : angel.subspan(1)) start.move(to);
  return std::move(start).trace();
}

std::vector<Point> risingThrough(std::span<const Int> columns) {
  std::vector<Point> squares;
  squares.reserve(columns.size());
  for (const Int x : columns) squares.push_back({x, std::ssize(squares)});
  return squares;
}

}  // namespace advocate
