#include "smt/linear.hpp"

#include <set>

namespace advocate::smt {

namespace {

constexpr Int widestStep = 64;

language::Wide widthOf(Interval range) { return range.high - range.low; }

}  // namespace

Node LinearRewriter::rewrite(Node root) {
  if (const auto known = rewritten_.find(root); known != rewritten_.end()) return known->second;
  for (const Node node : c_.cone({&root, 1})) {
    if (!rewritten_.contains(node))
      rewritten_.emplace(node, c_[node].arity == 0 ? node : rebuilt(c_[node]));
  }
  return rewritten_.at(root);
}

Node LinearRewriter::normalised(Node node) try {
  return nodeOf(sumOf({{node, 1}}));
} catch (const Overflow&) {
  return node;
}

// Arguments have lower numbers, so the highest term is never met again once it is expanded.
LinearRewriter::Sum LinearRewriter::sumOf(Sum waiting) const {
  Sum sum;
  const auto addTo = [](Sum& terms, Node term, Int factor, Int times) {
    Int& total = terms[term];
    total = checked::add(total, checked::multiply(factor, times));
    if (total == 0) terms.erase(term);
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

// A free choice among three numbers at most, such as a king's move in one coordinate.
bool LinearRewriter::isStep(Node term) const {
  const Cell& cell = c_[term];
  const Cell& choice = cell.gate == Gate::ifThenElse ? c_[cell.args[0]] : cell;
  return choice.gate == Gate::variable && widthOf(cell.range) <= 2;
}

// What is computed, then the steps, and then the other variables. A distance is then the one before
// it plus a step, and the two share their formulas.
std::vector<std::pair<Node, Int>> LinearRewriter::inOrder(const Sum& sum) const {
  std::vector<std::pair<Node, Int>> terms(sum.upper_bound(Node::yes), sum.end());
  std::ranges::stable_sort(terms, {}, [&](const auto& term) {
    return isStep(term.first) ? 1 : isVariable(c_[term.first].gate) ? 2 : 0;
  });
  return terms;
}

Node LinearRewriter::nodeOf(const Sum& sum) {
  Node total = c_.number(0);
  for (const auto& [term, factor] : inOrder(sum)) {
    const LastStep last{total, c_.multiply(term, c_.number(factor))};
    total = c_.add(total, last.step);
    if (isStep(term) && (factor == 1 || factor == -1) && c_.range(total).isFinite())
      lastSteps_.try_emplace(total, last);
  }
  return sum.contains(Node::yes) ? c_.add(total, sum.at(Node::yes)) : total;
}

// What the two sides have in common is taken out.
Node LinearRewriter::chosen(Node condition, Node a, Node b) {
  Sum first = sumOf({{a, 1}});
  Sum second = sumOf({{b, 1}});
  Sum common;
  std::ranges::set_intersection(first, second, std::inserter(common, common.end()));
  for (const auto& [term, factor] : common) {
    first.erase(term);
    second.erase(term);
  }
  const Node ifTrue = nodeOf(first);
  const Node rest = c_.ifThenElse(condition, ifTrue, nodeOf(second));
  return normalised(c_.add(nodeOf(common), rest));
}

Node LinearRewriter::compared(Gate gate, Node a, Node b) {
  const Cell left = c_[a];
  const Cell right = c_[b];
  if (gate == Gate::lessEqual && left.gate == Gate::max && c_.constant(b)) {
    const Node first = compared(gate, left.args[0], b);
    return both(first, compared(gate, left.args[1], b));
  }
  if (gate == Gate::lessEqual && right.gate == Gate::max && c_.constant(a))
    return c_.negation(compared(gate, b, c_.add(a, -1)));
  Sum difference = sumOf({{c_.subtract(a, b), 1}});
  const auto terms = inOrder(difference);
  const bool isFlipped = !terms.empty() && terms.back().second < 0;
  for (auto& [term, factor] : difference) factor = checked::multiply(factor, isFlipped ? -1 : 1);
  // The other side has the number, and a last term with many values, which saves a large sum.
  Sum other;
  for (const Node moved : {Node::yes, terms.size() > 1 && widthOf(c_.range(terms.back().first)) > 4
                                          ? terms.back().first
                                          : Node::no}) {
    if (const auto entry = difference.extract(moved))
      other[moved] = checked::subtract(0, entry.mapped());
  }
  const Node these = nodeOf(difference);
  const Node those = nodeOf(other);
  if (const std::optional<Int> limit = c_.constant(those)) {
    if (gate == Gate::equal)
      return isAmongFew(these, Interval::of(*limit)).value_or(c_.equal(these, those));
    return isFlipped ? c_.negation(isAtMost(these, checked::subtract(*limit, 1)))
                     : isAtMost(these, *limit);
  }

  if (gate == Gate::equal) return c_.equal(these, those);
  return isFlipped ? c_.negation(c_.lessEqual(these, c_.add(those, -1)))
                   : c_.lessEqual(these, those);
}

Node LinearRewriter::rebuilt(Cell cell) {
  for (std::size_t i = 0; i < cell.arity; ++i) cell.args[i] = rewritten_.at(cell.args[i]);
  const auto [a, b, c] = cell.args;
  try {
    if (cell.gate == Gate::ifThenElse && !cell.boolean) return chosen(a, b, c);
    if ((cell.gate == Gate::equal || cell.gate == Gate::lessEqual) && !c_[a].boolean)
      return compared(cell.gate, a, b);
  } catch (const Overflow&) {
    return c_.copyOf(cell);
  }
  switch (cell.gate) {
    case Gate::add: return normalised(c_.add(a, b));
    case Gate::subtract: return normalised(c_.subtract(a, b));
    case Gate::multiply: return normalised(c_.multiply(a, b));
    case Gate::divide: return c_.divide(a, b);
    case Gate::modulo: return c_.modulo(a, b);
    case Gate::min: return c_.min(a, b);
    case Gate::max: return c_.max(a, b);
    case Gate::ifThenElse: return c_.ifThenElse(a, b, c);
    case Gate::equal: return c_.equal(a, b);
    case Gate::lessEqual: return c_.lessEqual(a, b);
    case Gate::negation: return c_.negation(a);
    case Gate::conjunction: return both(a, b);
    case Gate::forall: return c_.forall(a, b);
    case Gate::inSet: return c_.copyOf(cell);
    case Gate::atom: return define_(cell);
    case Gate::constant:
    case Gate::variable:
    case Gate::bound: break;
  }
  throw std::logic_error("a leaf is not rebuilt");
}

// The limits on sums that follow from the conjuncts of a truth. A sum is there with either sign.
void LinearRewriter::addLimits(Node truth, std::map<Sum, Interval>& limits) {
  const std::function<void(Node, Node)> order = [&](Node small, Node large) {
    if (const Cell cell = c_[small]; cell.gate == Gate::max && c_.constant(large)) {
      for (const Node arg : cell.inputs()) order(arg, large);
      return;
    }
    Sum sum = sumOf({{c_.subtract(small, large), 1}});
    const Int number = sum[Node::yes];
    sum.erase(Node::yes);
    Interval& range = limits[sum];
    range = meet(range, {-Interval::infinity, checked::subtract(0, number)});
    for (auto& [term, factor] : sum) factor = checked::subtract(0, factor);
    limits[sum] = meet(limits[sum], Interval::atLeast(number));
  };
  std::set<Node> seen;
  for (std::vector<Node> waiting{truth}; !waiting.empty();) {
    const Node node = waiting.back();
    waiting.pop_back();
    if (!seen.insert(node).second) continue;
    const Cell cell = c_[node];
    const Cell denied = c_[cell.args[0]];
    const bool isEquation = cell.gate == Gate::equal && !denied.boolean;
    if (cell.gate == Gate::conjunction) waiting.insert(waiting.end(), {cell.args[0], cell.args[1]});
    if (cell.gate == Gate::lessEqual || isEquation) order(cell.args[0], cell.args[1]);
    if (isEquation) order(cell.args[1], cell.args[0]);
    if (cell.gate == Gate::negation && denied.gate == Gate::lessEqual)
      order(c_.add(denied.args[1], 1), denied.args[0]);
  }
}

void LinearRewriter::measureAsKept(std::span<const Node> goals) try {
  std::map<Sum, Interval> limits;
  addLimits(goals[0], limits);
  for (const Node goal : goals.subspan(1)) {
    std::map<Sum, Interval> own;
    addLimits(goal, own);
    for (auto& [sum, range] : limits) range = hull(range, own[sum]);
  }
  // Rewriting a base fixes the meaning of the variables in it, so the oldest go first.
  std::multimap<Node, std::pair<Sum, Interval>> waiting;
  for (auto [sum, range] : limits) {
    if (sum.size() == 1 && sum.begin()->second == 1)
      range = meet(range, c_.range(sum.begin()->first));
    if (!sum.empty() && !range.isEmpty() && range.isFinite() && widthOf(range) <= widestStep)
      waiting.emplace(sum.rbegin()->first, std::pair(sum, range));
  }
  const auto isOpen = [&](const auto& term) {
    return c_[term.first].gate == Gate::variable && !rewritten_.contains(term.first);
  };
  const auto measure = [&](const auto& entry) {
    auto [sum, range] = entry.second;
    const auto open = std::ranges::find_if(sum, isOpen);
    if (std::ranges::count_if(sum, isOpen) != 1 || open->second != 1) return false;
    Cell step = c_[open->first];
    const Node variable = sum.extract(open).key();
    const Node base = rewrite(c_.subtract(c_.number(0), nodeOf(sum)));
    // The goals would not keep it within a range of its own, such as a `Nat` has.
    const Interval values = c_.range(base) + range;
    if (meet(values, step.range) != values) return true;
    step.range = range;
    rewritten_.try_emplace(variable, normalised(c_.add(base, c_.copyOf(step))));
    return true;
  };
  while (std::erase_if(waiting, measure) > 0) {
  }
} catch (const Overflow&) {
  return;
}

}  // namespace advocate::smt
