// The wall game's rules as gates. Sides and steps come from running the C++ rules on each case.
#pragma once

#include "checker/games/wall/game.hpp"
#include "checker/rules/wall_cases.hpp"

namespace advocate::wall {

class Gates {
 public:
  explicit Gates(const Lowering& lowering)
      : c_(lowering.circuit()), rules_(lowering.options().rules) {}

  [[nodiscard]] Symbolic wallAt(Int index) const;
  [[nodiscard]] Symbolic angelAfter(Int rounds) const {
    return outside(wallAt(rounds * rules_.steps));
  }
  [[nodiscard]] Symbolic burnAt(Int index) const;
  [[nodiscard]] Symbolic obstaclesAfter(Int rounds) const;
  [[nodiscard]] Symbolic obstaclesOf(std::span<const Symbolic> burns) const;
  [[nodiscard]] Node isAmongBurns(const Symbolic& square, std::span<const Symbolic> burns) const;
  [[nodiscard]] Symbolic step(Direction direction, const Symbolic& obstacles,
                              const Symbolic& wall) const;
  [[nodiscard]] Symbolic turned(const Symbolic& side, Side (*turn)(Side)) const;
  [[nodiscard]] Symbolic moved(const Symbolic& square, Point offset) const;
  [[nodiscard]] Symbolic neighbor(const Symbolic& square, const Symbolic& side) const;
  [[nodiscard]] Symbolic outside(const Symbolic& w) const {
    return neighbor(w.parts[0], w.parts[1]);
  }
  [[nodiscard]] Node jump(Node power, const Symbolic& u, const Symbolic& v) const;

 private:
  [[nodiscard]] Int playedRoundsIn(std::span<const Symbolic> burns) const;
  [[nodiscard]] Node isBurnedBy(Int rounds, Node x, Node y) const;
  [[nodiscard]] Symbolic bySide(const Symbolic& side,
                                const std::function<Symbolic(Side)>& at) const;

  Circuit& c_;
  Rules rules_;
};

/// `some v ∈ burns` is one atom for the play's own burns, and so needs none of their coordinates.
std::optional<Node> findAmongBurns(Lowering& lowering, const Symbolic& element,
                                   const Symbolic& list, const Type& entry);

}  // namespace advocate::wall
