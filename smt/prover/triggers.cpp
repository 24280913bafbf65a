#include "smt/prover/triggers.hpp"

namespace advocate::smt {
namespace {

using Role = Application::Role;

// The supports that mark the stand-in for the variable, and those for variables bound further in.
constexpr Support onOwn = onBound;
constexpr Support onInner = onUnknown;

}  // namespace

Triggers::Triggers(Abstraction& abstraction, const Application& quantifier)
    : a_(abstraction),
      variable_(a_.unknowns.anyValue(quantifier.variable->type, onOwn, 1)),
      leaves_(leavesOf(variable_)) {
  scan(quantifier.at(variable_).node, 2);
  // Of `f (n + 1)` and `f n`, only the first is a trigger, so that instances lead backwards.
  const std::vector<Trigger> found = all_;
  std::erase_if(all_, [&](const Trigger& one) {
    return std::ranges::any_of(found, [&](const Trigger& other) {
      const Inverse& own = one.leaves[0];
      const Inverse& rival = other.leaves[0];
      if (leaves_.size() != 1 || one.pattern->symbol != other.pattern->symbol) return false;
      return own.position == rival.position && own.rest.terms == rival.rest.terms &&
             std::pair(-own.divisor, own.rest.constant) <
                 std::pair(-rival.divisor, rival.rest.constant);
    });
  });
}

void Triggers::scan(Node body, Int level) {
  constexpr Int deepest = 12;
  std::vector<Node> waiting{body};
  std::set<const Application*> met;
  while (!waiting.empty()) {
    const Node node = waiting.back();
    waiting.pop_back();
    const Cell cell = a_.circuit[node];
    if ((cell.support & onOwn) == 0 || !scanned_.insert(node).second) continue;
    a_.circuit.step(1);
    waiting.insert(waiting.end(), cell.inputs().begin(), cell.inputs().end());
    if (cell.gate == Gate::equal && !a_.circuit[cell.args[0]].boolean) {
      const Sum zero = sumOf(a_.circuit, cell.args[0]).plus(sumOf(a_.circuit, cell.args[1]), -1);
      for (const Node leaf : leaves_)
        if (const auto inverse = inverseOf(zero, leaf)) equations_[leaf].push_back(*inverse);
    }
    if (cell.gate == Gate::lessEqual) considerBound(cell);
    const Application* application = a_.unknowns.behind(node);
    if (application == nullptr || !met.insert(application).second) continue;
    consider(*application);
    if (application->role != Role::quantifier) {
      waiting.insert(waiting.end(), application->leaves.begin(), application->leaves.end());
    } else if (level < deepest) {
      const Symbolic inner = a_.unknowns.anyValue(application->variable->type, onInner, level);
      scan(application->at(inner).node, level + 1);
    }
  }
}

// `x < 4`, as for a `Fin 4`, is `x = 0 ∨ … ∨ x = 3`. The circuit has it as `¬ 4 ≤ x`.
void Triggers::considerBound(const Cell& atLeast) {
  constexpr Int few = 8;
  const Int count = a_.circuit.constant(atLeast.args[0]).value_or(0);
  const Node leaf = atLeast.args[1];
  if (count > few || a_.circuit.range(leaf).low != 0 || std::ranges::count(leaves_, leaf) == 0)
    return;
  for (Int value = 0; value < count; ++value) equations_[leaf].push_back({.rest = {{}, -value}});
}

void Triggers::consider(const Application& pattern) {
  Trigger trigger{&pattern};
  std::vector<Node> given;
  for (const Symbolic& arg : pattern.args)
    std::ranges::copy(leavesOf(arg), std::back_inserter(given));
  for (const Node leaf : leaves_) {
    std::optional<Inverse> inverse;
    for (std::size_t i = 0; i < given.size() && !inverse; ++i) {
      if (given[i] == leaf) {
        inverse.emplace();
      } else if (!a_.circuit[given[i]].boolean && (a_.circuit[given[i]].support & onOwn) != 0) {
        inverse = inverseOf(sumOf(a_.circuit, given[i]), leaf);
      }
      if (inverse) inverse->position = i;
    }
    if (!inverse) return;
    trigger.leaves.push_back(*inverse);
  }
  // Lookups of the same element in two collections find the same values.
  const bool isRepeat = std::ranges::any_of(all_, [&](const Trigger& other) {
    return pattern.role == Role::lookup && other.pattern->symbol == pattern.symbol &&
           other.pattern->args[1] == pattern.args[1] && trigger.leaves[0].position > 0;
  });
  if (!isRepeat) all_.push_back(std::move(trigger));
}

std::optional<Triggers::Inverse> Triggers::inverseOf(const Sum& sum, Node leaf) const {
  std::optional<Inverse> inverse;
  Sum rest{{}, sum.constant};
  for (const auto& [term, times] : sum.terms) {
    const Cell& cell = a_.circuit[term];
    const Int divisor = cell.gate == Gate::divide && cell.args[0] == leaf
                            ? a_.circuit.constant(cell.args[1]).value_or(0)
                            : 0;
    if (!inverse && (term == leaf || (divisor > 0 && times == 1))) {
      inverse = {0, times, term == leaf ? 1 : divisor};
    } else if ((cell.support & (onOwn | onInner)) != 0) {
      return std::nullopt;
    } else {
      rest.terms[term] = times;
    }
  }
  if (inverse) inverse->rest = std::move(rest);
  return inverse;
}

std::optional<Node> Triggers::solve(const Inverse& inverse, const Sum& value, Node leaf,
                                    bool& isGuess) const {
  Circuit& c = a_.circuit;
  const Int divisor = checked::abs(inverse.factor);
  const Int times = inverse.factor < 0 ? -inverse.divisor : inverse.divisor;
  const Sum multiple = Sum().plus(value.plus(inverse.rest, -1), times);
  const std::optional<Sum> quotient = multiple.over(divisor);
  Node node = (quotient ? *quotient : multiple).node(c);
  if (c.range(leaf).low == 0 && c.range(node).low < 0) {
    if (c.range(node).high < 0) return std::nullopt;
    node = c.max(node, c.number(0));
    isGuess = true;
  }
  isGuess = isGuess || !quotient;
  return quotient ? node : c.divide(node, c.number(divisor));
}

std::optional<Candidate> Triggers::match(std::size_t trigger, const Application& met) const {
  const auto& [pattern, inverses] = all_[trigger];
  std::vector<Node> given;
  for (std::size_t i = 0; i < met.args.size(); ++i) {
    const std::vector<Node> wanted = leavesOf(pattern->args[i]);
    std::ranges::copy(leavesOf(met.args[i]), std::back_inserter(given));
    // Indices that differ in their form are often equal. Sets, walls and Devils seldom are.
    const bool isIndex = wanted.size() == 1 && a_.circuit.range(wanted[0]).low >= 0;
    const bool isFixed = std::ranges::none_of(
        wanted, [&](Node leaf) { return (a_.circuit[leaf].support & (onOwn | onInner)) != 0; });
    if (met.role != Role::lookup && isFixed && !isIndex && pattern->args[i] != met.args[i])
      return std::nullopt;
  }
  Candidate candidate;
  std::vector<Node> leaves;
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    const Node node = given[inverses[i].position];
    const std::optional<Node> leaf =
        a_.circuit[node].boolean
            ? node
            : solve(inverses[i], sumOf(a_.circuit, node), leaves_[i], candidate.isGuess);
    if (!leaf) return std::nullopt;
    leaves.push_back(*leaf);
  }
  candidate.value = withLeaves(variable_, leaves);
  return candidate;
}

std::vector<Candidate> Triggers::solutions() const {
  constexpr std::size_t most = 16;
  std::vector<std::vector<Node>> tuples{{}};
  for (const Node leaf : leaves_) {
    std::set<Node> values;
    if (a_.circuit[leaf].boolean) values = {Node::no, Node::yes};
    if (const auto found = equations_.find(leaf); found != equations_.end()) {
      bool isGuess = false;
      for (const Inverse& inverse : found->second)
        if (const std::optional<Node> value = solve(inverse, {}, leaf, isGuess))
          values.insert(*value);
    }
    std::vector<std::vector<Node>> longer;
    for (const std::vector<Node>& start : tuples) {
      for (const Node value : values)
        if (longer.size() < most) longer.emplace_back(start).push_back(value);
    }
    tuples = std::move(longer);
  }
  std::vector<Candidate> all;
  for (const std::vector<Node>& leaves : tuples) all.push_back({withLeaves(variable_, leaves)});
  return all;
}

}  // namespace advocate::smt
