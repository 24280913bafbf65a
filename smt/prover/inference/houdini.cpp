// Houdini, on templates: it starts from `False`, and each state that escapes the guesses weakens
// them just enough to take it in. Bounds are widened to the program's constants, equations follow
// Karr's affine hull, and residues Granger's congruences.
#include <numeric>

#include "smt/prover/inference/inference.hpp"
#include "smt/prover/sums.hpp"

namespace advocate::smt {
namespace {

using Is = Condition::Is;
using Values = std::vector<Int>;

constexpr int mostEscapes = 250;
constexpr int escapesPerLook = 10;
constexpr std::size_t mostRegions = 5;
constexpr int mostRaises = 4;  // Of one bound, before it is widened.

// The states with one value of a flag or of one of the recursion's tests, or all of them.
struct Region {
  std::vector<Condition> premises;
  std::vector<std::pair<Condition, int>> conditions{{}};  // With how often each was raised.
  bool isReached = false;
};

std::vector<Node> nodesOf(const Circuit& circuit, std::span<const Fact> facts) {
  std::vector<Node> roots;
  for (const Fact& fact : facts) roots.push_back(fact.formula);
  return circuit.cone(roots);
}

// Those of its comparisons that are linear in one given state, and look at some part of a call.
std::vector<Condition> comparisonsIn(Circuit& c, const HornClause& clause, std::size_t firstPart) {
  std::vector<Condition> found;
  for (const Node node : nodesOf(c, clause.question->facts())) {
    const Cell cell = c[node];
    if ((cell.gate != Gate::lessEqual && cell.gate != Gate::equal) || c[cell.args[0]].boolean)
      continue;
    for (const State& state : clause.given) {
      Sum sum = sumOf(c, cell.args[0]).plus(sumOf(c, cell.args[1]), -1);
      Condition made{cell.gate == Gate::equal ? Is::equal : Is::atMost, {}, -sum.constant};
      for (const Node quantity : state) {
        made.factors.push_back(sum.terms[quantity]);
        sum.terms.erase(quantity);
      }
      if (sum.terms.empty() && !made.places().empty() && made.places().back() >= firstPart)
        found.push_back(made);
    }
  }
  return found;
}

class Houdini {
 public:
  Houdini(Circuit& circuit, const HornProblem& problem)
      : watch_(problem.watch), factors_(watch_.quantities.size(), {1, -1}) {
    const HornClause& step = problem.clauses[1];
    const HornClause& claim = problem.clauses.back();
    for (std::size_t i = watch_.firstPart; i < watch_.firstGoal; ++i)
      if (isFlag(i)) regions_.push_back({{Condition::thatIs(i, 1)}});
    for (const Condition& test : comparisonsIn(circuit, step, watch_.firstPart))
      if (regions_.size() < mostRegions)
        regions_.insert(regions_.end(), {{{test}}, {{test.negated()}}});
    for (const Condition& goal : comparisonsIn(circuit, claim, watch_.firstPart))
      for (const std::size_t i : goal.places())
        factors_[i].insert({goal.factors[i], -goal.factors[i]});
    for (const HornClause& clause : problem.clauses) {
      for (const Node node : nodesOf(circuit, clause.question->facts())) {
        const Int size = checked::abs(circuit.constant(node).value_or(0));
        if (size > mostRaises || size == 1) thresholds_.insert({-size, 1 - size, size - 1, size});
        hasResidues_ = hasResidues_ || circuit[node].gate == Gate::modulo;
      }
    }
    // They slow every query, and seldom help with an inequality.
    for (const Node node : nodesOf(circuit, {claim.question->facts().data(), 1}))
      hasResidues_ = hasResidues_ ||
                     (circuit[node].gate == Gate::equal && !circuit[circuit[node].args[0]].boolean);
    const auto numbers = std::ranges::count_if(
        watch_.quantities, [](const TermPtr& term) { return isNumber(term->type); });
    Values form(watch_.quantities.size());
    addForms(form, 0, numbers <= 4 || numbers * std::ssize(regions_) <= 12 ? 3 : 2);
  }

  [[nodiscard]] std::vector<Guess> guesses() const {
    std::vector<Guess> all;
    for (const Region& region : regions_)
      for (const auto& [condition, raises] : region.conditions)
        all.push_back({region.premises, condition});
    return all;
  }

