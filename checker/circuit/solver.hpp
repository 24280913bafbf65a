// Deciding a circuit without an SMT solver, by interval propagation with branch and prune: evaluate
// it over intervals, narrow those, and split what is in the way. One infinite interval can settle
// infinitely many values, so an answer is exact or is "unknown".
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "checker/circuit/circuit.hpp"

namespace advocate::circuit {

/// What is known of a play. This class itself knows only what is true of every play.
class World {
 public:
  virtual ~World() = default;

  /// An interval that holds the atom's value, when these hold its arguments.
  virtual Interval atom(const Cell& cell, Interval /*a*/, Interval /*b*/, Interval /*c*/) {
    return cell.range;
  }

  /// Whether `branch` can settle an atom that is open though its arguments are known.
  [[nodiscard]] virtual bool canBranch() const { return false; }

  /// Calls `then` with each value that the atom can still be given. Stops, and returns true, when
  /// `then` does.
  virtual bool branch(const Cell& /*atom*/, Int /*a*/, Int /*b*/,
                      const std::function<bool()>& /*then*/) {
    return false;
  }
};

/// The most evaluations that one question may take.
inline constexpr Int maxEstimates = 100'000;

class Solver {
 public:
  enum class Answer { none, found, unknown };
  using Reader = std::function<Int(Node)>;

  Solver(const Circuit& circuit, Node root);

  /// Whether there is a variable: free, bound or a set.
  [[nodiscard]] bool hasVariables() const { return hasVariables_; }

  [[nodiscard]] const std::vector<Node>& variables() const { return unknowns_; }

  /// An interval that holds the root's value, whatever the variables are within these ranges or,
  /// for those not listed, within their own.
  Interval estimate(World& world, std::map<Node, Interval> ranges = {});

  /// Looks for values of the variables that make the root true, those near 0 first. If there are
  /// some, `found` is called while the world is as they need it, with a way to read any variable.
  Answer solve(World& world, const std::function<void(const Reader&)>& found);

 private:
  using Box = std::vector<Interval>;  ///< An interval for each of `unknowns_`.

  /// A leaf that keeps the root from being known.
  struct Obstacle {
    Node node;
    Int a = 0;  ///< An atom's arguments.
    Int b = 0;
  };

  struct Question {
    World& world;
    const std::function<void(const Reader&)>* found;  ///< Null while merely estimating.
    std::map<Node, Interval> variables;
    Int estimates = 0;
  };

  struct Step {
    Cell cell;  ///< Its arguments are indices of steps.
    Node node;
    std::shared_ptr<Solver> counterexamples;  ///< Of a `forall`.
  };

  Solver(const Circuit& circuit, Node root, bool wanted, std::vector<Node> bound);

  Answer search(Question& question, const Box& start);
  Interval evaluate(Question& question);
  Interval evaluateForall(Question& question, Solver& inner);
  bool narrow(Question& question, Box& box);
  void findObstacles();
  [[nodiscard]] std::optional<std::size_t> unknownToSplit(const Box& box) const;

  const Circuit* circuit_;
  Poller poller_;
  bool wanted_;  ///< The value that the root should take.
  bool inner_;
  bool hasVariables_ = false;
  std::vector<Node> unknowns_;  ///< The variables that this solver splits.
  std::vector<Step> steps_;
  std::vector<Interval> values_;   ///< Of each step.
  std::vector<Interval> targets_;  ///< The part of each that can give the wanted value.
  std::vector<Obstacle> obstacles_;
};

}  // namespace advocate::circuit
