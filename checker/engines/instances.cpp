#include "checker/engines/instances.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/claims/circuit/lowering.hpp"

namespace advocate::engines {
namespace {

using namespace claims;

// A variable that hypotheses or the bound confine to less than this is covered whole, not capped.
constexpr Int farthestValue = 4'096;
constexpr Int nodesPerVariable = 1 << 20;

Support bitOf(std::size_t variable) { return Support{1} << variable; }

class Splitter {
 public:
  Splitter(const Claim& claim, const Rules& rules, const Scope& scope, Circuit& circuit,
           const Stop& stop, const std::function<bool(Instance)>& take)
      : claim_(claim), scope_(scope), c_(circuit), stop_(stop), take_(take) {
    options_ = {rules, scope.rounds, claim.assumes(Op::columns)};
    for (std::size_t i = 0; i < claim.variables.size(); ++i) {
      const Variable& variable = *claim.variables[i];
      const Type& type = variable.type;
      if (type.kind == Kind::nat || type.kind == Kind::list) options_.splittable |= bitOf(i);
      if (!std::ranges::all_of(type.parts, isFlat)) {
        throw Unsupported(variable.place, "a variable cannot have a list inside another value");
      }
    }
  }

  Coverage run() {
    cover({std::vector(claim_.variables.size(), Interval::atLeast(0)), 0});
    return coverage_;
  }

 private:
  struct Case {
    std::vector<Interval> ranges;  // Of each `Nat`, and of the length of each list.
    Support symbolic;
  };

  struct Lowered {
    Instance instance;
    Support demands = 0;
    bool wanted = false;
    bool cut = false;
  };

  [[nodiscard]] bool isList(std::size_t i) const {
    return claim_.variables[i]->type.kind == Kind::list;
  }
  [[nodiscard]] Int capOf(std::size_t i) const {
    return isList(i) ? scope_.listCap : scope_.natCap;
  }

  Symbolic symbolicOf(std::size_t i, Interval range) {
    const Type& type = claim_.variables[i]->type;
    Int id = static_cast<Int>(i) * nodesPerVariable;
    const MakeVariable make = [&](bool boolean, Interval values) {
      return c_.leaf(Gate::variable, id++, boolean, values, isList(i) ? 0 : bitOf(i));
    };
    if (type.kind == Kind::nat) return scalar(make(false, range));
    if (type.kind == Kind::set) {
      return setOf([&c = c_, i](Node x, Node y) {
        return c.leaf(Gate::inSet, static_cast<Int>(i), true, Interval::either(), bitOf(i), {x, y});
      });
    }
    if (type.kind != Kind::list) return arbitrary(type, make);
    Symbolic list;
    for (Int k = 0; k < range.value(); ++k) list.parts.push_back(arbitrary(type.parts[0], make));
    return list;
  }

  Lowered lower(const Case& at) {
    options_.symbolic = at.symbolic;
    Lowering lowering(c_, options_);
    Lowered result;
    Instance& instance = result.instance;
    for (std::size_t i = 0; i < at.ranges.size(); ++i) {
      instance.values.push_back(symbolicOf(i, at.ranges[i]));
      if (isList(i) && !at.ranges[i].isPoint()) {
        lowering.bindUnknownList(*claim_.variables[i], bitOf(i));
      } else {
        lowering.bind(*claim_.variables[i], instance.values.back());
      }
    }
    Node hypotheses = Node::yes;
    for (const TermPtr& hypothesis : claim_.hypotheses) {
      if (hypothesis->op == Op::nice) {
        const Node power = lowering.lower(*hypothesis->args[0]).node;
        instance.nice.push_back(lowering.require(power, *hypothesis, "this power").value_or(0));
      } else if (hypothesis->op != Op::columns) {
        hypotheses = c_.both(hypotheses, lowering.lower(*hypothesis).node);
      }
      if (hypotheses == Node::no) {
        result.cut = lowering.clipped();
        return result;
      }
    }
    const Node conclusion = lowering.lower(*claim_.conclusion).node;
    const Interval needs = c_.range(lowering.needs());
    instance.rounds = needs.value();
    instance.met = c_.both(c_.lessEqual(lowering.needs(), c_.number(scope_.rounds)), hypotheses);
    instance.broken = c_.both(instance.met, c_.negation(conclusion));
    result.wanted = instance.met != Node::no && needs.high > scope_.after;
    result.demands = lowering.demands();
    if (scope_.explicitNats) {
      result.demands |=
          (c_[instance.met].support | c_[instance.broken].support) & options_.splittable;
    }
    result.cut = needs.high > scope_.rounds && (!result.wanted || result.demands == 0);
    return result;
  }

