// Rewrites a circuit so that sums are in one normal form, in which terms cancel. A claim about
// distances from the Angel then no longer mentions her column, and Z3 need not try each.
#pragma once

#include <functional>
#include <map>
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

  Node rewrite(Node root);
  /// The same number, as a sum of terms that are no sums, each once and in order.
  Node normalised(Node node);

 private:
  /// The coefficient of each term, where `Node::yes` stands for the number 1.
  using Sum = std::map<Node, Int>;

  [[nodiscard]] Sum sumOf(Node node) const;
  Node rebuilt(Cell cell);

  Circuit& c_;
  Define define_;
  std::unordered_map<Node, Node> rewritten_;
};

}  // namespace advocate::smt
