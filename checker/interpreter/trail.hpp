// Backtracking over what is decided about holes, with a trail and choice points as in Prolog. Each
// quantifier that is under way has a *frame* of its own, since its body may also split the holes of
// those around it, and such a split must outlast it. Frame 0 has the outermost variables.
#pragma once

#include "checker/interpreter/arena.hpp"
#include "checker/interpreter/host.hpp"

namespace advocate::interpreter {

struct Frame {
  /// The half of a split that is still to come, and the frame as it was then.
  struct Choice {
    Hole* hole;
    Int low;
    Int high;
    std::size_t changes;
    Arena::Mark floor;
    Int depth;
  };

  std::vector<std::pair<Hole*, Decided>> changes;  ///< With what was decided before.
  std::vector<Choice> choices;
  Arena::Mark floor;  ///< Its holes point to nothing above this.
  /// In frame 0, how many forks lead to this region. In another, what its splits of infinite ranges
  /// have cost.
  Int depth = 0;
  Int patience = 0;            ///< The most that they may cost, since they could go on for ever.
  Int guesses = 0;             ///< How many there have been, in all regions.
  Hole* wanted = nullptr;      ///< An infinite hole whose value was needed.
  bool onlyForTables = false;  ///< Its lists are split only against the keys of a table.
};

class Trail {
 public:
  Trail(Arena& arena, Fuel& fuel) : arena_(arena), fuel_(fuel) {}

  /// Of the innermost frame.
  [[nodiscard]] int level() const { return level_; }
  /// The reference lasts until `enter`.
  Frame& operator[](int level) { return frames_[static_cast<std::size_t>(level)]; }
  Frame& innermost() { return (*this)[level_]; }
  [[nodiscard]] Int forks() const { return frames_[0].depth; }

  Frame& enter() {
    if (std::ssize(frames_) == ++level_) frames_.emplace_back();
    Frame& frame = innermost();
    frame.changes.clear();
    frame.choices.clear();
    frame.depth = frame.guesses = 0;
    return frame;
  }
  void leave() { --level_; }
  void leaveAll() { level_ = 0; }

  void change(Hole& hole, const Decided& decided) {
    Frame& owner = (*this)[hole.level];
    owner.changes.emplace_back(&hole, hole.decided);
    if (decided.value != hole.decided.value || decided.table != hole.decided.table)
      owner.floor = arena_.top();
    hole.decided = decided;
  }

  /// Takes the innermost frame to its next region, if it has one.
  bool backtrack(bool releases) {
    Frame& frame = innermost();
    if (frame.choices.empty()) return false;
    const Frame::Choice choice = frame.choices.back();
    frame.choices.pop_back();
    for (; frame.changes.size() > choice.changes; frame.changes.pop_back())
      frame.changes.back().first->decided = frame.changes.back().second;
    frame.depth = choice.depth;
    if (releases) {
      frame.floor = choice.floor;
      release(choice.floor);
    }
    change(*choice.hole, {choice.low, choice.high});
    return true;
  }

  /// Keeps all that is in the arena for as long as the innermost frame's region lasts.
  void keepArena() { innermost().floor = arena_.top(); }
  /// Gives back what is above the mark, unless a hole points to it.
  void release(Arena::Mark mark) {
    fuel_.owe(level_ / 4);
    for (int level = 0; level <= level_; ++level) mark = std::max(mark, (*this)[level].floor);
    arena_.release(mark);
  }

  /// Notes that the hole was needed and could not be decided, and gives unknown.
  Word blockedBy(const Hole& hole) {
    oldestBlocked = std::min(oldestBlocked, hole.level);
    return unknown();
  }

  int oldestBlocked = 0;  ///< The first frame with such a hole.

 private:
  Arena& arena_;
  Fuel& fuel_;
  std::vector<Frame> frames_{1};
  int level_ = 0;
};

}  // namespace advocate::interpreter
