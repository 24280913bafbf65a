#include "checker/engines/enumerate/enumerate.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/survey.hpp"
#include "checker/language/build.hpp"
#include "checker/language/endless.hpp"
#include "checker/language/general.hpp"
#include "checker/language/print.hpp"

namespace advocate::engines {
namespace {

using interpreter::Dimension;

// The scopes to try, as {size, span, length}. Lengths come before wide integers, since few faults
// need both.
constexpr auto ladder = std::to_array<Extent>({{1, 2, 1},
                                               {2, 2, 2},
                                               {3, 2, 3},
                                               {4, 2, 4},
                                               {4, 3, 4},
                                               {4, 4, 4},
                                               {5, 4, 5},
                                               {6, 5, 6},
                                               {8, 7, 8},
                                               {12, 11, 12},
                                               {16, 17, 16},
                                               {24, 33, 24},
                                               {40, 65, 32},
                                               {64, 129, 32},
                                               {128, 257, 32}});
// The sizes past the ladder, of which only the greatest that is affordable is surveyed.
constexpr auto farSizes = std::to_array<Int>({200, 300, 500, 700, 1'000, 1'200, 1'500, 2'000, 3'000,
                                              5'000, 7'000, 10'000, 20'000, 50'000, 100'000});
// A verdict on a smaller scope says little, so the rungs up to this one get most of the budget.
constexpr Extent worthwhile{4, 4, 4};
constexpr Int longestSampled = 14;

// In the interpreter's steps, of which a core takes about 60 million a second.
struct Budget {
  Int promised;  // For the worthwhile rungs, if they have two integers or only a finset is limited.
  Int other;     // For all other scopes together.
  Int each;      // The most of `other` that one scope may take.
  Int beyond;    // The most of `other` that is left for the rungs above `worthwhile`.
  Int sampling;
  Int shrinking;
  Int named =
      0;  // For values that the claim names. They get more if nothing else has met the hypotheses.
  Int far = 0;  // For the scope past the ladder.
};
constexpr Budget usual{500'000'000, 60'000'000, 30'000'000, 15'000'000,
                       10'000'000,  50'000'000, 4'000'000,  20'000'000};
constexpr Budget quick{60'000, 40'000, 40'000, 20'000, 40'000, 5'000'000};

// The scope of `--rounds`.
Extent extentOf(Int rounds) {
  return {rounds, std::max(std::clamp<Int>(rounds, 1, 4), rounds / 2), rounds};
}

std::string headOf(const Term& quantifier) {
  if (quantifier.op == Op::builtin) return std::string(quantifier.builtin->name);
  const Variable& variable = *quantifier.variable;
  const char* symbol = quantifier.op == Op::forall ? "∀ " : quantifier.op == Op::exists ? "∃ " : "";
  return fmt::format("{}{} : {}", symbol, variable.name, show(variable.type));
}

std::vector<TermPtr> partsOfClaim(const Claim& claim) {
  std::vector<TermPtr> parts = claim.hypotheses;
  parts.push_back(claim.conclusion);
  return parts;
}

// Such as "`∀ n : Nat` in `Survives`".
std::string placeOf(const Term& quantifier, const Claim& claim) {
  std::string helper;
  const auto isInside = [&](const Term& term) {
    return anySubterm(term, [&](const Term& part) { return &part == &quantifier; });
  };
  const auto look = [&](const Term& part) {
    if (part.op == Op::call && isInside(*part.helper->body))
      helper = fmt::format(" in `{}`", part.helper->shortName);
    return !helper.empty();
  };
  anyUnfolded(*claim.conclusion, look);
  for (const TermPtr& hypothesis : claim.hypotheses) anyUnfolded(*hypothesis, look);
  return fmt::format("`{}`{}", headOf(quantifier), helper);
}

Undecided undecidedBy(const Doubt& doubt, const Claim& claim) {
  if (doubt.cause != Doubt::Cause::quantifier)
    return {doubt.cause == Doubt::Cause::overflow ? Reason::overflow : Reason::limit, doubt.detail};
  if (doubt.at == nullptr)
    return {Reason::quantifier,
            "a case that a proof rules out was reached, or an infinite part was needed"};
  return {Reason::quantifier,
          fmt::format("{} has infinitely many values, and those tried do not settle it",
                      placeOf(*doubt.at, claim))};
}

void refuseIfEndless(const Claim& claim) {
  for (const TermPtr& part : partsOfClaim(claim)) {
    const Term* endless = findEndless(*part);
    if (endless == nullptr) continue;
    throw Unsupported(
        endless->place,
        fmt::format(
            "no finite check can decide this: {} ranges over all the rounds of an infinite play",
            placeOf(*endless, claim)));
  }
}

void refuseOtherRules(const Claim& claim, const Rules& rules) {
  for (const TermPtr& part : partsOfClaim(claim)) {
    anyUnfolded(*part, [&](const Term& term) {
      if (rules == Rules() || term.op != Op::call || !term.helper->isOfGame) return false;
      throw Unsupported(claim.place,
                        fmt::format("`enumerate` runs Lean's `{}`, which no --rule changes",
                                    term.helper->shortName));
    });
  }
}

// Iterative deepening of the scope, for as long as the budget lasts. Each rung raises all limits at
// once, or failing that one at a time. A limit that cannot be raised stays where it is.
class Climb {
 public:
  Climb(const Claim& claim, const Request& request, const Budget& budget, const Stop& stop)
      : compiled_(claim, request.rules),
        request_(request),
        budget_(budget),
        stop_(stop),
        scope_(claim.variables.size(), {0, 1, 0}),
        frozen_(claim.variables.size()) {}

  void run() {
    findConfinements(compiled_, stop_);
    const bool isFixed =
        request_.rounds && (request_.effort.shard.requested || request_.engine == enumerateName);
    if (isFixed) {
      scope_.assign(scope_.size(), extentOf(*request_.rounds));
      best_ = survey(compiled_, scope_, interpreter::highest, request_.effort, stop_);
    } else {
      climb();
    }
    if (!best_ || (!best_->example && !request_.rounds && !isExhausted())) lookFurther();
    if (example()) example_ = simplified(compiled_, *example(), budget_.shrinking, stop_);
  }

  void sampleBeyond(Int longest) {
    example_ = sample(compiled_, budget_.sampling, longest, request_.effort.seed, stop_);
  }

  [[nodiscard]] const std::optional<Assignment>& example() const {
    return example_ || !best_ ? example_ : best_->example;
  }

  [[nodiscard]] Finding finding(const std::optional<Failure>& failure) const {
    const Claim& claim = compiled_.claim;
    Finding finding{Undecided{Reason::limit, "even its smallest values take too long to run"},
                    std::string(enumerateName)};
    if (example()) {
      finding.verdict = verdictWithExample(claim.negated, {*example()});
      return finding;
    }
    if (best_) {
      finding.caps = caps();
      Survey all = *best_;
      const Int metBeyond = all.met == 0 ? metByNamed_ : 0;
      all.instances += metBeyond;
      all.met += metBeyond;
      finding.counts = {all.instances, all.met};
      finding.verdict = verdictOf(all);
      const bool isUnmet =
          finding.is<Vacuous>() || (finding.is<Holds>() && metBeyond > 0 && !all.open);
      if (isUnmet && all.unmet && !failure)
        finding.neverMet = show(*claim.hypotheses[std::max(*all.unmet, compiled_.lastConfining)]);
    }
    if (failure) finding.verdict = failure->verdict;
    return finding;
  }

 private:
  using Limit = std::pair<std::size_t, Dimension>;

  void climb() {
    best_ = survey(compiled_, scope_, promisedLeft_, alone(), stop_);
    if (best_) promisedLeft_ -= best_->steps;
    bool isWorthwhile = true;
    for (Extent rung : ladder) {
      if (!best_ || best_->example || best_->unknown) return;
      const bool isLastWorthwhile = rung == worthwhile;
      for (const Dimension dimension : interpreter::allDimensions)
        if (request_.rounds)
          rung[dimension] = std::min(rung[dimension], extentOf(*request_.rounds)[dimension]);
      raiseTo(rung, isWorthwhile);
      if (isLastWorthwhile) otherLeft_ = std::min(otherLeft_, budget_.beyond);
      isWorthwhile = isWorthwhile && !isLastWorthwhile;
    }
  }

  void lookFurther() {
    sampleBeyond(longestSampled);
    if (example() || request_.rounds) return;
    const bool isUnmet = best_ && best_->met == 0;
    Sighting named = sampleNamed(compiled_, budget_.named * (isUnmet ? 4 : 1), isUnmet,
                                 request_.effort.seed, stop_);
    example_ = std::move(named.example);
    metByNamed_ = named.met;
    if (best_ && !best_->unknown) best_->unknown = named.lost;
    if (!example() && best_ && !best_->unknown) leap();
  }

  // Takes the limits as far as one survey can go, but for those that stuck lower on the ladder.
  void leap() {
    constexpr double stepsOfRegion = 20;  // Which the interpreter does not count.
    constexpr Int longest = 500;  // An estimate seldom goes deep enough into data to see its cost.
    std::vector<Limit> limits;
    bool gains = false;
    for (const Dimension dimension : interpreter::allDimensions) {
      for (std::size_t i = 0; i < scope_.size(); ++i) {
        if (best_->cuts[i][dimension] && scope_[i][dimension] < ladder.back()[dimension]) continue;
        limits.emplace_back(i, dimension);
        gains = gains || best_->cuts[i][dimension];
      }
    }
    if (!gains) return;
    const auto scopeOf = [&](Int size) {
      return raised(limits, {size, 2 * size + 1, std::min(size / 4, longest)});
    };
    const auto tooFar = std::ranges::partition_point(farSizes, [&](Int size) {
      const Estimate guess = estimate(compiled_, scopeOf(size), budget_.far / 50, stop_);
      return !guess.hasUnknown &&
             guess.steps + stepsOfRegion * guess.regions < static_cast<double>(budget_.far);
    });
    if (tooFar == farSizes.begin()) return;
    const Extents wider = scopeOf(*std::prev(tooFar));
    adopt(wider, survey(compiled_, wider, budget_.far * 3 / 2, request_.effort, stop_), false);
  }

  [[nodiscard]] Extents raised(const std::vector<Limit>& limits, const Extent& rung) const {
    Extents wider = scope_;
    for (const auto& [i, dimension] : limits) wider[i][dimension] = rung[dimension];
    return wider;
  }

  void raiseTo(const Extent& rung, bool isWorthwhile) {
    std::vector<Limit> all;
    std::vector<Limit> cutting;  // Those that have left something out.
    for (const Dimension dimension : {Dimension::length, Dimension::size, Dimension::span}) {
      for (std::size_t i = 0; i < scope_.size(); ++i) {
        if (frozen_[i][dimension] || scope_[i][dimension] >= rung[dimension]) continue;
        all.emplace_back(i, dimension);
        if (best_->cuts[i][dimension]) cutting.push_back(all.back());
      }
    }
    if (cutting.empty() || raise(all, rung, isWorthwhile)) return;
    for (const auto& [i, dimension] : cutting) {
      if (best_->example || best_->unknown) return;
      frozen_[i][dimension] = all.size() == 1 || !raise({{i, dimension}}, rung, isWorthwhile);
    }
  }

  bool raise(const std::vector<Limit>& limits, const Extent& rung, bool isWorthwhile) {
    constexpr double stepsWorthThreads = 2e6;
    const bool isPromised = isWorthwhile && (rung.span <= 2 || isOnlyFinsetLimited());
    Int& left = isPromised ? promisedLeft_ : otherLeft_;
    if (left <= 0) return false;
    if (request_.progress) request_.progress(enumerateName, rung.length);
    const Extents wider = raised(limits, rung);
    const Int allowed = isPromised ? left : std::min(left, budget_.each);
    const Estimate guess = estimate(compiled_, wider, allowed / 50, stop_);
    left -= guess.spent;
    if (guess.steps > static_cast<double>(allowed)) return false;
    std::optional<Survey> result =
        survey(compiled_, wider, allowed,
               guess.steps > stepsWorthThreads ? request_.effort : alone(), stop_);
    left -= result ? result->steps : allowed;
    return adopt(wider, std::move(result), isWorthwhile);
  }

  bool adopt(const Extents& wider, std::optional<Survey> result, bool isWorthwhile) {
    // An unknown among large values shows only that the quantifier gave up too soon.
    if (!result || (result->unknown && !result->example && !isWorthwhile)) return false;
    scope_ = wider;
    best_ = std::move(result);
    return true;
  }

  [[nodiscard]] bool isOnlyFinsetLimited() const {
    const auto isLimited = [](const Cuts& cuts) { return cuts != Cuts(); };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(best_->cuts, isLimited) -
                                                best_->cuts.begin());
    return std::ranges::count_if(best_->cuts, isLimited) == 1 &&
           compiled_.claim.variables[first]->type.kind == Kind::finset;
  }

  [[nodiscard]] Effort alone() const { return {.seed = request_.effort.seed}; }

  [[nodiscard]] bool isExhausted() const {
    return !best_->unknown &&
           std::ranges::all_of(best_->cuts, [](const Cuts& cuts) { return cuts == Cuts(); });
  }

  [[nodiscard]] Caps caps() const {
    Caps caps;
    for (std::size_t i = 0; i < best_->cuts.size(); ++i) {
      const std::string& name = compiled_.claim.variables[i]->name;
      const Cuts& cuts = best_->cuts[i];
      // A limit on the bits of a signed word leaves out its negative values.
      const bool isSigned = cuts.size && holdsSignedWords(compiled_.claim.variables[i]->type);
      const Int greatest =
          cuts.span ? interpreter::greatestInteger(scope_[i].span) : scope_[i].size;
      if (cuts.size && !isSigned) caps[name] = scope_[i].size;
      if (cuts.length) caps[name + ".length"] = scope_[i].length;
      if (!cuts.span && !isSigned) continue;
      caps[name + ".min"] = isSigned ? 0 : interpreter::leastInteger(scope_[i].span);
      caps[name + ".max"] = isSigned ? std::min(greatest, scope_[i].size) : greatest;
    }
    return caps;
  }

  [[nodiscard]] Verdict verdictOf(const Survey& survey) const {
    const Claim& claim = compiled_.claim;
    if (survey.unknown) return undecidedBy(*survey.unknown, claim);
    const bool isInDoubt = survey.met == 0 && survey.open && !claim.negated;
    if (isInDoubt && !isExhausted()) {
      Undecided why = undecidedBy(*survey.open, claim);
      why.detail = "nothing was shown to meet the hypotheses: " + why.detail;
      return why;
    }
    const Partial covered{survey.met > 0 || isInDoubt, isExhausted()};
    return request_.effort.shard.requested ? Verdict(covered)
                                           : verdictWithoutExample(claim.negated, covered);
  }

  CompiledClaim compiled_;
  const Request& request_;
  const Budget& budget_;
  const Stop& stop_;
  Extents scope_;
  std::vector<Cuts> frozen_;
  std::optional<Survey> best_;
  std::optional<Assignment> example_;
  Int metByNamed_ = 0;
  Int promisedLeft_ = budget_.promised;
  Int otherLeft_ = budget_.other;
};

}  // namespace

Finding enumerate(const Claim& claim, const Request& request, const Stop& stop) {
  std::optional<Climb> climb;
  const std::optional<Failure> failure = attempt([&] {
    refuseIfEndless(claim);
    refuseOtherRules(claim, request.rules);
    climb.emplace(claim, request, usual, stop).run();
  });
  return climb ? climb->finding(failure) : Finding{failure->verdict, std::string(enumerateName)};
}

std::optional<Example> findQuickly(const Claim& claim, const Rules& rules, Int longest,
                                   const Stop& stop) {
  refuseOtherRules(claim, rules);
  const Request request{rules, longest};
  Climb climb(claim, request, quick, stop);
  climb.run();
  if (!climb.example()) climb.sampleBeyond(std::min(longest, longestSampled));
  if (!climb.example()) return std::nullopt;
  return Example{simplified(CompiledClaim(claim, rules), *climb.example(), quick.shrinking, stop)};
}

bool refutes(const Claim& claim, const Rules& rules, const Assignment& values, const Stop& stop) {
  const CompiledClaim compiled(claim, rules);
  ClaimHost host(claim, rules, stop);
  return Judge(compiled, host).judge(values) == Outcome::Standing::broken;
}

Value interpret(const TermPtr& term, const Stop& stop, const Rules& rules) {
  const Claim closed{.conclusion = term, .place = term->place};
  CompiledClaim compiled(closed, rules);
  ClaimHost host(closed, compiled.rules, stop);
  interpreter::Interpreter running(compiled.program, host);
  running.begin({}, Assignment());
  if (std::optional<Value> value = running.exactValueOf(*compiled.conclusion, term->type))
    return *value;
  const Doubt& doubt = running.doubt();
  if (doubt.cause == Doubt::Cause::overflow) throw Overflow();
  if (doubt.cause == Doubt::Cause::limit) throw TooManyParts(term->place, doubt.detail);
  throw Unsupported(term->place, doubt.at == nullptr ? "a function has no value to show; apply it"
                                                     : undecidedBy(doubt, closed).detail);
}

}  // namespace advocate::engines
