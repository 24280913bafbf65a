#include "checker/engines/instances.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/engines/game.hpp"
#include "checker/engines/unknowns.hpp"

namespace advocate::engines {
namespace {

using circuit::Lowering, circuit::LoweringOptions, circuit::MakeVariable, circuit::onPart,
    circuit::setOf, circuit::Support;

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
  if (type.kind != Kind::data) return;
  for (const language::Constructor& made : type.declared->constructors)
    for (const Type& field : made.data) nameLeaves(field, name + "." + made.name, names);
}

class Splitter {
 public:
  Splitter(const Claim& claim, const Rules& rules, const Scope& scope, Circuit& circuit,
           const Stop& stop, const std::function<bool(Instance)>& take)
      : claim_(claim), scope_(scope), c_(circuit), stop_(stop), take_(take) {
    options_ = {rules, scope.rounds, claim.assumed(),
                claim.player() ? gameOf(claim)->findInList() : nullptr};
    options_.isGeneral = claim.isPeeled;
    for (std::size_t i = 0; i < claim.variables.size(); ++i) {
      const Variable& variable = *claim.variables[i];
      const Type& type = variable.type;
      if (type.kind == Kind::nat || type.kind == Kind::list) options_.splittable |= bitOf(i);
      requireUnknowns(variable);
      if (type.kind == Kind::finset) enclosures_.try_emplace(i, claim, i);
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
    Caps caps;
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

  // For unknowns that are never split, since their order may differ from one case to another.
  MakeVariable makerFor(std::size_t i) {
    return [&c = c_, i, slot = std::make_shared<Slot>(slotOf(i))](bool boolean, Interval values) {
      if (++*slot == slotOf(i + 1)) throw TooManyParts({});
      return c.leaf(Gate::variable, *slot, boolean, values, bitOf(i));
    };
  }

  Symbolic symbolicOf(std::size_t i, const Case& at, Lowering& lowering) {
    const Type& type = claim_.variables[i]->type;
    if (type.kind == Kind::function)
      return lowering.anyFunction(*claim_.variables[i], claim_.opponents.contains(i), makerFor(i));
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

  void bindVariables(const Case& at, Lowering& lowering, Lowered& result) {
    std::vector<Symbolic>& values = result.instance.values;
    values.resize(claim_.variables.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (enclosures_.contains(i)) continue;
      values[i] = symbolicOf(i, at, lowering);
      if (const Interval range = at.rangeOf(slotOf(i)); isLength(slotOf(i)) && !range.isPoint()) {
        lowering.bindUnknownList(*claim_.variables[i], range, bitOf(i));
      } else {
        lowering.bind(*claim_.variables[i], values[i]);
      }
    }
    for (const auto& [i, enclosure] : enclosures_) {
      const Variable& variable = *claim_.variables[i];
      const auto [value, isCapped] =
          anyFinset(lowering, variable.type.parts[0], enclosure, scope_.natCap, makerFor(i));
      lowering.bind(variable, values[i] = value);
      if (isCapped) result.caps[variable.name + ".card"] = scope_.natCap;
    }
  }

  Lowered lower(const Case& at) {
    options_.symbolic = at.symbolic;
    Lowering lowering(c_, options_);
    Lowered result;
    Instance& instance = result.instance;
    bindVariables(at, lowering, result);
    Node hypotheses = Node::yes;
    for (const TermPtr& hypothesis : claim_.hypotheses) {
      if (isAssumption(*hypothesis)) {
        const Term& first = *hypothesis->args[0];
        const Node number = isNumber(first.type) ? lowering.lower(first).node : c_.number(0);
        instance.assumptions.push_back(
            {hypothesis->builtin->name,
             lowering.require(number, *hypothesis, "this number").value_or(0)});
      } else {
        hypotheses = c_.both(hypotheses, lowering.assume(*hypothesis));
      }
      if (hypotheses == Node::no) {
        result.cut = lowering.clipped();
        return result;
      }
    }
    const Node conclusion = lowering.lower(*claim_.conclusion).node;
    const std::optional<Node> deferred = lowering.deferredHypotheses();
    instance.isLoose = deferred.has_value();
    hypotheses = c_.both(hypotheses, deferred.value_or(Node::yes));
    for (std::size_t i = 0; i < claim_.variables.size(); ++i) {
      if (claim_.variables[i]->type.kind == Kind::function)
        instance.values[i] = lowering.callsOf(*claim_.variables[i]);
    }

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
    coverage_.caps.merge(lowered.caps);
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
  std::map<std::size_t, Enclosure> enclosures_;  // Of the finset variables.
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
