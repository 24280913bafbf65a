#include "checker/rules/sigma.hpp"

#include <numeric>

namespace advocate {

Int Sigma::pick(Int x) {
  const Int count = std::ssize(picks_);
  if (count == stageOneLength_) {
    const Int sum = std::accumulate(picks_.begin(), picks_.end(), Int{0}, checked::add);
    checked::multiply(x, count);
    rightIsLight_ = sigma::rightIsLight(x, sum, count);
    lastDistance_ = 0;
  }
  const Int clearance = sigma::clearance(inStageOne());
  // All was closed nearer to her last column than the last pick. Skipping what that covers makes a
  // long run take linear time.
  const Int closedBelow =
      lastDistance_ == 0 ? 0 : lastDistance_ - checked::abs(checked::subtract(x, lastSeen_));
  for (Int rank = closedBelow > 0 ? 2 * closedBelow - 1 : 0;; ++rank) {
    const Int column = checked::add(x, sigma::preferredOffset(rank, rightIsLight_));
    const auto nearest = deleted_.lower_bound(checked::subtract(column, clearance));
    if (nearest == deleted_.end() || *nearest > checked::add(column, clearance)) {
      picks_.push_back(column);
      deleted_.insert(column);
      lastSeen_ = x;
      lastDistance_ = checked::abs(column - x);
      return column;
    }
  }
}

std::vector<Int> sigmaPicks(Int n, Stages stages, std::span<const Int> columns) {
  Sigma run(n, stages);
  for (const Int x : columns) run.pick(x);
  return run.picks();
}

}  // namespace advocate
