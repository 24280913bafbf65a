#include "checker/engines/instances.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/engines/game.hpp"

namespace advocate::engines {
namespace {

using circuit::isFlat, circuit::Lowering, circuit::LoweringOptions, circuit::MakeVariable,
    circuit::onPart, circuit::setOf, circuit::Support;

// A variable that hypotheses or the bound confine to less than this is covered whole, not capped.
constexpr Int farthestValue = 4'096;
constexpr Int nodesPerVariable = 1 << 20;

Support bitOf(std::size_t variable) { return Support{1} << variable; }

// Lean's names for the leaves of a flat type, in the order in which `arbitrary` makes them.
void nameLeaves(const Type& type, const std::string& name, std::vector<std::string>& names) {
  if (type.kind == Kind::pair) {
    nameLeaves(type.parts[0], name + ".1", names);
    return nameLeaves(type.parts[1], name + ".2", names);
  }
  names.push_back(name);
  if (type.kind == Kind::option) nameLeaves(type.parts[0], name + ".get!", names);
}

class Splitter {
 public:
  Splitter(const Claim& claim, const Rules& rules, const Scope& scope, Circuit& circuit,
           const Stop& stop, const std::function<bool(Instance)>& take)
      : claim_(claim), scope_(scope), c_(circuit), stop_(stop), take_(take) {
    options_ = {rules, scope.rounds, claim.assumed(),
                claim.player() ? gameOf(claim)->findInList() : nullptr};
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
    cover({});
    return coverage_;
  }

 private:
  // A number that can be split: variable i, or the length of that list, is i · nodesPerVariable.
  // The leaves inside its value follow.
  using Slot = Int;

  struct Case {
    std::map<Slot, Interval> ranges;  // Of those that have been split.
    Support symbolic = 0;

    [[nodiscard]] Interval rangeOf(Slot slot) const {
      const auto known = ranges.find(slot);
      return known == ranges.end() ? Interval::atLeast(0) : known->second;
    }
    [[nodiscard]] Case with(Slot slot, Interval range) const {
      Case narrower = *this;
      narrower.ranges[slot] = range;
      return narrower;
    }
  };

  struct Lowered {
    Instance instance;
    Support demands = 0;
    std::set<Slot> demanded;  // The same, as slots.
    bool wanted = false;
    bool cut = false;
  };

  static Slot slotOf(std::size_t variable) {
    return static_cast<Slot>(variable) * nodesPerVariable;
  }
  [[nodiscard]] const Variable& ownerOf(Slot slot) const {
    return *claim_.variables[static_cast<std::size_t>(slot / nodesPerVariable)];
  }
  [[nodiscard]] bool isLength(Slot slot) const {
    return slot % nodesPerVariable == 0 && ownerOf(slot).type.kind == Kind::list;
  }
  [[nodiscard]] Int capOf(Slot slot) const {
    return isLength(slot) ? scope_.listCap : scope_.natCap;
  }

  [[nodiscard]] std::string nameOf(Slot slot) const {
    const Variable& owner = ownerOf(slot);
    if (slot % nodesPerVariable == 0) return owner.name + (isLength(slot) ? ".length" : "");
    const bool listed = owner.type.kind == Kind::list;
    std::vector<std::string> names;
    nameLeaves(listed ? owner.type.parts[0] : owner.type, owner.name + (listed ? "[i]" : ""),
               names);
    return names[static_cast<std::size_t>(slot % nodesPerVariable - 1) % names.size()];
  }

