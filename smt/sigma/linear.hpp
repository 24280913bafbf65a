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

  Node rewrite(Node root) {
    for (const Node node : c_.cone({&root, 1})) {
      if (!rewritten_.contains(node))
        rewritten_.emplace(node, c_[node].arity == 0 ? node : rebuilt(c_[node]));
    }
    return rewritten_.at(root);
  }

  /// The same number, as a sum of terms that are no sums, each once and in order.
  Node normalised(Node node) {
    Sum sum;
    try {
      sum = sumOf(node);
    } catch (const Overflow&) {
      return node;
    }
    Node total = c_.number(0);
    for (const auto& [term, factor] : sum) {
      if (term != Node::yes) total = c_.add(total, c_.multiply(term, c_.number(factor)));
    }
    return c_.add(total, sum[Node::yes]);
  }

 private:
  /// The coefficient of each term, where `Node::yes` stands for the number 1.
  using Sum = std::map<Node, Int>;

  // Arguments have lower numbers, so the highest term is never met again once it is expanded.
  [[nodiscard]] Sum sumOf(Node node) const {
    Sum waiting{{node, 1}};
    Sum sum;
    const auto addTo = [](Sum& terms, Node term, Int factor, Int times) {
      terms[term] = checked::add(terms[term], checked::multiply(factor, times));
    };
    while (!waiting.empty()) {
      const auto [term, factor] = *waiting.rbegin();
      waiting.erase(term);
      const Cell& cell = c_[term];
      if (cell.gate == Gate::constant) {
        addTo(sum, Node::yes, factor, cell.value);
      } else if (cell.gate == Gate::add || cell.gate == Gate::subtract) {
        addTo(waiting, cell.args[0], factor, 1);
        addTo(waiting, cell.args[1], factor, cell.gate == Gate::add ? 1 : -1);
      } else if (cell.gate == Gate::multiply && c_.constant(cell.args[1])) {
        addTo(waiting, cell.args[0], factor, *c_.constant(cell.args[1]));
      } else {
        addTo(sum, term, factor, 1);
      }
    }
    return sum;
  }

  Node rebuilt(Cell cell) {
    for (std::size_t i = 0; i < cell.arity; ++i) cell.args[i] = rewritten_.at(cell.args[i]);
    const Node a = cell.args[0];
    const Node b = cell.args[1];
    const auto difference = [&] { return normalised(c_.subtract(a, b)); };
    switch (cell.gate) {
      case Gate::add: return normalised(c_.add(a, b));
      case Gate::subtract: return difference();
      case Gate::multiply: return normalised(c_.multiply(a, b));
      case Gate::divide: return c_.divide(a, b);
      case Gate::modulo: return c_.modulo(a, b);
      case Gate::min: return c_.min(a, b);
      case Gate::max: return c_.max(a, b);
      case Gate::ifThenElse: return c_.ifThenElse(a, b, cell.args[2]);
      case Gate::equal:
        return c_[a].boolean ? c_.equal(a, b) : c_.equal(difference(), c_.number(0));
      case Gate::lessEqual: return c_.lessEqual(difference(), c_.number(0));
      case Gate::negation: return c_.negation(a);
      case Gate::conjunction: return c_.both(a, b);
      case Gate::forall: return c_.forall(a, b);
      case Gate::inSet: return c_.copyOf(cell);
      case Gate::atom: return define_(cell);
      case Gate::constant:
      case Gate::variable:
      case Gate::bound: break;
    }
    throw std::logic_error("a leaf is not rebuilt");
  }

  Circuit& c_;
  Define define_;
  std::unordered_map<Node, Node> rewritten_;
};

}  // namespace advocate::smt
