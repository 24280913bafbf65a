// Definition 3 once more, condition by condition and with no thought for speed.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <vector>

#include "checker/rules/rules.hpp"

namespace advocate::testing {

using Columns = std::vector<Int>;

/// The pick that follows `picks`, which answered the columns before `x[picks.size()]`.
inline Int pickByDefinition(Int n, Stages stages, const Columns& x, const Columns& picks) {
  const Int k = std::ssize(picks);
  const Int half = (n + 1) / 2;
  const auto inStageOne = [&](Int j) {
    return stages == Stages::prose ? j + 1 <= half : j + 1 < half;
  };
  const Int seen = x[picks.size()];
  Columns allowed;
  for (Int b = seen - 3 * k - 1; b <= seen + 3 * k + 1; ++b) {
    const auto clear = [&](Int a) { return inStageOne(k) ? std::abs(b - a) > 1 : b != a; };
    if (std::ranges::all_of(picks, clear)) allowed.push_back(b);
  }
  const auto distance = [&](Int b) { return std::abs(b - seen); };
  const Int least = distance(std::ranges::min(allowed, {}, distance));
  std::erase_if(allowed, [&](Int b) { return distance(b) > least; });
  if (inStageOne(k)) return allowed.front();

  Int first = 0;
  while (inStageOne(first)) ++first;
  if (first == 0) return allowed.front();
  const double mean =
      std::accumulate(picks.begin(), picks.begin() + first, 0.0) / static_cast<double>(first);
  const bool rightIsLight = static_cast<double>(x[static_cast<std::size_t>(first)]) > mean;
  return rightIsLight ? allowed.back() : allowed.front();
}

inline Columns picksByDefinition(Int n, Stages stages, const Columns& x) {
  Columns picks;
  while (picks.size() < x.size()) picks.push_back(pickByDefinition(n, stages, x, picks));
  return picks;
}

/// Visits every column path of so many moves that continues `x`.
inline void forEachPath(Int moves, const std::function<void(const Columns&)>& visit,
                        const Columns& x = {0}) {
  if (std::ssize(x) > moves) return visit(x);
  for (const Int step : {-1, 0, 1}) {
    Columns longer(x.size() + 1, x.back() + step);
    std::ranges::copy(x, longer.begin());
    forEachPath(moves, visit, longer);
  }
}

}  // namespace advocate::testing