  void takeIn(const Values& state) {
    for (Region& region : regions_) {
      if (!region.premises.empty() && !region.premises[0].holdsIn(state)) continue;
      if (!std::exchange(region.isReached, true)) start(region, state);
      std::optional<Condition> pivot;
      decltype(region.conditions) kept;
      for (auto [condition, raises] : region.conditions)
        if (condition.holdsIn(state) || weaken(condition, ++raises, state, pivot))
          kept.emplace_back(std::move(condition), raises);
      region.conditions = std::move(kept);
    }
  }

 private:
  [[nodiscard]] bool isFlag(std::size_t i) const { return isTruth(watch_.quantities[i]->type); }

  // The sums and differences of a few numbers, with or without the factors that the claim has.
  void addForms(Values& form, std::size_t from, int more) {
    for (std::size_t i = from; i < form.size() && more > 0; ++i) {
      if (isFlag(i)) continue;
      for (const Int factor : factors_[i]) {
        form[i] = factor;
        if (i >= watch_.firstPart || i == 0) forms_.push_back(form);
        addForms(form, i + 1, more - 1);
      }
      form[i] = 0;
    }
  }

  void start(Region& region, const Values& state) const {
    region.conditions.clear();
    for (std::size_t i = 0; i < state.size(); ++i) {
      region.conditions.emplace_back(Condition::thatIs(i, state[i]), 0);
      region.conditions.back().first.factors.resize(state.size());
    }
    for (const Values& form : forms_) {
      Condition bound{Is::atMost, form};
      bound.constant = bound.sumIn(state);
      region.conditions.emplace_back(bound, 0);
      bound.is = Is::congruent;
      if (hasResidues_ && std::ranges::min(form) >= 0) region.conditions.emplace_back(bound, 0);
    }
  }

  // Whether anything is left of a condition that the state breaks.
  bool weaken(Condition& condition, int raises, const Values& state,
              std::optional<Condition>& pivot) const {
    const auto gapOf = [&](const Condition& of) {
      return checked::subtract(of.sumIn(state), of.constant);
    };
    const Int gap = gapOf(condition);
    if (condition.is == Is::congruent) {
      condition.modulus = std::gcd(condition.modulus, checked::abs(gap));
      condition.constant = checked::modulo(condition.constant, condition.modulus);
      return condition.modulus > 1;
    }
    if (condition.is == Is::atMost) {
      condition.constant += gap;
      const auto wider = thresholds_.lower_bound(condition.constant);
      if (raises <= mostRaises) return true;
      if (wider == thresholds_.end() || (condition.places().size() > 1 && *wider > 0)) return false;
      condition.constant = *wider;
      return true;
    }
    if (isFlag(condition.places()[0])) return false;
    if (!pivot) {
      pivot = condition;
      return false;
    }
    const Int other = gapOf(*pivot);
    Int divisor = 0;
    for (std::size_t i = 0; i < state.size(); ++i) {
      Int& factor = condition.factors[i];
      factor = checked::subtract(checked::multiply(factor, other),
                                 checked::multiply(pivot->factors[i], gap));
      divisor = std::gcd(divisor, checked::abs(factor));
    }
    if (condition.factors[condition.places().back()] < 0) divisor = -divisor;
    for (Int& factor : condition.factors) factor /= divisor;
    condition.constant = condition.sumIn(state);
    return true;
  }

  const Watch& watch_;
  std::vector<Region> regions_{1};
  std::vector<std::set<Int>> factors_;  // For each quantity.
  std::vector<Values> forms_;
  bool hasResidues_ = false;
  std::set<Int> thresholds_;
};

}  // namespace

std::vector<Guess> simpleInvariants(Circuit& circuit, const HornProblem& problem) {
  Houdini houdini(circuit, problem);
  const auto meets = [&](const HornClause& clause) {
    return !clause.question->canBeTrue(
        std::array{problem.assumed, clause.breaks(circuit, houdini.guesses())});
  };
  int escapes = 0;
  for (const HornClause& clause : problem.clauses) {
    while (!clause.next.empty() && !meets(clause)) {
      // The guesses only get weaker, so a long search ends once they are too weak for the claim.
      ++escapes;
      const bool isLong = escapes >= 4 * escapesPerLook && escapes % escapesPerLook == 0;
      if (escapes > mostEscapes || (isLong && !meets(problem.clauses.back()))) return {};
      Values state;
      for (const Node node : clause.next[0]) state.push_back(clause.question->read(node));
      houdini.takeIn(state);
    }
  }
  return houdini.guesses();
}

}  // namespace advocate::smt
