// A rectangle that a Devil fills row by row from the bottom, each row from the left.
#pragma once

#include "checker/rules/square_set.hpp"

namespace advocate {

class Sweep {
 public:
  /// The lower left and the upper right square.
  Sweep(Point first, Point last) : first_(first), last_(last), next_(first) {}

  [[nodiscard]] Point last() const { return last_; }
  [[nodiscard]] bool contains(Point v) const {
    return first_.x <= v.x && v.x <= last_.x && first_.y <= v.y && v.y <= last_.y;
  }

  /// `deleted` only grows from call to call, so no square is passed twice.
  Burn firstUndeleted(const SquareSet& deleted) {
    while (contains(next_) && deleted.contains(next_)) {
      next_ = next_.x < last_.x ? Point{next_.x + 1, next_.y} : Point{first_.x, next_.y + 1};
    }
    return contains(next_) ? Burn(next_) : std::nullopt;
  }

 private:
  Point first_;
  Point last_;
  Point next_;
};

}  // namespace advocate
