#include "smt/wall/devil_encoding.hpp"

#include "checker/games/wall/reach.hpp"

namespace advocate::smt {

Formula DevilEncoding::burned(Int rounds, Point square) {
  Formulas& by = squares_[square];
  if (by.empty()) {
    by.push_back(s_.truth(false));
    while (std::ssize(by) <= query_.rounds) {
      const Formula next = s_.newTruth("burned");
      s_.requireAny({s_.no(by.back()), next});
      by.push_back(next);
    }
  }
  return by[static_cast<std::size_t>(rounds)];
}

Formula DevilEncoding::burned(Int rounds, const z3::expr& x, const z3::expr& y) {
  Formulas ways;
  for (const Move& move :
       std::span(moves()).first(static_cast<std::size_t>(rounds * query_.rules.burns))) {
    ways.push_back(s_.all({move.made, move.x == x, move.y == y}));
  }
  return s_.any(ways);
}

const std::vector<DevilEncoding::Move>& DevilEncoding::moves() {
  while (std::ssize(moves_) < query_.rounds * query_.rules.burns) {
    moves_.push_back({s_.newTruth("made"), s_.newNumber("burn_x"), s_.newNumber("burn_y")});
  }
  return moves_;
}

z3::expr DevilEncoding::burnAtom(const Cell& cell) {
  const Move& move = moves()[static_cast<std::size_t>(cell.value)];
  if (cell.is(wall::Atom::burnMade)) return move.made;
  return cell.is(wall::Atom::burnX) ? move.x : move.y;
}

// Entry r: the positions up to r are a journey of power p, so that `Nice p` binds round r+1.
Formulas DevilEncoding::journeys(Int p, const std::vector<Position>& positions) {
  const bool always = wall::alwaysBinds(p, query_.rules);
  Formulas journey{s_.truth(true)};
  for (std::size_t r = 1; r < positions.size(); ++r) {
    Formulas jumps{s_.truth(always)};
    for (const auto& [from, there] : positions[r - 1]) {
      for (Int dx = -p; dx <= p && !always; ++dx) {
        for (Int dy = -p; dy <= p; ++dy) {
          const auto to = positions[r].find(from + Point{dx, dy});
          if (to != positions[r].end()) jumps.push_back(s_.all({there, to->second}));
        }
      }
    }
    journey.push_back(s_.all({journey.back(), s_.any(jumps)}));
  }
  return journey;
}

void DevilEncoding::protectSquares(Int p, const std::vector<Position>& positions,
                                   const Formulas& journey) {
  for (const auto& [square, by] : squares_) {
    Formulas guarded{s_.truth(square == origin)};
    for (std::size_t round = 1; round <= journey.size() && round < by.size(); ++round) {
      if (round >= 2) {
        const Position& position = positions[round - 2];
        const Formula now = s_.newTruth("protected");
        s_.requireAny({s_.no(guarded.back()), now});
        for (const auto& [near, there] : position) {
          if (jump(p, near, square)) s_.requireAny({s_.no(there), now});
        }
        guarded.push_back(now);
      }
      s_.requireAny(
          {s_.no(journey[round - 1]), s_.no(guarded.back()), s_.no(by[round]), by[round - 1]});
    }
  }
}

void DevilEncoding::protectFromMoves(Translator& translator, Int p,
                                     const std::vector<Position>& positions,
                                     const Formulas& journey) {
  const auto coordinate = [&](const Position& position, Int Point::*axis) {
    std::map<Int, Formulas> ways;
    for (const auto& [square, there] : position) ways[square.*axis].push_back(there);
    return translator.integer({{}, casesOf(s_, ways)});
  };
  const z3::expr power = s_.number(p);
  std::vector<std::pair<z3::expr, z3::expr>> earlier;
  for (std::size_t r = 0; r < journey.size() && static_cast<Int>(r) < query_.rounds; ++r) {
    if (r > 0)
      earlier.emplace_back(coordinate(positions[r - 1], &Point::x),
                           coordinate(positions[r - 1], &Point::y));
    Formulas there;
    for (const auto& [square, at] : positions[r]) there.push_back(at);
    const auto each = static_cast<std::size_t>(query_.rules.burns);
    for (const Move& move : std::span(moves_).subspan(r * each, each)) {
      Formulas forbidden{s_.all({move.x == s_.number(origin.x), move.y == s_.number(origin.y)})};
      for (const auto& [x, y] : earlier) {
        forbidden.push_back(s_.all(
            {move.x - x <= power, x - move.x <= power, move.y - y <= power, y - move.y <= power}));
      }
      s_.require(s_.no(s_.all({move.made, journey[r], s_.any(there), s_.any(forbidden)})));
    }
  }
}

void DevilEncoding::close(Translator& translator, const std::vector<Position>& positions) {
  for (const Int p : wall::nicePowers(query_)) {
    const Formulas journey = journeys(p, positions);
    protectSquares(p, positions, journey);
    if (!moves_.empty()) protectFromMoves(translator, p, positions, journey);
  }
  if (moves_.empty()) return;
  for (Int round = 1; round <= query_.rounds; ++round) {
    for (const auto& [square, by] : squares_) {
      s_.require(by[static_cast<std::size_t>(round)] ==
                 burned(round, s_.number(square.x), s_.number(square.y)));
    }
  }
  limitTotals();
}

void DevilEncoding::limitTotals() {
  for (Int round = 1; round < query_.rounds; ++round) {
    Formulas burnedByNow;
    for (const auto& [square, by] : squares_)
      burnedByNow.push_back(by[static_cast<std::size_t>(round)]);
    s_.requireAtMost(burnedByNow, round * query_.rules.burns);
  }
  // What a walk costs is argued row by row.
  std::map<Int, Formulas> byRow;
  for (const auto& [square, by] : squares_) byRow[square.y].push_back(by.back());
  std::vector<Formulas> rows;
  for (const auto& [y, row] : byRow) rows.push_back(row);
  s_.requireAtMostInAll(rows, query_.rounds * query_.rules.burns);
}

bool DevilEncoding::tighten() {
  if (!moves_.empty() || tightenings_ == 2) return false;
  if (++tightenings_ == 1) {
    limitTotals();
    return true;
  }
  for (Int round = 2; round <= query_.rounds; ++round) {
    Formulas burnedNow;
    for (const auto& [square, by] : squares_)
      burnedNow.push_back(s_.all({burned(round, square), s_.no(burned(round - 1, square))}));
    s_.requireAtMost(burnedNow, query_.rules.burns);
  }
  return query_.rounds >= 2;
}

std::vector<Burn> DevilEncoding::burns(const z3::model& model, Int rounds) const {
  const auto read = [&](const z3::expr& term) { return Translator::read(model, term); };
  const auto each = static_cast<std::size_t>(query_.rules.burns);
  std::vector<Burn> burns;
  for (std::size_t round = 1; static_cast<Int>(round) <= rounds; ++round) {
    if (moves_.empty()) {
      for (const auto& [square, by] : squares_) {
        if (read(by[round]) > read(by[round - 1])) burns.emplace_back(square);
      }
    } else {
      for (const Move& move : std::span(moves_).subspan((round - 1) * each, each)) {
        burns.push_back(read(move.made) != 0 ? Burn(Point{read(move.x), read(move.y)}) : Burn());
      }
    }
    burns.resize(round * each);
  }
  burns.resize(static_cast<std::size_t>(query_.rounds) * each);
  return burns;
}

}  // namespace advocate::smt
