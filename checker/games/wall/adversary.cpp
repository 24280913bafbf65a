#include "checker/games/wall/reach.hpp"
#include "checker/rules/ledger.hpp"

namespace advocate::wall {
namespace {

// A Devil who steers the walk. He saves up burns while the walk goes its own way, and spends them,
// through the ledger, to push it in one direction or round in circles. His mood changes now and
// then.
class SteeringDevil {
 public:
  SteeringDevil(const Query& query, Random& random)
      : query_(query),
        random_(random),
        reach_(query),
        ledger_(query.rules, nicePowers(query), query.rounds),
        cases_(wallCases(Direction::next, query.rules.corner)) {}

  std::vector<Burn> play() {
    moves_.assign(static_cast<std::size_t>(query_.rounds * query_.rules.burns), Burn());
    const Int steps = std::max<Int>(reach_.lastStep(), 1);
    moodLength_ = random_.between(2, std::max<Int>(steps, 2));
    noise_ = random_.among(std::array<Int, 3>{0, 2, 6});
    followsReach_ = random_.chance(50);
    mood_ = {origin, random_.between(0, steps * 2 / 3)};
    backtracksLeft_ = followsReach_ ? 4 * steps : 0;
    walkOn(0, initialWall);
    return moves_;
  }

 private:
  struct Mood {
    Point heading;  // The origin stands for saving burns.
    Int until;
  };

  Int appealOf(const WallCase& option, Wall from) {
    const Point moved = wallOutside(resultFrom(from.square, option)) - wallOutside(from);
    const Side along = tangentSide(option.result.side);
    const Point onward = moved + sideNeighbor(origin, along);
    const Int cost = std::ranges::count_if(option.sightings, [&](const Sighting& sighting) {
      return sighting.occupied && !inLeftHalf(from.square + sighting.square);
    });
    return 2 * (onward.x * mood_.heading.x + onward.y * mood_.heading.y) - cost +
           random_.between(0, noise_);
  }

  bool walkOn(Int step, Wall wall) {
    const Int each = query_.rules.steps;
    if (step > 0 && step % each == 0) ledger_.arrive(step / each, wallOutside(wall));
    if (step == reach_.lastStep()) return finish(step, wall);
    if (step >= mood_.until) {
      const Point heading{random_.between(-1, 1), random_.between(-1, 1)};
      mood_ = {heading, step + random_.between(1, moodLength_)};
    }
    std::vector<std::pair<Int, const WallCase*>> options;
    for (const WallCase& option : cases_[indexOf(wall.side)]) {
      options.emplace_back(-appealOf(option, wall), &option);
    }
    std::ranges::sort(options);
    for (const auto& [appeal, option] : options) {
      const Wall next = resultFrom(wall.square, *option);
      if (followsReach_ && !reach_.matters(step + 1, next)) continue;
      if (ledger_.assumeSightings(wall.square, option->sightings, step / each + 1,
                                  [&] { return walkOn(step + 1, next); })) {
        return true;
      }
    }
    return --backtracksLeft_ < 0 && finish(step, wall);
  }

  // Claims also look at squares off the walk, so some spare burns go there.
  bool finish(Int step, Wall wall) {
    const Int round = std::min(step / query_.rules.steps + 1, query_.rounds);
    const std::function<bool()> done = [&] {
      moves_ = ledger_.moves();
      return true;
    };
    const Point near = random_.chance(50) ? wall.square : origin;
    const Point stray = near + Point{random_.between(-4, 4), random_.between(-4, 4)};
    return (round > 0 && random_.chance(50) &&
            ledger_.assume(stray, random_.between(1, round), true, done)) ||
           done();
  }

  const Query& query_;
  Random& random_;
  Reach reach_;
  Ledger ledger_;
  const WallCases& cases_;
  std::vector<Burn> moves_;
  Mood mood_{};
  Int moodLength_ = 0;
  Int noise_ = 0;
  Int backtracksLeft_ = 0;
  bool followsReach_ = false;
};

}  // namespace

std::function<Value()> steeringDevil(const Query& query, Random& random) {
  return
      [devil = std::make_shared<SteeringDevil>(query, random)] { return valueOf(devil->play()); };
}

}  // namespace advocate::wall
