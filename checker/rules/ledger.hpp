// A Devil whose burns are decided only when something looks at them.
//
// Each burn has a window of rounds: after the square was last seen clear, no later than it was
// first seen burned, and while `Nice` allows it. The burns can be played exactly when
// earliest-deadline- first fits them into their windows. So a search that asks the ledger visits
// each distinct walk once, however many orders of burning lead to it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "checker/rules/wall_cases.hpp"

namespace advocate {

class Ledger {
 public:
  /// The Devil is `Nice p` for each p in `nice`. Memory grows with the square of `rounds`.
  Ledger(const Rules& rules, std::vector<Int> nice, Int rounds);

  /// Records where the Angel stands after `round` rounds. A question about round r needs this for
  /// every round before r.
  void arrive(Int round, Point square) {
    const auto index = static_cast<std::size_t>(round);
    const Point before = visited_[index - 1];
    visited_[index] = square;
    longestJump_[index] = std::max(
        {longestJump_[index - 1], std::abs(square.x - before.x), std::abs(square.y - before.y)});
  }

  /// Whether the square is among the burns of the first `round` rounds, if that is decided.
  [[nodiscard]] std::optional<bool> burnedBy(Point square, Int round) {
    return statusOf(windowOf(square), round);
  }

  /// For each way in which the square can be `burned`, or not, by `round`, calls `then` with that
  /// decided. Stops, and returns true, when `then` does. The ledger is left as it was.
  template <class Then>
  bool assume(Point square, Int round, bool burned, const Then& then) {
    Window& window = windowOf(square);
    if (const std::optional<bool> known = statusOf(window, round)) {
      return *known == burned && then();
    }
    const Window old = window;
    bool done = false;
    if (old.last != 0) {
      (burned ? window.last : window.first) = static_cast<Round>(burned ? round : round + 1);
      done = afterRescheduling(then);
    } else if (burned) {
      burns_.push_back({square, &window});
      done = burnWithin(old.first, round, 0, then);
      burns_.pop_back();
    } else {
      window.first = static_cast<Round>(round + 1);
      done = then();
    }
    window = old;
    return done;
  }

  /// As `assume`, for all that one step from a wall of `square` sees in `round`.
  template <class Then>
  bool assumeSightings(Point square, std::span<const Sighting> sightings, Int round,
                       const Then& then) {
    for (std::size_t i = 0; i < sightings.size(); ++i) {
      const Point seen{square.x + sightings[i].square.x, square.y + sightings[i].square.y};
      const std::optional<bool> known = inLeftHalf(seen) ? true : burnedBy(seen, round);
      if (known == sightings[i].occupied) continue;
      return !known && assume(seen, round, sightings[i].occupied, [&] {
        return i + 1 == sightings.size()
                   ? then()
                   : assumeSightings(square, sightings.subspan(i + 1), round, then);
      });
    }
    return then();
  }

  [[nodiscard]] Int burnCount() const { return std::ssize(burns_); }
  [[nodiscard]] Point burnAt(Int index) const {
    return burns_[static_cast<std::size_t>(index)].square;
  }

  /// Moves for all the rounds that agree with what is decided, and burn nothing else.
  [[nodiscard]] std::vector<Burn> moves() const;

 private:
  using Round = std::int16_t;

  struct Window {
    Round first = 1;  ///< The square is clear until this round.
    Round last = 0;   ///< It is burned by this round; 0 if it need not be burned.
  };

  struct Decided {
    Point square;
    Window* window;
  };

  /// The rounds, possibly none, in which `Nice p` forbids a square, as far as they are up to
  /// `last`.
  struct Forbidden {
    Int first;
    Int last;
  };

  static std::optional<bool> statusOf(Window window, Int round) {
    if (round < window.first) return false;
    if (window.last != 0 && window.last <= round) return true;
    return std::nullopt;
  }

  Window& windowOf(Point v) {
    if (v.x < -reach_ || v.x > reach_ || v.y < -reach_ || v.y > reach_) return distantWindow(v);
    return nearby_[static_cast<std::size_t>((v.y + reach_) * (2 * reach_ + 1) + v.x + reach_)];
  }

  Window& distantWindow(Point v);
  [[nodiscard]] Forbidden forbidden(Int p, Point square, Int last) const;

  /// For each round, the burns that earliest-deadline-first gives it, if they all fit.
  [[nodiscard]] std::optional<std::vector<std::vector<Point>>> schedule() const;

  // `Nice` stops binding once the Angel outjumps it, so it can cut a window in two.
  template <class Then>
  bool burnWithin(Int first, Int last, std::size_t radius, const Then& then) {
    for (; radius < nice_.size() && first <= last; ++radius) {
      const Forbidden gap = forbidden(nice_[radius], burns_.back().square, last);
      if (gap.first > gap.last) continue;
      if (gap.last < last && burnWithin(std::max(first, gap.last + 1), last, radius + 1, then))
        return true;
      last = gap.first - 1;
    }
    return first <= last && burnIn(first, last, then);
  }

  // While every window opens in round 1, taking the latest free round is as good as any schedule.
  template <class Then>
  bool burnIn(Int first, Int last, const Then& then) {
    *burns_.back().window = {static_cast<Round>(first), static_cast<Round>(last)};
    auto round = static_cast<std::size_t>(last);
    while (static_cast<Int>(round) >= first && spare_[round] == 0) --round;
    if (static_cast<Int>(round) < first) {
      return (first > 1 || !latestIsBest_) && afterRescheduling(then);
    }
    const bool wasBest = latestIsBest_;
    latestIsBest_ = wasBest && first == 1;
    --spare_[round];
    const bool done = then();
    ++spare_[round];
    latestIsBest_ = wasBest;
    return done;
  }

  template <class Then>
  bool afterRescheduling(const Then& then) {
    std::optional<std::vector<Round>> spare = spareAfterSchedule();
    if (!spare) return false;
    const bool wasBest = latestIsBest_;
    latestIsBest_ = false;
    spare_.swap(*spare);
    const bool done = then();
    spare_.swap(*spare);
    latestIsBest_ = wasBest;
    return done;
  }

  [[nodiscard]] std::optional<std::vector<Round>> spareAfterSchedule() const;

  Int burnsEach_;
  std::vector<Int> nice_;
  Int reach_;
  std::vector<Window> nearby_;
  std::map<Point, Window> distant_;
  std::vector<Decided> burns_;
  std::vector<Round> spare_;  ///< By round: how many more burns it takes in one valid schedule.
  bool latestIsBest_ = true;
  std::vector<Point> visited_;
  std::vector<Int> longestJump_;  ///< By round: the Angel's longest jump so far.
};

}  // namespace advocate
