// That none of several sums of steps is d, as when a row has no pick at some distance from the
// Angel. By Shannon's expansion on the last step, that follows from the same for d - 1, d and d + 1
// a step before. So Z3 learns about the set of distances, whatever the order of the picks.
#include "smt/linear.hpp"

namespace advocate::smt {

namespace {

constexpr Int fewValues = 3;

}  // namespace

Node LinearRewriter::noneIs(std::vector<Node> sums, Int number) {
  std::erase_if(sums, [&](Node sum) { return !c_.range(sum).contains(number); });
  if (const auto known = noneIs_.find({sums, number}); known != noneIs_.end()) return known->second;
  Node all = Node::yes;
  std::map<Node, std::vector<Node>> byStep;
  for (const Node sum : sums) {
    if (const auto last = lastSteps_.find(sum); last != lastSteps_.end()) {
      byStep[last->second.step].push_back(last->second.before);
    } else {
      all = c_.both(all, c_.negation(c_.equal(sum, c_.number(number))));
    }
  }
  for (auto& [step, before] : byStep) {
    std::ranges::sort(before);
    Node any = Node::no;
    for (auto value = static_cast<Int>(c_.range(step).low); value <= c_.range(step).high; ++value) {
      const Node earlier = noneIs(before, checked::subtract(number, value));
      any = c_.either(any, c_.both(c_.equal(step, c_.number(value)), earlier));
    }
    all = c_.both(all, any);
  }
  return noneIs_[{std::move(sums), number}] = all;
}

Node LinearRewriter::avoiding(const Misses& misses) {
  Node all = Node::yes;
  for (const auto& [number, sums] : misses)
    all = c_.both(all, noneIs({sums.begin(), sums.end()}, number));
  if (!c_.constant(all)) misses_.try_emplace(all, misses);
  return all;
}

// Nothing, unless the sum ends in a step and few of its values are in the range.
std::optional<Node> LinearRewriter::isAmongFew(Node sum, Interval range) {
  range = meet(range, c_.range(sum));
  if (!lastSteps_.contains(sum) || !range.isFinite() || range.high - range.low >= fewValues)
    return std::nullopt;
  Misses misses;
  for (language::Wide number = range.low; number <= range.high; ++number)
    misses[static_cast<Int>(number)] = {sum};
  return c_.negation(avoiding(misses));
}

Node LinearRewriter::both(Node a, Node b) {
  if (misses_.contains(a) && misses_.contains(b)) {
    Misses all = misses_.at(a);
    for (const auto& [number, sums] : misses_.at(b)) all[number].insert(sums.begin(), sums.end());
    return avoiding(all);
  }
  if (sides_.contains(a) && sides_.contains(b) && sides_.at(a).first == sides_.at(b).first) {
    const auto [sum, range] = sides_.at(a);
    if (const std::optional<Node> few = isAmongFew(sum, meet(range, sides_.at(b).second)))
      return *few;
  }
  return c_.both(a, b);
}

Node LinearRewriter::isAtMost(Node sum, Int limit) {
  const Interval below{-Interval::infinity, limit};
  const Interval above = Interval::atLeast(checked::add(limit, 1));
  Node truth = c_.lessEqual(sum, c_.number(limit));
  if (c_.constant(truth)) return truth;
  if (const std::optional<Node> few = isAmongFew(sum, below)) {
    truth = *few;
  } else if (const std::optional<Node> others = isAmongFew(sum, above)) {
    truth = c_.negation(*others);
  }
  sides_.try_emplace(truth, sum, below);
  sides_.try_emplace(c_.negation(truth), sum, above);
  return truth;
}

}  // namespace advocate::smt
