#include "checker/engines/decide.hpp"

#include "checker/engines/shrink.hpp"
#include "checker/language/workload.hpp"

namespace advocate::engines {
namespace {

using claims::TooLarge;
using claims::Unsupported;

// Under the default time, the first bounds get longer, so that a busy machine changes no verdict on
// a shallow claim.
constexpr Int shallowRounds = 6;
constexpr double shallowSeconds = 5;
// A bound that nothing meets says nothing, so the check goes on for this long to find one that
// does.
constexpr double unmetSeconds = 10;
constexpr Int defaultRandomRounds = 128;
constexpr double glanceSeconds = 0.5;

struct Unsuited {};

class Run {
 public:
  Run(const Claim& claim, const Request& request, Engine& engine, bool hasFallback,
      const Stop& stop)
      : claim_(claim), request_(request), engine_(engine), hasFallback_(hasFallback), stop_(stop) {}

  // Throws `Unsuited` only if there is a fallback. Random plays, but not shrinking, end by
  // `sampling`.
  Finding finding(const Stop& sampling) {
    try {
      return engine_.isExhaustive() ? deepen() : sample(sampling);
    } catch (const Stopped& stopped) {
      if (!stop_.cause() && completed_ >= 0) return clean();
      return undecided(reasonFor(stopped.cause), stopped.what());
    } catch (const GaveUp& failure) {
      return undecided(failure.reason, failure.what());
    } catch (const Overflow& overflow) {
      return undecided(Reason::overflow, overflow.what());
    } catch (const std::bad_alloc&) {
      return undecided(Reason::memory, "out of memory");
    } catch (const TooLarge& excess) {
      if (hasFallback_) throw Unsuited();
      if (completed_ < 0) return say(verdictPastLimit(excess));
      return request_.rounds ? undecided(Reason::limit, excess.what()) : clean();
    } catch (const Unsupported& unsupported) {
      if (hasFallback_) throw Unsuited();
      return {unsupported, std::string(engine_.name()), {}, {}};
    }
  }

 private:
  Finding deepen() {
    const Int target = request_.rounds.value_or(defaultRounds);
    const Stop brief = request_.rounds ? stop_ : stop_.within(defaultSeconds);
    const Stop patient = request_.rounds ? stop_ : stop_.within(shallowSeconds);
    const Stop untilMet = request_.rounds ? stop_ : stop_.within(unmetSeconds);
    for (Int rounds = 0; rounds <= target; rounds = boundAfter(rounds, target)) {
      const bool shallow = rounds <= (claim_.player() ? shallowRounds : 0);
      const Stop& stop = rounds > 0 && !met_ ? untilMet : (shallow ? patient : brief);
      if (request_.progress) request_.progress(engine_.name(), rounds);
      Scope scope = scopeOf(rounds);
      const bool capsMoved = std::ranges::any_of(caps_, [&](const auto& cap) {
        return cap.second != (cap.first.ends_with(".length") ? scope.listCap : scope.natCap);
      });
      scope.after = capsMoved ? -1 : completed_;
      const Problem problem(claim_, request_.rules, scope, stop);
      if (hasFallback_ && hasAvoidableCap(problem, scope, stop)) throw Unsuited();
      if (std::optional<Assignment> found = ask(problem, rounds, &Instance::broken, stop)) {
        Caps caps = capsMoved ? Caps() : caps_;
        const Example example =
            fewest(replayed(claim_, request_.rules, *found, stop_), scope, caps);
        return withExample(example, rounds, caps);
      }
      const bool met = met_ || ask(problem, rounds, &Instance::met, stop);
      if (capsMoved) caps_.clear();
      caps_.insert(problem.coverage.caps.begin(), problem.coverage.caps.end());
      met_ = met;
      completed_ = rounds;
      if (!problem.coverage.cut && caps_.empty()) {
        exhausted_ = true;
        completed_ = claim_.player() ? request_.rounds.value_or(rounds) : 0;
        break;
      }
    }
    return clean();
  }

  [[nodiscard]] bool hasAvoidableCap(const Problem& problem, Scope scope, const Stop& stop) const {
    scope.explicitNats = false;
    return !problem.coverage.caps.empty() &&
           Problem(claim_, request_.rules, scope, stop).coverage.caps.size() <
               problem.coverage.caps.size();
  }

  // Each round multiplies the cost, so the bound just below a deep target is not worth a pass of
  // its own. Shards must all take the same bounds, so this does not look at the clock.
  [[nodiscard]] Int boundAfter(Int rounds, Int target) const {
    constexpr Int deep = 10;
    const bool leap = request_.rounds && claim_.playerKind() == claims::Kind::devil &&
                      rounds >= deep && (target - rounds) % 2 == 0;
    return rounds + (leap ? 2 : 1);
  }

