#include "tests/unit/made_up/plain_game.hpp"

#include <set>
#include <tuple>

#include "tests/unit/sneaky/definition3.hpp"

namespace advocate::made_up {
namespace {

void forEachSequence(std::vector<Move>& moves, const std::vector<Move>& options, Int length,
                     const std::function<void()>& visit) {
  if (std::ssize(moves) == length) return visit();
  for (const Move& option : options) {
    moves.push_back(option);
    forEachSequence(moves, options, length, visit);
    moves.pop_back();
  }
}

}  // namespace

bool isWithin(Int power, Square u, Square v) {
  return std::max(std::abs(u.x - v.x), std::abs(u.y - v.y)) <= power;
}

bool isObstacle(std::span<const Move> moves, Square v) {
  return v.x < 0 || std::ranges::count(moves, Move(v)) > 0;
}

Face follow(const Region& occupied, Face from, Int turn, const Rules& rules) {
  const Square along{-turn * from.outwards.y, turn * from.outwards.x};
  const Square ahead = from.square + along;
  const bool goesOn = occupied(ahead);
  if ((goesOn || rules.corner == Corner::diagonalFirst) && occupied(ahead + from.outwards))
    return {ahead + from.outwards, {-along.x, -along.y}};
  return goesOn ? Face{ahead, from.outwards} : Face{from.square, along};
}

Face faceAfter(std::span<const Move> moves, const Rules& rules) {
  Face face;
  for (Int made = 0; made < std::ssize(moves); made += rules.burns) {
    const auto known = moves.first(std::min<std::size_t>(moves.size(), made + rules.burns));
    for (Int step = 0; step < rules.steps; ++step)
      face = follow([&](Square v) { return isObstacle(known, v); }, face, 1, rules);
  }
  return face;
}

std::vector<Move> PlainGame::movesOf(Int rounds) {
  std::vector<Move> moves = moves_;
  moves.resize(rounds * rules.burns);
  return moves;
}

Face PlainGame::face(Int index) {
  while (std::ssize(faces_) <= index) {
    const std::vector<Move> known = movesOf((std::ssize(faces_) - 1) / rules.steps + 1);
    faces_.push_back(
        follow([&](Square v) { return isObstacle(known, v); }, faces_.back(), 1, rules));
  }
  return faces_[index];
}

bool PlainGame::isNice(Int power) {
  const auto position = [&](Int round) { return face(round * rules.steps).outside(); };
  for (Int k = 0; k < std::ssize(moves_); ++k) {
    const Int played = k / rules.burns;
    if (played > 0 && !isWithin(power, position(played - 1), position(played))) return true;
    if (!moves_[k]) continue;
    if (*moves_[k] == Square()) return false;
    for (Int round = 0; round < played; ++round) {
      if (isWithin(power, position(round), *moves_[k])) return false;
    }
  }
  return true;
}

Int PlainGame::column(Int k) { return columns_[std::min(k, std::ssize(columns_) - 1)]; }

std::vector<Int> PlainGame::deletions(Int n, Int count) {
  std::vector<Int>& picks = deletions_[n];
  while (std::ssize(picks) < count) {
    if (columns_.size() <= picks.size()) columns_.push_back(columns_.back());
    picks.push_back(testing::pickByDefinition(n, rules.stages, columns_, picks));
  }
  return {picks.begin(), picks.begin() + count};
}

bool PlainGame::hasColumns() const {
  const auto leaps = [](Int a, Int b) { return std::abs(a - b) > 1; };
  return columns_[0] == 0 && std::ranges::adjacent_find(columns_, leaps) == columns_.end();
}

std::vector<PlainGame>& wallGames(const Rules& rules, Int rounds, bool everyBurn) {
  static std::map<std::tuple<Int, Int, Corner, Int, bool>, std::vector<PlainGame>> made;
  std::vector<PlainGame>& games = made[{rules.burns, rules.steps, rules.corner, rounds, everyBurn}];
  if (!games.empty()) return games;
  const Int count = rounds * rules.burns;
  std::vector<Move> options{std::nullopt};
  for (Int x = everyBurn ? -1 : 0; x <= std::max<Int>(count - 1, 2); ++x) {
    for (Int y = -2; y <= std::max<Int>(rounds * rules.steps + 1, 3); ++y)
      options.emplace_back(Square{x, y});
  }
  std::set<std::pair<std::vector<Face>, std::array<bool, 3>>> seen;
  std::vector<Move> moves;
  forEachSequence(moves, options, count, [&] {
    PlainGame game(rules, moves);
    std::vector<Face> faces;
    for (Int i = 0; i <= rounds * rules.steps; ++i) faces.push_back(game.face(i));
    const std::array nice{game.isNice(0), game.isNice(1), game.isNice(2)};
    if (everyBurn || seen.emplace(faces, nice).second) games.push_back(game);
  });
  return games;
}

std::vector<PlainGame>& pathGames(const Rules& rules, Int rounds) {
  static std::map<std::pair<Stages, Int>, std::vector<PlainGame>> made;
  std::vector<PlainGame>& games = made[{rules.stages, rounds}];
  if (games.empty()) {
    testing::forEachPath(rounds, [&](const std::vector<Int>& columns) {
      games.emplace_back(rules, std::vector<Move>(), columns);
    });
  }
  return games;
}

}  // namespace advocate::made_up
