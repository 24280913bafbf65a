#include "checker/engines/shrink.hpp"

#include "checker/engines/goals.hpp"
#include "checker/language/evaluator.hpp"

namespace advocate::engines {
namespace {

using namespace claims;

using Try = std::function<bool(const Value&)>;

Value withPart(Value whole, std::size_t index, Value part) {
  whole.parts[index] = std::move(part);
  return whole;
}

// Offers simpler values until one is accepted.
bool offerSimpler(const Value& value, const Type& type, const Try& offer) {
  if (type.kind <= Kind::integer) {
    for (Int cut = value.number; cut != 0; cut /= 2) {
      if (offer(numberValue(value.number - cut))) return true;
    }
    return false;
  }
  if (type.kind == Kind::set) {
    return std::ranges::any_of(value.squares->exceptions, [&](Point v) {
      Squares fewer = *value.squares;
      fewer.exceptions.erase(v);
      return offer(valueOf(std::move(fewer)));
    });
  }
  for (std::size_t i = 0; i < value.parts.size(); ++i) {
    if (type.kind != Kind::pair) {
      Value shorter = value;
      shorter.parts.erase(shorter.parts.begin() + static_cast<std::ptrdiff_t>(i));
      if (offer(shorter)) return true;
    }
    if (offerSimpler(value.parts[i], type.parts[type.kind == Kind::pair ? i : 0],
                     [&](const Value& part) { return offer(withPart(value, i, part)); })) {
      return true;
    }
  }
  return false;
}

// A round may go, with the later burns moved as the walk would have moved them; or a burn may.
bool offerSimplerBurns(const Play& play, const Try& offer) {
  const Trace& game = play.wallGame();
  const auto each = static_cast<std::ptrdiff_t>(game.rules.burns);
  for (std::size_t round = game.angel.size() - 1; round-- > 0;) {
    for (const Point shift :
         {origin, Point{0, game.rules.steps}, game.angel[round + 1] - game.angel[round]}) {
      std::vector<Burn> burns = game.burns;
      const auto first = burns.begin() + static_cast<std::ptrdiff_t>(round) * each;
      for (auto later = burns.erase(first, first + each); later != burns.end(); ++later) {
        if (*later && jump(maxRounds * game.rules.steps, origin, **later)) *later = **later - shift;
      }
      burns.resize(game.burns.size());
      if (std::ranges::any_of(burns, &Burn::has_value) &&
          offer(valueOf(std::span<const Burn>(burns))))
        return true;
    }
  }
  for (std::size_t i = 0; i < game.burns.size(); ++i) {
    if (game.burns[i] && offer(withPart(play.value(), i, Value()))) return true;
  }
  return false;
}

// A move may go, or become a straight one.
bool offerSimplerColumns(const Play& play, const Try& offer) {
  for (const bool remove : {true, false}) {
    for (std::size_t i = play.columns().size(); i-- > 1;) {
      std::vector<Int> columns = play.columns();
      const Int step = checked::subtract(columns[i], columns[i - 1]);
      for (Int& later : std::span(columns).subspan(i)) later = checked::subtract(later, step);
      if (remove) {
        columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(i));
        columns.push_back(columns.back());
      }
      if (offer(valueOf(std::span<const Int>(columns)))) return true;
    }
  }
  return false;
}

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

  // Rounds first, then burns or sideways moves. Each accepted play lowers this, so shrinking ends.
  [[nodiscard]] std::pair<Int, Int> sizeOf(const Example& example) const {
    const std::vector<Value>& moves = example.values[*claim_.player()].parts;
    Int count = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const bool sideways = i > 0 && moves[i].number != moves[i - 1].number;
      if (sideways || !moves[i].parts.empty()) ++count;
    }
    return {example.rounds, count};
  }

  std::optional<Assignment> judged(Assignment values) {
    std::vector<Value>& moves = values[*claim_.player()].parts;
    if (claim_.playerKind() == Kind::devil) {
      moves.resize(static_cast<std::size_t>(judgeRounds_ * rules_.burns));
    } else {
      moves.resize(static_cast<std::size_t>(judgeRounds_) + 1, Value(moves.back()));
    }
    Play play = Play::of(rules_, claim_, values);
    try {
      return judge_->judge(play, stop_);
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
    const std::optional<Assignment> other = judge_ ? judged(values) : std::nullopt;
    return other && adopt(confirmed(*other));
  }

  bool shrinkPlay() {
    if (!claim_.player()) return false;
    const Play play = Play::of(rules_, claim_, example_.values);
    const Try offer = [&](const Value& moves) { return offerPlay(moves); };
    return offer(play.value()) ||
           (claim_.playerKind() == Kind::devil ? offerSimplerBurns(play, offer)
                                               : offerSimplerColumns(play, offer));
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

Example replayed(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop) {
  Evaluation evaluation;
  try {
    evaluation = evaluate(claim, rules, values, stop);
  } catch (const Unsupported& unsupported) {
    throw GaveUp(Reason::solver,
                 std::string("a model could not be replayed: ") + unsupported.what());
  } catch (const BeyondPlay& beyond) {
    throw GaveUp(Reason::solver, std::string("a model could not be replayed: ") + beyond.what());
  }
  if (!evaluation.refutes()) throw GaveUp(Reason::solver, "a model did not survive its replay");
  if (claim.player()) {
    const bool devil = claim.playerKind() == Kind::devil;
    const Int moves = devil ? evaluation.rounds * rules.burns : evaluation.rounds + 1;
    values[*claim.player()].parts.resize(static_cast<std::size_t>(moves));
  }
  return {std::move(values), evaluation.rounds};
}

Example shrink(const Claim& claim, const Rules& rules, Example example, const Stop& stop) {
  try {
    Shrinker(claim, rules, example, stop).run();
  } catch (const Stopped&) {
    return example;
  } catch (const Overflow&) {
    return example;
  }
  return example;
}

}  // namespace advocate::engines
