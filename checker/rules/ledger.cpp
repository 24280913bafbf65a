#include "checker/rules/ledger.hpp"

#include <utility>

namespace advocate {

Ledger::Ledger(const Rules& rules, std::vector<Int> nice, Int rounds)
    : burnsEach_(rules.burns),
      nice_(std::move(nice)),
      reach_(rounds * rules.steps + 2),
      nearby_(static_cast<std::size_t>((2 * reach_ + 1) * (2 * reach_ + 1))),
      spare_(static_cast<std::size_t>(rounds) + 1, static_cast<Round>(rules.burns)),
      visited_(static_cast<std::size_t>(rounds) + 1, origin),
      longestJump_(static_cast<std::size_t>(rounds) + 1, 0) {}

Ledger::Window& Ledger::distantWindow(Point v) { return distant_[v]; }

// Round r sees the visited squares 0 to r-1, and protects the surroundings of all but the last.
Ledger::Forbidden Ledger::forbidden(Int p, Point square, Int last) const {
  auto journey = static_cast<std::size_t>(last);
  while (longestJump_[journey - 1] > p) --journey;
  std::size_t first = 1;
  if (square != origin) {
    first = 2;
    // This is the search's innermost loop, and the unsigned test rules out most rows in two steps.
    const auto top = static_cast<std::uint64_t>(square.y) + static_cast<std::uint64_t>(p);
    const auto protects = [&](Point v) {
      return top - static_cast<std::uint64_t>(v.y) <= 2 * static_cast<std::uint64_t>(p) &&
             jump(p, v, square);
    };
    while (first <= journey && !protects(visited_[first - 2])) ++first;
  }
  return {static_cast<Int>(first), static_cast<Int>(journey)};
}

std::optional<std::vector<std::vector<Point>>> Ledger::schedule() const {
  std::vector<Decided> byDeadline = burns_;
  std::ranges::stable_sort(byDeadline, {}, [](const Decided& burn) { return burn.window->last; });
  std::vector<std::vector<Point>> rounds(spare_.size());
  for (const Decided& burn : byDeadline) {
    const auto end = rounds.begin() + burn.window->last + 1;
    const auto round =
        std::find_if(rounds.begin() + burn.window->first, end,
                     [&](const auto& made) { return std::ssize(made) < burnsEach_; });
    if (round == end) return std::nullopt;
    round->push_back(burn.square);
  }
  return rounds;
}

std::optional<std::vector<Ledger::Round>> Ledger::spareAfterSchedule() const {
  const auto rounds = schedule();
  if (!rounds) return std::nullopt;
  std::vector<Round> spare;
  for (const auto& made : *rounds)
    spare.push_back(static_cast<Round>(burnsEach_ - std::ssize(made)));
  return spare;
}

std::vector<Burn> Ledger::moves() const {
  const std::vector<std::vector<Point>> rounds = schedule().value();
  std::vector<Burn> moves;
  for (std::size_t round = 1; round < rounds.size(); ++round) {
    moves.insert(moves.end(), rounds[round].begin(), rounds[round].end());
    moves.resize(round * static_cast<std::size_t>(burnsEach_));
  }
  return moves;
}

}  // namespace advocate
