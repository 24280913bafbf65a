#include "checker/rules/sigma.hpp"

#include <numeric>

namespace advocate {

Int Sigma::pick(Int x) {
  const Int count = std::ssize(picks_);
  if (count == stageOneLength_) {
    const Int sum = std::accumulate(picks_.begin(), picks_.end(), Int{0}, checked::add);
    checked::multiply(x, count);
    rightIsLight_ = sigma::rightIsLight(x, sum, count);
  }
  const Int clearance = sigma::clearance(inStageOne());
  for (Int rank = 0;; ++rank) {
    const Int column = checked::add(x, sigma::preferredOffset(rank, rightIsLight_));
    const auto nearest = deleted_.lower_bound(checked::subtract(column, clearance));
    if (nearest == deleted_.end() || *nearest > checked::add(column, clearance)) {
      picks_.push_back(column);
      deleted_.insert(column);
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
