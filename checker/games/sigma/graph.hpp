// All plays of σ against a column path, with equal states merged.
//
// Layer k holds the states in which the Devil has answered `x k`. Taken relative to her column,
// there are only a few times k of them, where there are 3^k paths.
#pragma once

#include <array>
#include <compare>
#include <vector>

#include "checker/rules/checked.hpp"
#include "checker/support/stop.hpp"

namespace advocate::sigma {

inline constexpr std::array<Int, 3> columnSteps{0, -1, 1};

/// The deletions of one run of σ, relative to the Angel's column.
struct Row {
  Int low = 0;                ///< The least deleted column.
  std::vector<bool> deleted;  ///< From that to the greatest.
  Int lastPick = 0;
  bool rightIsLight = false;

  [[nodiscard]] Int high() const { return low + std::ssize(deleted) - 1; }
  [[nodiscard]] bool has(Int column) const {
    return low <= column && column <= high() && deleted[static_cast<std::size_t>(column - low)];
  }
  friend bool operator==(const Row&, const Row&) = default;
};

class PathGraph {
 public:
  /// What the states tell apart.
  struct Shape {
    std::vector<Int> stageOnes;  ///< The length of stage one for each run of σ.
    bool byColumn = false;
    bool byLastPick = false;
    friend auto operator<=>(const Shape&, const Shape&) = default;
  };

  struct State {
    std::vector<Row> rows;
    Int column = 0;          ///< On the first path that leads here.
    std::size_t parent = 0;  ///< On that path.
    std::array<std::uint32_t, columnSteps.size()> next{};
  };

  explicit PathGraph(Shape shape);

  /// Makes the layers up to this one.
  void extendTo(Int layer, const Stop& stop);

  [[nodiscard]] const std::vector<State>& layer(Int k) const {
    return layers_[static_cast<std::size_t>(k)];
  }
  [[nodiscard]] std::size_t stateCount() const { return stateCount_; }
  /// The columns of the first path to a state.
  [[nodiscard]] std::vector<Int> pathTo(Int k, std::size_t state) const;

 private:
  [[nodiscard]] State after(const State& state, Int step, Int deletions) const;

  Shape shape_;
  std::vector<std::vector<State>> layers_;
  std::size_t stateCount_ = 1;
};

}  // namespace advocate::sigma
