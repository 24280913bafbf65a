// Rewrites a circuit so that sums are in one normal form, in which terms cancel. A claim about
// distances from the Angel then no longer mentions her column, and Z3 need not try each.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

class LinearRewriter {
 public:
  /// Gives a circuit without atoms of the path for such an atom, whose arguments are rewritten.
  using Define = std::function<Node(const Cell&)>;

  LinearRewriter(Circuit& circuit, Define define) : c_(circuit), define_(std::move(define)) {}

  /// From now on the variable stands for its distance from `base`. It must be unbounded.
  void measureFrom(Node variable, Node base) {
    rewritten_.emplace(variable, normalised(c_.add(variable, base)));
  }
  /// Where each of these goals keeps a variable near a bounded number, as a king's move does, it
  /// becomes that number plus a step with few values.
  void measureAsKept(std::span<const Node> goals);

  Node rewrite(Node root);
  /// The same number, as a sum of terms that are no sums, each once and in order.
  Node normalised(Node node);

 private:
  /// The coefficient of each term, where `Node::yes` stands for the number 1.
  using Sum = std::map<Node, Int>;
  /// For each number, the sums that are not it.
  using Misses = std::map<Int, std::set<Node>>;
  struct LastStep {
    Node before;
    Node step;
  };

  [[nodiscard]] Sum sumOf(Sum waiting) const;
  [[nodiscard]] bool isStep(Node term) const;
  [[nodiscard]] std::vector<std::pair<Node, Int>> inOrder(const Sum& sum) const;
  Node nodeOf(const Sum& sum);
  Node chosen(Node condition, Node a, Node b);
  Node compared(Gate gate, Node a, Node b);

  Node rebuilt(Cell cell);
  void addLimits(Node truth, std::map<Sum, Interval>& limits);

  // distances.cpp
  Node noneIs(std::vector<Node> sums, Int number);
  Node avoiding(const Misses& misses);
  std::optional<Node> isAmongFew(Node sum, Interval range);
  Node isAtMost(Node sum, Int limit);
  Node both(Node a, Node b);

  Circuit& c_;
  Define define_;
  std::unordered_map<Node, Node> rewritten_;
  std::unordered_map<Node, LastStep> lastSteps_;  ///< Of the bounded sums that end in a step.
  // What some truths say.
  std::unordered_map<Node, Misses> misses_;
  std::unordered_map<Node, std::pair<Node, Interval>> sides_;
  std::map<std::pair<std::vector<Node>, Int>, Node> noneIs_;
};

}  // namespace advocate::smt