  Finding sample(const Stop& stop) {
    const Int target = request_.rounds.value_or(defaultRandomRounds);
    for (Int rounds = std::min<Int>(8, target);; rounds = std::min(2 * rounds, target)) {
      if (request_.progress) request_.progress(engine_.name(), rounds);
      Scope scope = scopeOf(rounds);
      scope.natCap = natCapOf(rounds);
      std::optional<Problem> problem;
      try {
        problem.emplace(claim_, request_.rules, scope, stop);
      } catch (const TooLarge&) {
        if (rounds <= 8) throw;
        break;
      }
      if (std::optional<Assignment> found = ask(*problem, rounds, &Instance::broken, stop)) {
        return withExample(replayed(claim_, request_.rules, *found, stop_), rounds, {});
      }
      if (rounds == target) break;
    }
    return undecided(Reason::random, "random plays found no counterexample, which shows nothing");
  }

  static Int natCapOf(Int rounds) { return 2 * rounds + 2; }

  // With a play and a target, the cap is the target's from the start, so that no bound is redone.
  [[nodiscard]] Scope scopeOf(Int rounds) const {
    const Int capped = claim_.player() ? request_.rounds.value_or(rounds) : rounds;
    return {-1, rounds, natCapOf(capped), rounds, engine_.isExplicit()};
  }

  std::optional<Assignment> ask(const Problem& problem, Int rounds, Node Instance::*condition,
                                const Stop& stop) {
    std::map<std::vector<Int>, std::vector<Goal>> byDevil;
    for (const Instance& instance : problem.instances) {
      const Node goal = instance.*condition;
      if (goal == Node::yes && condition == &Instance::met) return Assignment();
      if (goal != Node::no) byDevil[instance.nice].push_back({goal, &instance});
    }
    for (auto& [nice, goals] : byDevil) {
      const Query query{claim_,
                        request_.rules,
                        problem.circuit,
                        rounds,
                        nice,
                        std::move(goals),
                        condition == &Instance::broken,
                        request_.effort,
                        stop};
      if (hasFallback_ && !engine_.suits(query)) throw Unsuited();
      if (std::optional<Assignment> found = engine_.find(query)) return found;
    }
    return std::nullopt;
  }

  // The scope may span several bounds, and each of those below the example is still to be tried.
  Example fewest(Example example, Scope scope, Caps& caps) {
    try {
      for (scope.rounds = scope.after + 1; scope.rounds < example.rounds;
           scope.after = scope.rounds++) {
        const Problem problem(claim_, request_.rules, scope, stop_);
        if (std::optional<Assignment> found =
                ask(problem, scope.rounds, &Instance::broken, stop_)) {
          return replayed(claim_, request_.rules, *found, stop_);
        }
        caps.insert(problem.coverage.caps.begin(), problem.coverage.caps.end());
      }
    } catch (const Stopped&) {
      return example;  // It refutes the claim all the same.
    }
    return example;
  }

  [[nodiscard]] Finding withExample(const Example& found, Int bound, const Caps& caps) const {
    Example example = shrink(claim_, request_.rules, found, stop_);
    example.foundAt = bound;
    return {verdictWithExample(claim_.negated, example), std::string(engine_.name()),
            example.rounds, example.rounds > 0 ? caps : Caps()};
  }

  [[nodiscard]] Finding clean() const {
    const Partial covered{met_, exhausted_};
    if (request_.effort.shard.requested) return say(covered);
    return say(verdictWithoutExample(claim_.negated, covered));
  }

  [[nodiscard]] Finding undecided(Reason reason, const std::string& detail) const {
    return say(Undecided{reason, detail});
  }

  [[nodiscard]] Finding say(Verdict verdict) const {
    return {std::move(verdict), std::string(engine_.name()),
            completed_ < 0 ? std::nullopt : std::optional(completed_), caps_};
  }

  const Claim& claim_;
  const Request& request_;
  Engine& engine_;
  bool hasFallback_;
  const Stop& stop_;
  Int completed_ = -1;
  Caps caps_;
  bool met_ = false;
  bool exhausted_ = false;
};

}  // namespace

Finding decide(const Claim& claim, const Request& request, std::span<Engine* const> engines,
               const Stop& stop) {
  std::vector<Engine*> exhaustive(engines.begin(), engines.end());
  std::erase_if(exhaustive, [](const Engine* engine) { return !engine->isExhaustive(); });
  if (exhaustive.empty()) return Run(claim, request, *engines.front(), false, stop).finding(stop);
  std::optional<Finding> finding;
  for (std::size_t i = 0; !finding; ++i) {
    try {
      finding = Run(claim, request, *exhaustive[i], i + 1 < exhaustive.size(), stop).finding(stop);
    } catch (const Unsuited&) {
      continue;
    }
  }
  const Verdict& verdict = finding->verdict;
  const bool open = std::holds_alternative<Holds>(verdict) ||
                    std::holds_alternative<Vacuous>(verdict) ||
                    std::holds_alternative<Undecided>(verdict);
  if (!open || request.rounds || !claim.player()) return *finding;
  for (Engine* engine : engines) {
    if (engine->isExhaustive()) continue;
    Finding deeper = Run(claim, request, *engine, false, stop).finding(stop.within(glanceSeconds));
    if (deeper.example() != nullptr) return deeper;
  }
  return *finding;
}

}  // namespace advocate::engines