  Symbolic symbolicOf(std::size_t i, const Case& at) {
    const Type& type = claim_.variables[i]->type;
    const Interval range = at.rangeOf(slotOf(i));
    if (type.kind == Kind::nat)
      return scalar(c_.leaf(Gate::variable, slotOf(i), false, range, bitOf(i)));
    if (type.kind == Kind::set) {
      return setOf([&c = c_, i](Node x, Node y) {
        return c.leaf(Gate::inSet, static_cast<Int>(i), true, Interval::either(), bitOf(i), {x, y});
      });
    }
    Slot slot = slotOf(i);
    const Support own = type.kind == Kind::list ? 0 : bitOf(i);
    const MakeVariable make = [&](bool boolean, Interval values) {
      ++slot;
      if (values != Interval::atLeast(0))
        return c_.leaf(Gate::variable, slot, boolean, values, own);
      return c_.leaf(Gate::variable, slot, false, at.rangeOf(slot), own | onPart);
    };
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
    for (std::size_t i = 0; i < claim_.variables.size(); ++i) {
      instance.values.push_back(symbolicOf(i, at));
      if (const Interval range = at.rangeOf(slotOf(i)); isLength(slotOf(i)) && !range.isPoint()) {
        lowering.bindUnknownList(*claim_.variables[i], range, bitOf(i));
      } else {
        lowering.bind(*claim_.variables[i], instance.values.back());
      }
    }
    Node hypotheses = Node::yes;
    for (const TermPtr& hypothesis : claim_.hypotheses) {
      if (isAssumption(*hypothesis)) {
        const Term& first = *hypothesis->args[0];
        const Node number = isNumber(first.type) ? lowering.lower(first).node : c_.number(0);
        instance.assumptions.push_back(
            {hypothesis->builtin->name,
             lowering.require(number, *hypothesis, "this number").value_or(0)});
      } else {
        hypotheses = c_.both(hypotheses, lowering.lower(*hypothesis).node);
      }
      if (hypotheses == Node::no) {
        result.cut = lowering.clipped();
        return result;
      }
    }
    const Node conclusion = lowering.lower(*claim_.conclusion).node;
    const Interval needs = c_.range(lowering.needs());
    instance.needs = lowering.needs();
    instance.rounds = needs.value();
    instance.met = c_.both(c_.lessEqual(lowering.needs(), c_.number(scope_.rounds)), hypotheses);
    instance.broken = c_.both(instance.met, c_.negation(conclusion));
    result.wanted = instance.met != Node::no && needs.high > scope_.after;
    result.demands = lowering.demands();
    if (scope_.explicitNats) {
      result.demands |=
          (c_[instance.met].support | c_[instance.broken].support) & options_.splittable;
    }
    result.demanded = lowering.demandedParts();
    for (std::size_t i = 0; i < claim_.variables.size(); ++i) {
      if ((result.demands & bitOf(i)) != 0) result.demanded.insert(slotOf(i));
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
    if (lowered.wanted) split(at, lowered);
  }

  // Finite intervals first, then the infinite ones in turn, since one variable may bound another.
  void split(const Case& at, const Lowered& lowered) {
    std::vector<Slot> candidates(lowered.demanded.begin(), lowered.demanded.end());
    std::ranges::stable_sort(candidates, {}, [&](Slot slot) {
      return at.rangeOf(slot).isFinite() ? -1 : at.rangeOf(slot).low;
    });
    for (const Slot slot : candidates) {
      const Interval range = at.rangeOf(slot);
      const bool underCap = range.low <= capOf(slot);
      if (!range.isFinite() && !underCap && !endsSoon(at, slot)) continue;
      auto [near, far] = bisect(range);
      if (!range.isFinite() && underCap && near.high > capOf(slot)) {
        near.high = capOf(slot);
        far.low = near.high + 1;
      }
      for (const Interval part : {near, far}) cover(at.with(slot, part));
      return;
    }
    if (!scope_.explicitNats && (lowered.demands & ~at.symbolic) != 0) {
      return cover({at.ranges, at.symbolic | lowered.demands});
    }
    for (const Slot slot : candidates) coverage_.caps[nameOf(slot)] = capOf(slot);
  }

  bool endsSoon(const Case& at, Slot slot) {
    return !isLength(slot) && at.rangeOf(slot).low < farthestValue &&
           isRuledOut(at.with(slot, Interval::atLeast(farthestValue)));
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

Problem::Problem(const Claim& claim, const Rules& rules, const Scope& scope, const Stop& stop)
    : circuit(stop) {
  std::set<std::tuple<Node, Node, Int, std::vector<Assumption>>> seen;
  std::size_t count = 0;
  coverage = forEachInstance(claim, rules, scope, circuit, stop, [&](Instance instance) {
    if (++count > maxInstances) {
      throw TooLarge(claim.place,
                     fmt::format("at {} rounds the claim is past the limit of {} instances",
                                 scope.rounds, maxInstances));
    }
    if (seen.emplace(instance.met, instance.broken, instance.rounds, instance.assumptions).second) {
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
