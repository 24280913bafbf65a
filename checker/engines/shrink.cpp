#include "checker/engines/shrink.hpp"

#include "checker/engines/goals.hpp"
#include "checker/engines/replay.hpp"

namespace advocate::engines {
namespace {

class Shrinker {
 public:
  Shrinker(const Claim& claim, const Rules& rules, Example& example, const Stop& stop)
      : claim_(claim), rules_(rules), example_(example), stop_(stop) {}

  void run() {
    if (claim_.player()) prepareJudge();
    while (shrinkPlay() || shrinkValues()) {
    }
  }

 private:
  // A simpler play may fail at another index, so it is tried on every instance.
  void prepareJudge() {
    try {
      const Int rounds = example_.rounds;
      problem_.emplace(claim_, rules_, Scope{-1, rounds, 2 * rounds + 2, 0, true}, stop_);
    } catch (const Unsupported&) {
      return;
    }
    std::vector<Goal> goals;
    for (const Instance& instance : problem_->instances)
      goals.push_back({instance.broken, &instance});
    judge_.emplace(claim_, problem_->circuit, goals);
    judgeRounds_ = example_.rounds;
  }

  [[nodiscard]] std::optional<Example> confirmed(Assignment values) const {
    stop_.poll();
    try {
      return replayed(claim_, rules_, std::move(values), stop_);
    } catch (const std::runtime_error&) {
      return std::nullopt;
    }
  }

  // Each accepted play lowers this, so shrinking ends.
  [[nodiscard]] std::pair<Int, Int> sizeOf(const Example& example) const {
    return {example.rounds, gameOf(claim_)->activityOf(example.values[*claim_.player()])};
  }

  std::optional<Assignment> judged(const Value& moves) {
    const ClaimGame& game = *gameOf(claim_);
    try {
      return judge_->judge(*game.play(rules_, game.resized(rules_, moves, judgeRounds_)), stop_);
    } catch (const Unsupported&) {
      judge_.reset();
      return std::nullopt;
    }
  }

  bool offerPlay(const Value& moves) {
    Assignment values = example_.values;
    values[*claim_.player()] = moves;
    const auto adopt = [&](std::optional<Example> candidate) {
      if (!candidate || sizeOf(*candidate) >= sizeOf(example_)) return false;
      example_ = std::move(*candidate);
      return true;
    };
    if (adopt(confirmed(values))) return true;
    const std::optional<Assignment> other = judge_ ? judged(moves) : std::nullopt;
    return other && adopt(confirmed(*other));
  }

  bool shrinkPlay() {
    if (!claim_.player()) return false;
    const std::unique_ptr<GamePlay> play = playOf(claim_, rules_, example_.values);
    const Offer offer = [&](const Value& moves) { return offerPlay(moves); };
    return offer(play->moves()) || play->offerSimpler(offer);
  }

  bool shrinkValues() {
    for (std::size_t i = 0; i < claim_.variables.size(); ++i) {
      if (i == claim_.player()) continue;
      const Assignment values = example_.values;
      const auto offer = [&](const Value& simpler) {
        Assignment changed = values;
        changed[i] = simpler;
        std::optional<Example> candidate = confirmed(std::move(changed));
        if (candidate) example_ = std::move(*candidate);
        return candidate.has_value();
      };
      if (offerSimpler(values[i], claim_.variables[i]->type, offer)) return true;
    }
    return false;
  }

  const Claim& claim_;
  const Rules& rules_;
  Example& example_;
  const Stop& stop_;
  std::optional<Problem> problem_;
  std::optional<PlayJudge> judge_;
  Int judgeRounds_ = 0;
};

}  // namespace

Example shrink(const Claim& claim, const Rules& rules, Example example, const Stop& stop) {
  attempt([&] { Shrinker(claim, rules, example, stop).run(); });  // It is an example throughout.
  return example;
}

}  // namespace advocate::engines
