#include "checker/games/wall/game.hpp"

#include "checker/engines/goals.hpp"
#include "checker/games/wall/gates.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate::wall {

using namespace engines;

namespace {

class WallPlay : public GamePlay {
 public:
  WallPlay(const Rules& rules, std::span<const Burn> burns)
      : GamePlay(rules), trace(playWall(rules, burns)) {
    trace.burns.resize(static_cast<std::size_t>(WallPlay::rounds() * rules.burns));
    for (Int k = 0; const Burn& burn : burns) {
      if (burn) firstBurned_.try_emplace(*burn, k / rules.burns + 1);
      ++k;
    }
  }

  [[nodiscard]] Int rounds() const override { return std::ssize(trace.angel) - 1; }
  [[nodiscard]] Value moves() const override { return valueOf(trace.burns); }

  Int roundsMeeting(const Assumption& nice) override {
    const auto [entry, added] = niceRounds_.try_emplace(nice.number);
    if (added) entry->second = firstNotNice(nice.number, trace).value_or(rounds() + 1) - 1;
    return entry->second;
  }

  Interval atom(const Cell& cell, Interval a, Interval b, Interval /*c*/) override {
    const auto index = static_cast<std::size_t>(cell.value);
    const auto truth = [](bool value) { return Interval::of(value ? 1 : 0); };
    switch (static_cast<Atom>(cell.atom)) {
      case Atom::x:
      case Atom::y:
      case Atom::vertical:
      case Atom::negative: return Interval::of(wallAtom(cell, trace.walls[index]));
      case Atom::burnMade: return truth(trace.burns[index].has_value());
      case Atom::burnX: return Interval::of(trace.burns[index].value_or(origin).x);
      case Atom::burnY: return Interval::of(trace.burns[index].value_or(origin).y);
      case Atom::burned: break;
    }
    if (a.isPoint() && b.isPoint()) {
      const auto found = firstBurned_.find({a.value(), b.value()});
      return truth(found != firstBurned_.end() && found->second <= cell.value);
    }
    return Interval::truth(true, std::ranges::any_of(firstBurned_, [&](const auto& burn) {
                             return burn.second <= cell.value && a.contains(burn.first.x) &&
                                    b.contains(burn.first.y);
                           }));
  }

  // A round may go, with the later burns moved as the walk would have moved them; or a burn may.
  [[nodiscard]] bool offerSimpler(const Offer& offer) const override {
    const auto each = static_cast<std::ptrdiff_t>(rules.burns);
    for (std::size_t round = trace.angel.size() - 1; round-- > 0;) {
      for (const Point shift :
           {origin, Point{0, rules.steps}, trace.angel[round + 1] - trace.angel[round]}) {
        std::vector<Burn> burns = trace.burns;
        const auto first = burns.begin() + static_cast<std::ptrdiff_t>(round) * each;
        for (auto later = burns.erase(first, first + each); later != burns.end(); ++later) {
          if (*later && jump(maxRounds * rules.steps, origin, **later)) *later = **later - shift;
        }
        burns.resize(trace.burns.size());
        if (std::ranges::any_of(burns, &Burn::has_value) && offer(valueOf(burns))) return true;
      }
    }
    for (std::size_t i = 0; i < trace.burns.size(); ++i) {
      if (!trace.burns[i]) continue;
      Value fewer = moves();
      fewer.parts[i] = Value();
      if (offer(fewer)) return true;
    }
    return false;
  }

  void illustrate(const language::Claim& /*claim*/, language::Evaluator& /*evaluator*/,
                  Illustration& out) override {
    out.trace = trace;
  }

  void mark(const Term& term, const language::Values& args, Illustration& out) const override {
    if (isNamed(term, "wallTrace")) out.walls.push_back(args[1].number);
    if (isNamed(term, "current")) out.moves.push_back(args[0].number);
  }

  Trace trace;

 private:
  std::map<Point, Int> firstBurned_;  // The round, from 1.
  std::map<Int, Int> niceRounds_;
};

class WallGame : public ClaimGame {
  [[nodiscard]] std::unique_ptr<GamePlay> play(const Rules& rules,
                                               const Value& moves) const override {
    return std::make_unique<WallPlay>(rules, burnsOf(moves));
  }
  [[nodiscard]] std::optional<Value> movesOf(const Trace& trace) const override {
    return trace.game == Game::wall ? std::optional(valueOf(trace.burns)) : std::nullopt;
  }
  [[nodiscard]] Value resized(const Rules& rules, Value moves, Int rounds) const override {
    moves.parts.resize(static_cast<std::size_t>(rounds * rules.burns));
    return moves;
  }
  [[nodiscard]] Int activityOf(const Value& moves) const override {
    return std::ssize(moves.parts) - std::ranges::count(moves.parts, Value());
  }
  [[nodiscard]] Search search() const override { return searchWalks; }
  // There are too many plays to split a free variable anew for each.
  [[nodiscard]] bool suitsSearch(const Query& query) const override {
    return !anyCell(query, [](const Cell& cell) { return isVariable(cell.gate); });
  }
  [[nodiscard]] bool growsSteeply() const override { return true; }
  [[nodiscard]] std::function<Value()> adversary(const Query& query,
                                                 Random& random) const override {
    return steeringDevil(query, random);
  }
  [[nodiscard]] circuit::FindInList findInList() const override { return findAmongBurns; }
};

}  // namespace

const ClaimGame& game() {
  static const WallGame only;
  return only;
}

const Trace& traceOf(const Play& play) {
  static const Trace none = playWall({}, {});
  const auto* own = dynamic_cast<const WallPlay*>(&play);
  return own != nullptr ? own->trace : none;
}

std::vector<Int> nicePowers(const Query& query) {
  std::vector<Int> powers(query.assumptions.size());
  std::ranges::transform(query.assumptions, powers.begin(), &Assumption::number);
  return powers;
}

std::vector<Int> stepsNeeded(const Circuit& circuit, const Rules& rules) {
  std::vector<Int> steps(circuit.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Cell& cell = circuit[static_cast<Node>(i)];
    if (isWallAtom(cell)) {
      steps[i] = cell.value;
    } else if (cell.is(Atom::burned)) {
      steps[i] = (cell.value - 1) * rules.steps;
    } else if (isBurnAtom(cell)) {
      steps[i] = cell.value / rules.burns * rules.steps;
    }
    for (const Node arg : cell.inputs()) steps[i] = std::max(steps[i], steps[indexOf(arg)]);
  }
  return steps;
}

}  // namespace advocate::wall
