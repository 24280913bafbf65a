#include "checker/circuit/solver.hpp"

namespace advocate::circuit {
namespace {

Wide distanceFromZero(Interval range) {
  const Wide nearest = range.value();
  return nearest < 0 ? -nearest : nearest;
}

}  // namespace

Solver::Solver(const Circuit& circuit, Node root) : Solver(circuit, root, true, {}) {
  for (const Node node : circuit.cone({&root, 1})) {
    if (circuit[node].gate == Gate::variable) unknowns_.push_back(node);
    if (circuit[node].gate == Gate::bound || circuit[node].gate == Gate::inSet)
      hasVariables_ = true;
  }
  hasVariables_ = hasVariables_ || !unknowns_.empty();
}

Solver::Solver(const Circuit& circuit, Node root, bool wanted, std::vector<Node> bound)
    : circuit_(&circuit),
      poller_(circuit.stop()),
      wanted_(wanted),
      inner_(!bound.empty()),
      unknowns_(std::move(bound)) {
  const std::vector<Node> nodes = circuit.cone({&root, 1}, /*intoQuantifiers=*/false);
  poller_.step(std::ssize(nodes));
  steps_.reserve(nodes.size());
  for (const Node node : nodes) {
    Step step{circuit[node], node, nullptr};
    if (step.cell.gate == Gate::forall) {
      std::vector<Node> block;
      Node body = node;
      for (; circuit[body].gate == Gate::forall; body = circuit[body].args[1]) {
        block.push_back(circuit[body].args[0]);
      }
      step.counterexamples = std::make_shared<Solver>(Solver(circuit, body, false, block));
      step.cell.arity = 0;
      step.cell.args = {};
    }
    for (std::size_t i = 0; i < step.cell.arity; ++i) {
      step.cell.args[i] =
          static_cast<Node>(std::ranges::lower_bound(nodes, step.cell.args[i]) - nodes.begin());
    }
    steps_.push_back(std::move(step));
  }
  values_.resize(steps_.size());
}

Interval Solver::estimate(World& world, std::map<Node, Interval> ranges) {
  Question question{world, nullptr, std::move(ranges), 0};
  return evaluate(question);
}

Solver::Answer Solver::solve(World& world, const std::function<void(const Reader&)>& found) {
  Question question{world, &found, {}, 0};
  Box box;
  for (const Node unknown : unknowns_) box.push_back(circuit_->range(unknown));
  return search(question, box);
}

Interval Solver::evaluate(Question& question) {
  ++question.estimates;
  poller_.step(std::ssize(steps_));
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    const Cell& cell = steps_[i].cell;
    const auto arg = [&](std::size_t which) { return values_[indexOf(cell.args[which])]; };
    if (cell.gate == Gate::constant || cell.gate == Gate::inSet) {
      values_[i] = cell.range;
    } else if (isVariable(cell.gate)) {
      const auto known = question.variables.find(steps_[i].node);
      values_[i] = known == question.variables.end() ? cell.range : known->second;
    } else if (cell.gate == Gate::forall) {
      values_[i] = evaluateForall(question, *steps_[i].counterexamples);
    } else if (cell.gate == Gate::atom) {
      values_[i] = question.world.atom(cell, arg(0), arg(1), arg(2));
    } else {
      values_[i] = apply(cell.gate, arg(0), arg(1), arg(2));
    }
  }
  return values_.back();
}

Interval Solver::evaluateForall(Question& question, Solver& inner) {
  if (question.found == nullptr) return inner.evaluate(question);
  Box box;
  for (const Node bound : inner.unknowns_) box.push_back(circuit_->range(bound));
  const Answer answer = inner.search(question, box);
  return Interval::truth(answer != Answer::none, answer != Answer::found);
}

// Shrinks the box to what can give the root its wanted value, by a pass from the root down to the
// leaves, as HC4-revise does. Returns whether that changed it.
bool Solver::narrow(Question& question, Box& box) {
  constexpr Wide infinity = Interval::infinity;
  targets_ = values_;
  targets_.back() = Interval::of(wanted_ ? 1 : 0);
  bool changed = false;
  for (std::size_t i = steps_.size(); i-- > 0;) {
    const Interval target = targets_[i];
    if (target == values_[i]) continue;
    if (target.isEmpty()) {
      box.clear();
      return true;
    }
    const Cell& cell = steps_[i].cell;
    Interval& a = targets_[indexOf(cell.args[0])];
    Interval& b = targets_[indexOf(cell.args[1])];
    const auto limit = [](Interval& range, Interval to) {
      if (!range.isEmpty()) range = meet(range, to);
    };
    const auto order = [&](Interval& small, Interval& large, Int gap) {
      const Interval least = small;
      limit(small, Interval{-infinity, large.high} - Interval::of(gap));
      limit(large, Interval{least.low, infinity} + Interval::of(gap));
    };
    if (cell.arity > 0 && (a.isEmpty() || b.isEmpty())) continue;
    switch (cell.gate) {
      case Gate::variable:
      case Gate::bound:
        if (const auto own = std::ranges::find(unknowns_, steps_[i].node); own != unknowns_.end()) {
          box[static_cast<std::size_t>(own - unknowns_.begin())] = target;
          question.variables[*own] = target;
          changed = true;
        }
        break;
      case Gate::negation: limit(a, apply(Gate::negation, target, {}, {})); break;
      case Gate::conjunction:
        if (target.isTrue() || b.isTrue()) limit(a, target);
        if (target.isTrue() || a.isTrue()) limit(b, target);
        break;
      case Gate::equal:
        if (target.isTrue()) a = b = meet(a, b);
        break;
      case Gate::lessEqual: target.isTrue() ? order(a, b, 0) : order(b, a, 1); break;
      case Gate::add:
        limit(a, target - b);
        if (!a.isEmpty()) limit(b, target - a);
        break;
      case Gate::subtract:
        limit(a, target + b);
        if (!a.isEmpty()) limit(b, a - target);
        break;
      case Gate::max:
        limit(a, {-infinity, target.high});
        limit(b, {-infinity, target.high});
        break;
      case Gate::constant:
      case Gate::multiply:
      case Gate::divide:
      case Gate::modulo:
      case Gate::min:
      case Gate::ifThenElse:
      case Gate::forall:
      case Gate::inSet:
      case Gate::atom: break;  // To narrow less is always sound.
    }
  }
  return changed;
}

