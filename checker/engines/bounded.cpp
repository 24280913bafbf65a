#include "checker/engines/bounded.hpp"

#include "checker/engines/replay.hpp"
#include "checker/engines/shrink.hpp"

#include "checker/language/build.hpp"

namespace advocate::engines {
namespace {

// Without a bound, a check deepens for this long, and no further than this.
constexpr double defaultSeconds = 1.5;
constexpr Int defaultRounds = 40;
// Under the default time, the first bounds get longer, so that a busy machine changes no verdict on
// a shallow claim.
constexpr Int shallowRounds = 8;
constexpr double shallowSeconds = 5;
// A bound that nothing meets says nothing, so the check goes on for this long to find one that
// does.
constexpr double unmetSeconds = 10;
constexpr Int defaultRandomRounds = 128;

// One engine on one claim.
class Run {
 public:
  Run(BoundedEngine& engine, const Claim& claim, const Request& request, const Stop& stop,
      bool mayDecline)
      : engine_(engine), claim_(claim), request_(request), stop_(stop), mayDecline_(mayDecline) {}

  std::optional<Finding> operator()(const Stop& turn) {
    std::optional<Finding> found;
    const Stop::Clock::time_point begun = Stop::Clock::now();
    const std::optional<Failure> failure =
        attempt([&] { found = engine_.isExhaustive() ? deepen(turn) : sample(turn); });
    spent_ += Stop::Clock::now() - begun;
    if (!failure) return found;
    switch (failure->cause) {
      case Failure::Cause::stopped:  // If only the turn or the default time is up, the bound
                                     // reached stands.
        return !stop_.cause() && completed_ >= 0 ? clean() : say(failure->verdict);
      case Failure::Cause::gaveUp: return say(failure->verdict);
      case Failure::Cause::tooLarge:
        if (mayDecline_ || completed_ < 0) break;
        return request_.rounds ? say(Undecided{Reason::limit, failure->detail}) : clean();
      case Failure::Cause::unsupported: break;
    }
    if (mayDecline_) return std::nullopt;
    return Finding{failure->verdict, std::string(engine_.name())};
  }

 private:
  // Each bound takes only the instances that need more rounds than the last, unless a cap has grown
  // with it: then the old rounds have new instances too.
  Finding deepen(const Stop& turn) {
    const Int target = request_.rounds.value_or(defaultRounds);
    // On a play, most of the work is in the last bound, which would have to be begun again.
    const Stop withinBound = claim_.hasRounds() ? turn.withAnyWork() : turn;
    const auto allowed = [&](double seconds) {
      return request_.rounds ? withinBound : withinBound.within(seconds - spent_.count());
    };
    const Stop brief = allowed(defaultSeconds);
    const Stop patient = allowed(shallowSeconds);
    const Stop untilMet = allowed(unmetSeconds);
    for (Int rounds = boundAfter(completed_, target); rounds <= target && !exhausted_;
         rounds = boundAfter(rounds, target)) {
      turn.poll();
      const bool shallow = rounds <= (claim_.hasRounds() ? shallowRounds : 0);
      const Stop& stop = rounds > 0 && !met_ && !mayBeMet_ ? untilMet : (shallow ? patient : brief);
      if (request_.progress) request_.progress(engine_.name(), rounds);
      Scope scope = scopeOf(rounds);
      const bool capsMoved = std::ranges::any_of(caps_, [&](const auto& cap) {
        return cap.second != (cap.first.ends_with(".length") ? scope.listCap : scope.natCap);
      });
      scope.after = capsMoved ? -1 : completed_;
      const Problem problem(claim_, request_.rules, scope, stop);
      if (mayDecline_ && hasAvoidableCap(problem, scope, stop)) decline();
      if (std::optional<Assignment> found = ask(problem, rounds, &Instance::broken, stop)) {
        Caps caps = capsMoved ? Caps() : caps_;
        const Example example =
            fewest(replayed(claim_, request_.rules, *found, stop_, rounds), scope, caps);
        return withExample(example, rounds, caps);
      }
      const bool met = met_ || isMet(problem, rounds, stop);
      if (capsMoved) caps_.clear();
      caps_.insert(problem.coverage.caps.begin(), problem.coverage.caps.end());
      met_ = met;
      completed_ = rounds;
      if (!problem.coverage.cut && caps_.empty()) {
        exhausted_ = true;
        completed_ = claim_.hasRounds() ? request_.rounds.value_or(rounds) : 0;
      }
    }
    return clean();
  }

