#include "checker/engines/on_trace.hpp"

#include "checker/engines/goals.hpp"
#include "checker/engines/shrink.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate::engines {
namespace {

using namespace claims;

Play playOf(const Trace& trace) {
  if (trace.game == Game::wall) return {trace.rules, trace.burns};
  std::vector<Int> columns;
  columns.reserve(trace.angel.size());
  for (const Point square : trace.angel) columns.push_back(square.x);
  return {trace.rules, columns};
}

class TraceJudge {
 public:
  TraceJudge(const Claim& claim, const Trace& trace, const Stop& stop)
      : claim_(claim), play_(playOf(trace)), circuit_(stop) {}

  Finding run() {
    const Stop& stop = circuit_.stop();
    const Int rounds = play_.rounds();
    const Scope scope{-1, rounds, 2 * rounds + 2, 0, true};
    const Coverage coverage =
        forEachInstance(claim_, play_.rules(), scope, circuit_, stop,
                        [&](const Instance& instance) { return take(instance); });
    if (found_) {
      const Example example = replayed(claim_, play_.rules(), *found_, stop);
      return {verdictWithExample(claim_.negated, example), "replay", example.rounds, {}};
    }
    Verdict verdict = met_ ? Verdict(Holds()) : Vacuous();
    if (claim_.negated) verdict = Undecided{Reason::witness, "this play is no witness"};
    return {verdict, "replay", rounds, coverage.caps};
  }

 private:
  // A play that stops being nice is still the start of one that passes from then on.
  Int niceRounds(Int p) {
    const auto [entry, added] = niceRounds_.try_emplace(p);
    if (added) entry->second = firstNotNice(p, play_.wallGame()).value_or(play_.rounds() + 1) - 1;
    return entry->second;
  }

  bool take(const Instance& instance) {
    Node early = Node::yes;
    for (const Int p : instance.nice)
      early =
          circuit_.both(early, circuit_.lessEqual(instance.needs, circuit_.number(niceRounds(p))));
    met_ = met_ || solve(instance, circuit_.both(early, instance.met));
    found_ = solve(instance, circuit_.both(early, instance.broken));
    circuit_.truncate(Circuit().size());
    return !found_;
  }

  std::optional<Assignment> solve(const Instance& instance, Node goal) {
    Solver solver(circuit_, goal);
    return solveGoal(claim_, instance, solver, play_, [&] {
      Value moves = play_.value();
      for (const Int p : instance.nice) {
        const auto kept = static_cast<std::size_t>(niceRounds(p) * play_.rules().burns);
        std::fill(moves.parts.begin() + static_cast<std::ptrdiff_t>(kept), moves.parts.end(),
                  Value());
      }
      return moves;
    });
  }

  const Claim& claim_;
  Play play_;
  Circuit circuit_;
  std::map<Int, Int> niceRounds_;
  std::optional<Assignment> found_;
  bool met_ = false;
};

}  // namespace

bool isAbout(const Claim& claim, const Trace& trace) {
  return claim.playerKind() == (trace.game == Game::wall ? Kind::devil : Kind::path);
}

Finding decideOnTrace(const Claim& claim, const Trace& trace, const Stop& stop) {
  try {
    return TraceJudge(claim, trace, stop).run();
  } catch (const Stopped& stopped) {
    return {Undecided{reasonFor(stopped.cause), stopped.what()}, "replay", {}, {}};
  } catch (const TooLarge& excess) {
    return {verdictPastLimit(excess), "replay", {}, {}};
  } catch (const Unsupported& unsupported) {
    return {unsupported, "replay", {}, {}};
  } catch (const GaveUp& failure) {
    return {Undecided{failure.reason, failure.what()}, "replay", {}, {}};
  } catch (const Overflow& overflow) {
    return {Undecided{Reason::overflow, overflow.what()}, "replay", {}, {}};
  }
}

}  // namespace advocate::engines