void Solver::findObstacles() {
  obstacles_.clear();
  std::vector<bool> matters(steps_.size());
  matters.back() = true;
  const auto isKnown = [&](Node step) { return values_[indexOf(step)].isPoint(); };
  for (std::size_t i = steps_.size(); i-- > 0;) {
    if (!matters[i] || values_[i].isPoint()) continue;
    const Step& step = steps_[i];
    const auto arg = [&](std::size_t which) { return values_[indexOf(step.cell.args[which])]; };
    if (step.counterexamples) {
      const std::vector<Obstacle>& inside = step.counterexamples->obstacles_;
      obstacles_.insert(obstacles_.end(), inside.begin(), inside.end());
    } else if (step.cell.gate == Gate::ifThenElse) {
      const std::size_t branch = arg(0).isTrue() ? 1 : 2;
      matters[indexOf(step.cell.args[arg(0).isPoint() ? branch : 0])] = true;
    } else if (isVariable(step.cell.gate) ||
               (step.cell.gate == Gate::atom && std::ranges::all_of(step.cell.inputs(), isKnown))) {
      obstacles_.push_back({step.node, arg(0).value(), arg(1).value()});
    } else {
      for (const Node input : step.cell.inputs()) matters[indexOf(input)] = true;
    }
  }
}

// Finite intervals first, so that a tail is judged with the other variables known.
std::optional<std::size_t> Solver::unknownToSplit(const Box& box) const {
  std::optional<std::size_t> best;
  const auto rank = [&](std::size_t i) {
    return box[i].isFinite() ? -1 : distanceFromZero(box[i]);
  };
  for (std::size_t i = 0; i < box.size(); ++i) {
    if (std::ranges::find(obstacles_, unknowns_[i], &Obstacle::node) == obstacles_.end()) continue;
    if (!best || rank(i) < rank(*best)) best = i;
  }
  return best;
}

// Boxes of values are taken nearest to 0 first. One on which the root has a single value is settled
// whole. Otherwise something that keeps the root open is split: an atom if the world can branch on
// it, or else a variable. A quantifier's solver splits only its own variables, and gives up as soon
// as it meets another's.
Solver::Answer Solver::search(Question& question, const Box& start) {
  constexpr int narrowings = 2;
  std::multimap<Wide, Box> waiting{{0, start}};
  Answer answer = Answer::none;
  while (!waiting.empty()) {
    Box box = std::move(waiting.extract(waiting.begin()).mapped());
    if (question.estimates > maxEstimates) {
      obstacles_.clear();
      return Answer::unknown;
    }
    for (std::size_t i = 0; i < box.size(); ++i) question.variables[unknowns_[i]] = box[i];
    Interval value = evaluate(question);
    for (int pass = 0; pass < narrowings && !value.isPoint() && narrow(question, box); ++pass) {
      value = box.empty() ? Interval::of(wanted_ ? 0 : 1) : evaluate(question);
    }
    if (value.isPoint()) {
      if (value.isTrue() != wanted_) continue;
      if (inner_) return Answer::found;
      (*question.found)([&](Node node) {
        Solver reader(*circuit_, node);
        std::map<Node, Interval> points;
        for (const Node variable : reader.variables()) {
          const auto known = question.variables.find(variable);
          points[variable] = Interval::of(
              (known == question.variables.end() ? circuit_->range(variable) : known->second)
                  .value());
        }
        return reader.estimate(question.world, std::move(points)).value();
      });

      return Answer::found;
    }
    findObstacles();
    const auto isOwn = [&](const Obstacle& obstacle) {
      return std::ranges::find(unknowns_, obstacle.node) != unknowns_.end();
    };
    if (inner_ && !std::ranges::all_of(obstacles_, isOwn)) {
      std::erase_if(obstacles_, isOwn);  // The rest are for an outer solver to settle first.
      return Answer::unknown;
    }
    const auto atom = std::ranges::find_if(obstacles_, [&](const Obstacle& obstacle) {
      return (*circuit_)[obstacle.node].gate == Gate::atom;
    });
    if (atom != obstacles_.end() && question.world.canBranch()) {
      const bool found = question.world.branch((*circuit_)[atom->node], atom->a, atom->b, [&] {
        const Answer branch = search(question, box);
        if (branch == Answer::unknown) answer = branch;
        return branch == Answer::found;
      });
      if (found) return Answer::found;
      continue;
    }
    const std::optional<std::size_t> split = unknownToSplit(box);
    const auto [near, far] = split ? bisect(box[*split]) : std::pair(Interval{1, 0}, Interval());
    if (near.isEmpty()) {
      answer = Answer::unknown;
      continue;
    }
    for (const Interval part : {near, far}) {
      box[*split] = part;
      Wide distance = 0;
      for (const Interval range : box) distance += distanceFromZero(range);
      waiting.emplace(distance, box);
    }
  }
  obstacles_.clear();
  return answer;
}

}  // namespace advocate::circuit