  // A case that is too large to lower is not ruled out.
  bool isRuledOut(const Case& at) {
    const std::size_t size = c_.size();
    bool wanted = true;
    try {
      wanted = lower(at).wanted;
    } catch (const TooLarge&) {
      stop_.poll();
    }
    c_.truncate(size);
    return !wanted;
  }

  void cover(const Case& at) {
    if (done_) return;
    stop_.poll();
    const std::size_t size = c_.size();
    Lowered lowered = lower(at);
    coverage_.cut = coverage_.cut || lowered.cut;
    if (lowered.wanted && lowered.demands == 0) {
      done_ = !take_(std::move(lowered.instance));
      return;
    }
    c_.truncate(size);
    if (lowered.wanted) split(at, lowered.demands);
  }

  // Finite intervals first, then the infinite ones in turn, since one variable may bound another.
  void split(const Case& at, Support demands) {
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < at.ranges.size(); ++i) {
      if ((demands & bitOf(i)) != 0) candidates.push_back(i);
    }
    std::ranges::stable_sort(candidates, {}, [&](std::size_t i) {
      return at.ranges[i].isFinite() ? -1 : at.ranges[i].low;
    });
    for (const std::size_t i : candidates) {
      const Interval range = at.ranges[i];
      const bool underCap = range.low <= capOf(i);
      if (!range.isFinite() && !underCap && !endsSoon(at, i)) continue;
      auto [near, far] = bisect(range);
      if (!range.isFinite() && underCap && near.high > capOf(i)) {
        near.high = capOf(i);
        far.low = near.high + 1;
      }
      for (const Interval part : {near, far}) {
        Case smaller = at;
        smaller.ranges[i] = part;
        cover(smaller);
      }
      return;
    }
    if (!scope_.explicitNats && (demands & ~at.symbolic) != 0) {
      return cover({at.ranges, at.symbolic | demands});
    }
    for (const std::size_t i : candidates) {
      coverage_.caps[claim_.variables[i]->name + (isList(i) ? ".length" : "")] = capOf(i);
    }
  }

  bool endsSoon(const Case& at, std::size_t i) {
    if (isList(i) || at.ranges[i].low >= farthestValue) return false;
    Case tail = at;
    tail.ranges[i].low = farthestValue;
    return isRuledOut(tail);
  }

  const Claim& claim_;
  Scope scope_;
  Circuit& c_;
  const Stop& stop_;
  const std::function<bool(Instance)>& take_;
  LoweringOptions options_;
  Coverage coverage_;
  bool done_ = false;
};

}  // namespace

Coverage forEachInstance(const Claim& claim, const Rules& rules, const Scope& scope,
                         Circuit& circuit, const Stop& stop,
                         const std::function<bool(Instance)>& take) {
  return Splitter(claim, rules, scope, circuit, stop, take).run();
}

Problem::Problem(const Claim& claim, const Rules& rules, const Scope& scope, const Stop& stop) {
  std::set<std::tuple<Node, Node, Int, std::vector<Int>>> seen;
  std::size_t count = 0;
  coverage = forEachInstance(claim, rules, scope, circuit, stop, [&](Instance instance) {
    if (++count > maxInstances) {
      throw TooLarge(claim.place,
                     fmt::format("at {} rounds the claim is past the limit of {} instances",
                                 scope.rounds, maxInstances));
    }
    if (seen.emplace(instance.met, instance.broken, instance.rounds, instance.nice).second) {
      instances.push_back(std::move(instance));
    }
    return true;
  });
  std::ranges::stable_sort(instances, {}, &Instance::rounds);
}

Assignment assignmentOf(const Claim& claim, const Instance& instance,
                        const std::function<Int(Node)>& read, const Value& player) {
  Assignment values;
  for (std::size_t i = 0; i < claim.variables.size(); ++i) {
    const Type& type = claim.variables[i]->type;
    if (i == claim.player()) {
      values.push_back(player);
    } else {
      values.push_back(type.kind == Kind::set ? valueOf(Squares())
                                              : readValue(instance.values[i], type, read));
    }
  }
  return values;
}

}  // namespace advocate::engines
