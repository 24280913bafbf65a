#include "smt/sigma/linear.hpp"

namespace advocate::smt {

// Arguments have lower numbers, so the highest term is never met again once it is expanded.
LinearRewriter::Sum LinearRewriter::sumOf(Node node) const {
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

Node LinearRewriter::normalised(Node node) {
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

Node LinearRewriter::rebuilt(Cell cell) {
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
    case Gate::equal: return c_[a].boolean ? c_.equal(a, b) : c_.equal(difference(), c_.number(0));
    case Gate::lessEqual: return c_.lessEqual(difference(), c_.number(0));
    case Gate::negation: return c_.negation(a);
    case Gate::conjunction: return c_.both(a, b);
    case Gate::forall: return c_.forall(a, b);
    case Gate::inSet: return c_.leaf(cell.gate, cell.value, true, cell.range, cell.support, {a, b});
    case Gate::atom: return define_(cell);
    case Gate::constant:
    case Gate::variable:
    case Gate::bound: break;
  }
  throw std::logic_error("a leaf is not rebuilt");
}

Node LinearRewriter::rewrite(Node root) {
  for (const Node node : c_.cone({&root, 1})) {
    if (!rewritten_.contains(node))
      rewritten_.emplace(node, c_[node].arity == 0 ? node : rebuilt(c_[node]));
  }
  return rewritten_.at(root);
}

}  // namespace advocate::smt
