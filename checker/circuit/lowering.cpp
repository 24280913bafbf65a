#include "checker/circuit/lowering.hpp"

#include <fmt/format.h>

#include <utility>

#include "checker/language/build.hpp"

namespace advocate::circuit {

using namespace language;

Lowering::Lowering(Circuit& circuit, const LoweringOptions& options)
    : c_(circuit), options_(options), needs_(circuit.number(0)) {}

void Lowering::bind(const Variable& variable, Symbolic value) {
  bindings_.push_back({&variable, std::move(value), 0});
}

void Lowering::bindUnknownList(const Variable& variable, Interval lengths, Support which) {
  const Node length = c_.leaf(Gate::variable, --fresh_, false, lengths, onUnknown);
  bindings_.push_back({&variable, {length, {}, {}, true}, which});
}

void Lowering::refuseIfTooLarge(const Term& at, int levelsBelow) const {
  if (depth_ + levelsBelow <= maxEvaluationDepth && c_.size() <= maxCircuitSize) return;
  throw TooLarge(at.place,
                 fmt::format("unrolled, the claim is past the limits of {} gates and {} levels",
                             maxCircuitSize, maxEvaluationDepth));
}

Symbolic Lowering::lower(const Term& term) {
  ++depth_;
  refuseIfTooLarge(term);
  const Int heldOutside = partsHeld_;
  Symbolic result = lowerNode(term);
  if (result.set) refuseIfTooLarge(term, result.set->depth);
  const Int parts = countParts(result);
  if (partsHeld_ + parts > maxPartsHeld) throw TooManyParts(term.place);
  c_.step(1 + parts);
  partsHeld_ = --depth_ == 0 ? 0 : heldOutside + parts;
  return result;
}

Symbolic Lowering::lowerNode(const Term& term) {
  if (term.op == Op::variable) return lowerVariable(term);
  if (term.op == Op::call) return lowerCall(term, *term.helper);
  if (term.op == Op::recurse) return lowerCall(term, *helper_);
  if (term.op == Op::let) return lowerWith(*term.variable, lower(*term.args[0]), *term.args[1]);
  if (term.op == Op::match) return lowerMatch(term);
  if (isQuantifier(term)) return scalar(lowerQuantifier(term));
  Args args;
  args.reserve(term.args.size());
  for (const TermPtr& arg : term.args) args.push_back(lower(*arg));
  if (term.op != Op::ifThenElse && std::ranges::any_of(args, &Symbolic::lengthUnknown)) {
    return term.op == Op::length ? scalar(args[0].node) : unknown(term.type);
  }
  return term.op == Op::builtin ? lowerBuiltin(term, args) : operate(term, std::move(args));
}

Symbolic Lowering::lowerBuiltin(const Term& term, const Args& args) {
  const Builtin& builtin = *term.builtin;
  if (builtin.lower == nullptr)
    throw Unsupported(term.place,
                      fmt::format("`{}` cannot be used inside this helper", builtin.name));
  if (builtin.rounds != nullptr) {
    const auto [argument, plus, per, extra] = builtin.rounds(options_.rules);
    const Node sum = c_.add(args[argument].node, plus);
    need(c_.add(per == 1 ? sum : c_.divide(sum, c_.number(per)), extra));
  }
  return builtin.lower({*this, term, args});
}

Symbolic Lowering::atIndex(Node index, Int last, const Term& term,
                           const std::function<Symbolic(Int)>& at) {
  const Interval range = c_.range(index);
  if (range == Interval::of(0)) return at(0);
  if (!options_.rounds) throw Unsupported(term.place, "this needs a bound on the rounds");
  if (range.low > last || awaitsSplit(index)) {
    return unknown(term.type);
  }
  if ((c_[index].support & onBound) != 0) throw overAllRounds(term);
  clipped_ = clipped_ || range.high > last;
  auto i = static_cast<Int>(std::min<Wide>(range.high, last));
  Symbolic result = at(i);
  for (--i; i >= std::max<Wide>(range.low, 0); --i) {
    result = merge(c_.equal(index, c_.number(i)), at(i), result, term);
  }
  return result;
}

Symbolic Lowering::lowerVariable(const Term& term) {
  const auto binding =
      std::find_if(bindings_.rbegin(), bindings_.rend(),
                   [&](const Binding& entry) { return entry.variable == term.variable.get(); });
  demands_ |= binding->demand;
  return binding->value;
}

Symbolic Lowering::lowerWith(const Variable& variable, Symbolic value, const Term& body) {
  bind(variable, std::move(value));
  Symbolic result = lower(body);
  bindings_.pop_back();
  return result;
}

Symbolic Lowering::lowerCall(const Term& term, const Helper& helper) {
  std::pair<const Helper*, Args> call{&helper, {}};
  Args& args = call.second;
  for (const TermPtr& arg : term.args) args.push_back(lower(*arg));
  if (const auto earlier = calls_.find(call); earlier != calls_.end()) {
    need(earlier->second.needs);
    return earlier->second.result;
  }
  const std::size_t outer = bindings_.size();
  for (std::size_t i = 0; i < args.size(); ++i) bind(*helper.parameters[i], args[i]);
  const Helper* caller = std::exchange(helper_, &helper);
  const Node before = std::exchange(needs_, c_.number(0));
  Symbolic result = lower(*helper.body);
  partsRemembered_ += countParts(args, result);
  calls_.emplace(std::move(call), Remembered{result, needs_});
  if (partsRemembered_ > maxPartsRemembered) {
    calls_.clear();
    partsRemembered_ = 0;
  }
  need(before);
  helper_ = caller;
  bindings_.resize(outer);
  return result;
}

// What is lowered here needs its rounds only where the condition is true. If it lies wholly past
// the bound, no instance that counts depends on its value. That value is then left out, since it is
// made of stand-ins, which would make the instances that do count look unknown too.
std::optional<Symbolic> Lowering::lowerIf(Node condition, const std::function<Symbolic()>& lower) {
  const Node before = std::exchange(needs_, c_.number(0));
  Symbolic result = lower();
  const bool pastBound = options_.rounds && c_.range(needs_).low > *options_.rounds;
  needs_ = c_.max(before, c_.ifThenElse(condition, needs_, c_.number(0)));
  if (!pastBound) return result;
  clipped_ = true;
  return std::nullopt;
}

Symbolic Lowering::lowerMatch(const Term& term) {
  const Symbolic subject = lower(*term.args[0]);
  std::vector<std::pair<Node, Symbolic>> branches;
  Node open = Node::yes;
  for (std::size_t i = 0; i < term.patterns.size() && open != Node::no; ++i) {
    const std::size_t outer = bindings_.size();
    bool undecided = false;
    const Node fit = fits(term.patterns[i], subject, term, undecided);
    const Node taken = c_.both(open, fit);
    if (!undecided && taken != Node::no) {
      std::optional<Symbolic> value = lowerIf(taken, [&] { return lower(*term.args[i + 1]); });
      if (value) branches.emplace_back(fit, std::move(*value));
    }
    bindings_.resize(outer);
    if (undecided) return unknownWithNeeds(term.type);
    open = c_.both(open, c_.negation(fit));
  }
  if (branches.empty()) {  // Every branch is past the bound.
    need(c_.number(options_.rounds.value() + 1));
    return unknown(term.type);
  }
  Symbolic result = branches.back().second;
  for (auto branch = branches.rbegin() + 1; branch != branches.rend(); ++branch) {
    result = merge(branch->first, branch->second, result, term);
  }
  return result;
}

Node Lowering::fits(const Pattern& pattern, const Symbolic& subject, const Term& at,
                    bool& unknown) {
  using Shape = Pattern::Shape;
  if (pattern.shape == Shape::any) {
    if (pattern.variable) bind(*pattern.variable, subject);
    return Node::yes;
  }
  unknown = unknown || subject.lengthUnknown;
  if (unknown) return Node::no;
  const auto part = [&](std::size_t i, const Symbolic& value) {
    return fits(pattern.parts[i], value, at, unknown);
  };
  const Node number = subject.node;
  const bool numeric =
      (pattern.shape == Shape::literal || pattern.shape == Shape::successor) && !c_[number].boolean;
  // A recursion on a number in a finite range ends, since each level lowers the top of the range.
  if (numeric && helper_ != nullptr && helper_->recursive && !c_.constant(number)) {
    unknown = demand(number, options_.splittable);
    if (!unknown && pattern.shape == Shape::successor && !c_.range(number).isFinite()) {
      unknown = !require(number, at, "the depth of this recursion");
    }
    if (unknown) return Node::no;
  }
  if (pattern.shape == Shape::nil) return Circuit::truth(subject.parts.empty());
  if (pattern.shape != Shape::cons) return fitsFlat(c_, pattern, subject, part);
  if (subject.parts.empty()) return Node::no;
  return c_.both(part(0, subject.parts[0]),
                 part(1, tuple({subject.parts.begin() + 1, subject.parts.end()})));
}

Symbolic Lowering::merge(Node condition, const Symbolic& a, const Symbolic& b, const Term& at) {
  if (std::optional<Symbolic> chosen = choose(c_, condition, a, b)) return *chosen;
  if (!a.lengthUnknown && !b.lengthUnknown) require(condition, at, "the length of this list");
  return unknown(at.type);
}

Symbolic Lowering::unknown(const Type& type) {
  return arbitrary(type, [this](bool boolean, Interval range) {
    return c_.leaf(Gate::variable, --fresh_, boolean, range, onUnknown);
  });
}

Symbolic Lowering::unknownWithNeeds(const Type& type) {
  if (options_.rounds) need(unknown({Kind::nat}).node);
  return unknown(type);
}

bool Lowering::hasPlayer() const {
  return std::ranges::any_of(
      bindings_, [](const Binding& binding) { return isPlayer(binding.variable->type); });
}

bool Lowering::demand(Node number, Support among) {
  const Support support = c_[number].support;
  demands_ |= support & among;
  return (support & (among | onUnknown)) != 0;
}

// The numbers inside a list or a pair are many, so they are split only where nothing else will do.
bool Lowering::demandParts(Node number) {
  if ((c_[number].support & onPart) == 0) return false;
  demands_ |= onPart;
  for (const Node node : c_.cone({&number, 1})) {
    const Cell& cell = c_[node];
    if (cell.gate == Gate::variable && (cell.support & onPart) != 0)
      demandedParts_.insert(cell.value);
  }
  return true;
}

std::optional<Int> Lowering::require(Node number, const Term& at, const char* what) {
  if (c_.constant(number) || demand(number, options_.splittable) || demandParts(number)) {
    return c_.constant(number);
  }
  const auto isOpen = [&](Node node) {
    return c_[node].gate == Gate::variable || c_[node].support != 0;
  };
  if (std::ranges::none_of(c_.cone({&number, 1}), isOpen)) throw Overflow();
  throw Unsupported(at.place, fmt::format("{} is not fixed by outermost `Nat` variables, so it "
                                          "cannot be covered by finitely many cases",
                                          what));
}

}  // namespace advocate::circuit