  // What meets a loose instance counts only if the rest of its functions can be filled in.
  bool isMet(const Problem& problem, Int rounds, const Stop& stop) {
    const std::optional<Assignment> values = ask(problem, rounds, &Instance::met, stop);
    if (!values || std::ranges::none_of(problem.instances, &Instance::isLoose))
      return values.has_value();
    Claim hypotheses = claim_;
    hypotheses.conclusion = literalOf(Kind::prop, 0, claim_.place);
    mayBeMet_ = true;
    const bool isReplayed = !attempt([&] { replayed(hypotheses, request_.rules, *values, stop); });
    stop.poll();
    return isReplayed;
  }

  [[noreturn]] void decline() const {
    throw Unsupported(claim_.place, "another engine suits this better");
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
    const bool leap = request_.rounds && claim_.player() && gameOf(claim_)->growsSteeply() &&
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
    return say(
        Undecided{Reason::random, "random plays found no counterexample, which shows nothing"});
  }

  static Int natCapOf(Int rounds) { return 2 * rounds + 2; }

  // With a play and a target, the cap is the target's from the start, so that no bound is redone.
  [[nodiscard]] Scope scopeOf(Int rounds) const {
    const Int capped = claim_.hasRounds() ? request_.rounds.value_or(rounds) : rounds;
    return {-1, rounds, natCapOf(capped), rounds, engine_.isExplicit()};
  }

  std::optional<Assignment> ask(const Problem& problem, Int rounds, Node Instance::*condition,
                                const Stop& stop) {
    std::map<std::vector<Assumption>, std::vector<Goal>> byAssumptions;
    const bool isLoose = std::ranges::any_of(problem.instances, &Instance::isLoose);
    for (const Instance& instance : problem.instances) {
      const Node goal = instance.*condition;
      if (goal == Node::yes && condition == &Instance::met && !isLoose) return Assignment();
      if (goal != Node::no) byAssumptions[instance.assumptions].push_back({goal, &instance});
    }
    for (auto& [assumptions, goals] : byAssumptions) {
      const Query query{claim_,
                        request_.rules,
                        problem.circuit,
                        rounds,
                        assumptions,
                        std::move(goals),
                        condition == &Instance::broken,
                        request_.effort,
                        stop};
      if (mayDecline_ && !engine_.suits(query)) decline();
      try {
        std::optional<Assignment> found = engine_.find(query);
        hasCandidate_ =
            hasCandidate_ || (found && query.forCounterexample && (!isLoose || claim_.hasRounds()));
        if (found) return found;
      } catch (const Overflow&) {
        hasCandidate_ = hasCandidate_ || query.forCounterexample;
        throw;
      }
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
          return replayed(claim_, request_.rules, *found, stop_, scope.rounds);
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
    if (!met_ && mayBeMet_ && !exhausted_ && !claim_.negated)
      return say(
          Undecided{Reason::quantifier, "no whole function was shown to meet the hypotheses"});
    const Partial covered{met_ || mayBeMet_, exhausted_};
    if (request_.effort.shard.requested) return say(covered);
    return say(verdictWithoutExample(claim_.negated, covered));
  }

  [[nodiscard]] Finding say(Verdict verdict) const {
    if (auto* undecided = std::get_if<Undecided>(&verdict)) undecided->hasCandidate = hasCandidate_;
    return {std::move(verdict), std::string(engine_.name()),
            completed_ < 0 ? std::nullopt : std::optional(completed_), caps_};
  }

  BoundedEngine& engine_;
  const Claim& claim_;
  const Request& request_;
  Stop stop_;
  bool mayDecline_;
  std::chrono::duration<double> spent_{};  // In earlier turns.
  Int completed_ = -1;
  Caps caps_;
  bool met_ = false;
  bool mayBeMet_ = false;
  bool exhausted_ = false;
  bool hasCandidate_ = false;
};

}  // namespace

BoundedEngine::Turns BoundedEngine::begin(const Claim& claim, const Request& request,
                                          const Stop& stop, bool mayDecline) {
  return Run(*this, claim, request, stop, mayDecline);
}

}  // namespace advocate::engines
