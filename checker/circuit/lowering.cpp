#include "checker/circuit/lowering.hpp"

#include <fmt/format.h>

#include <utility>

#include "checker/circuit/sequences.hpp"
#include "checker/language/build.hpp"

namespace advocate::circuit {

using namespace language;

namespace {

// The gates of a game's definition are those of its name, where that fits.
const Builtin* builtinOf(const Term& term) {
  if (term.op != Op::call) return term.op == Op::builtin ? term.builtin : nullptr;
  const Builtin* named = term.helper->builtin;
  const bool fits = named != nullptr && named->lower != nullptr && named->result == term.type &&
                    std::ranges::equal(term.args, named->parameters, {}, &Term::type);
  return fits ? named : nullptr;
}

}  // namespace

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
  if (options_.isGeneral && isPastBound()) return unknown(term.type);
  ++depth_;
  refuseIfTooLarge(term);
  const Int heldOutside = partsHeld_;
  Symbolic result = lowerNode(term);
  if (result.function) refuseIfTooLarge(term, result.function->depth);
  const Int parts = countParts(result);
  if (partsHeld_ + parts > maxPartsHeld) throw TooManyParts(term.place);
  c_.step(1 + parts);
  partsHeld_ = --depth_ == 0 ? 0 : heldOutside + parts;
  return result;
}

Symbolic Lowering::lowerNode(const Term& term) {
  if (term.op == Op::variable) return lowerVariable(term);
  const Builtin* builtin = builtinOf(term);
  if (term.op == Op::call && builtin == nullptr) return lowerCall(term, *term.helper);
  if (term.op == Op::recurse) return lowerCall(term, *helper_);
  if (term.op == Op::let) return lowerWith(*term.variable, lower(*term.args[0]), *term.args[1]);
  if (term.op == Op::match) return lowerMatch(term);
  if (isQuantifier(term)) return scalar(lowerQuantifier(term));
  if (is(term, General::lambda)) return lowerLambda(term);
  if (term.op == Op::member && term.args[1]->type.kind == Kind::finset)
    return scalar(isIn(lower(*term.args[0]), *term.args[1]));
  if (term.op == Op::general && term.variable) return gather(term);
  const bool branches = term.op == Op::ifThenElse || term.op == Op::conjunction ||
                        term.op == Op::disjunction || term.op == Op::implies;
  if (branches && options_.isGeneral) return lowerBranches(term);
  Args args;
  args.reserve(term.args.size());
  for (const TermPtr& arg : term.args) args.push_back(lower(*arg));
  if (term.op != Op::ifThenElse && std::ranges::any_of(args, &Symbolic::lengthUnknown)) {
    if (term.op == Op::length) return scalar(args[0].node);
    // A function that is not applied might have needed rounds.
    const bool skips = options_.isGeneral && std::ranges::any_of(term.args, [](const TermPtr& arg) {
                         return isFunction(arg->type);
                       });
    return skips ? unknownWithNeeds(term.type) : unknown(term.type);
  }
  return builtin != nullptr ? lowerBuiltin(term, *builtin, std::move(args))
                            : operate(term, std::move(args));
}

void Lowering::needFor(const Builtin& builtin, const Args& args) {
  if (builtin.rounds == nullptr) return;
  const auto [argument, plus, per, extra] = builtin.rounds(options_.rules);
  const Node sum = c_.add(args[argument].node, plus);
  need(c_.add(per == 1 ? sum : c_.divide(sum, c_.number(per)), extra));
}

Symbolic Lowering::lowerBuiltin(const Term& term, const Builtin& builtin, Args args) {
  if (builtin.lower == nullptr)
    throw Unsupported(term.place,
                      fmt::format("`{}` cannot be used inside this helper", builtin.name));
  needFor(builtin, args);
  for (std::size_t i = 0; i < args.size(); ++i)
    if (builtin.parameters[i].kind == Kind::list) args[i] = packed(c_, std::move(args[i]));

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

Symbolic Lowering::remembered(const void* what, Args args, const std::function<Symbolic()>& work) {
  std::pair<const void*, Args> call{what, std::move(args)};
  if (const auto earlier = calls_.find(call); earlier != calls_.end()) {
    need(earlier->second.needs);
    return earlier->second.result;
  }
  const Node before = std::exchange(needs_, c_.number(0));
  Symbolic result = work();
  // On such a path, stand-ins may have taken the place of recursions.
  if (!options_.isGeneral || (path_.support & onUnknown) == 0) {
    partsRemembered_ += countParts(call.second, result);
    calls_.emplace(std::move(call), Remembered{result, needs_});
  }
  if (partsRemembered_ > maxPartsRemembered) {
    calls_.clear();
    partsRemembered_ = 0;
  }
  need(before);
  return result;
}

Symbolic Lowering::lowerCall(const Term& term, const Helper& helper) {
  Args args;
  for (const TermPtr& arg : term.args) args.push_back(lower(*arg));
  if (options_.isGeneral) {
    if (std::ranges::any_of(args, hasOpponent)) needForGame(helper, args);

    // A recursion that no known value ends has to wait until its conditions are known.
    constexpr Int mostForks = 300;
    if (helper.recursive && path_.forks > mostForks && (path_.support & options_.splittable) != 0) {
      demands_ |= path_.support & options_.splittable;
      isAbandoned_ = true;
    }
    if (isPastBound()) return unknown(term.type);
    if (helper.recursive && (isAbandoned_ || (path_.support & onUnknown) != 0))
      return unknownWithNeeds(term.type);
  }
  return remembered(&helper, args, [&] {
    const std::size_t outer = bindings_.size();
    for (std::size_t i = 0; i < args.size(); ++i) bind(*helper.parameters[i], std::move(args[i]));
    const Helper* caller = std::exchange(helper_, &helper);
    Symbolic result = lower(*helper.body);
    helper_ = caller;
    bindings_.resize(outer);
    return result;
  });
}

// What is lowered here needs its rounds only where the condition is true. If it lies wholly past
// the bound, no instance that counts depends on its value. That value is then left out, since it is
// made of stand-ins, which would make the instances that do count look unknown too.
std::optional<Symbolic> Lowering::lowerIf(Node condition, const std::function<Symbolic()>& lower) {
  const Node before = std::exchange(needs_, c_.number(0));
  const Path outside = path_;
  path_ = {path_.forks + (condition == Node::yes ? 0 : 1), path_.support | c_[condition].support};
  Symbolic result = lower();
  path_ = outside;
  const bool pastBound = isPastBound();
  needs_ = c_.max(before, c_.ifThenElse(condition, needs_, c_.number(0)));
  if (!pastBound) return result;
  clipped_ = true;
  return std::nullopt;
}

// `if`, and the connectives, which look at their second operand only if the first leaves them open.
Symbolic Lowering::lowerBranches(const Term& term) {
  const Node first = lower(*term.args[0]).node;
  const auto branch = [&](Node taken, std::size_t i) {
    return taken == Node::no ? std::nullopt : lowerIf(taken, [&] { return lower(*term.args[i]); });
  };
  const std::optional<Symbolic> second =
      branch(term.op == Op::disjunction ? c_.negation(first) : first, 1);
  if (term.op != Op::ifThenElse) return operate(term, {scalar(first), second.value_or(Symbolic())});
  const std::optional<Symbolic> third = branch(c_.negation(first), 2);
  if (second && third) return merge(first, *second, *third, term);
  if (second || third) return second ? *second : *third;
  need(c_.number(options_.rounds.value() + 1));
  return unknown(term.type);
}

Symbolic Lowering::lowerMatch(const Term& term) {
  const Symbolic subject = lower(*term.args[0]);
  std::vector<std::pair<Node, Symbolic>> branches;
  Node open = Node::yes;
  bool isAnyTaken = false;
  for (std::size_t i = 0; i < term.patterns.size() && open != Node::no; ++i) {
    const std::size_t outer = bindings_.size();
    bool undecided = false;
    const Node fit = fits(term.patterns[i], subject, term, undecided);
    const Node taken = c_.both(open, fit);
    if (!undecided && taken != Node::no) {
      isAnyTaken = true;
      std::optional<Symbolic> value = lowerIf(taken, [&] { return lower(*term.args[i + 1]); });
      if (value) branches.emplace_back(fit, std::move(*value));
    }
    bindings_.resize(outer);
    if (undecided) return unknownWithNeeds(term.type);
    open = c_.both(open, c_.negation(fit));
  }
  if (!isAnyTaken) return filler(c_, term.type);  // A proof says that this cannot be.
  if (branches.empty()) {                         // Every branch is past the bound.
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
  if (pattern.shape == Shape::constructor) return fitsConstructor(pattern, subject, at, unknown);
  if (pattern.shape != Shape::nil && pattern.shape != Shape::cons)
    return fitsFlat(c_, pattern, subject, part);
  Symbolic rest = packed(c_, subject, chooser(at));
  if (rest.parts.empty()) return Circuit::truth(pattern.shape == Shape::nil);
  const Symbolic head = rest.parts[0];
  if (pattern.shape == Shape::nil) return c_.negation(head.there);
  rest.parts.erase(rest.parts.begin());
  const Node fitsHead = c_.both(head.there, part(0, entryOf(head)));
  return c_.both(fitsHead, part(1, rest));
}

Node Lowering::fitsConstructor(const Pattern& pattern, const Symbolic& subject, const Term& at,
                               bool& unknown) {
  const Node zero = c_.number(0);
  if (subject.parts.empty()) {  // `Int.ofNat n` is n, and `Int.negSucc n` is -1 - n.
    const Node n = pattern.value == 0 ? subject.node : c_.subtract(c_.number(-1), subject.node);
    const Node isNat = c_.lessEqual(zero, n);
    return c_.both(isNat, fits(pattern.parts[0], scalar(c_.max(n, zero)), at, unknown));
  }
  const Symbolic& fields = subject.parts[static_cast<std::size_t>(pattern.value)];
  if (fields.there == Node::no) return Node::no;
  Node fit = c_.equal(subject.node, c_.number(pattern.value));
  for (std::size_t i = 0; i < pattern.parts.size(); ++i)
    fit = c_.both(fit, fits(pattern.parts[i], fields.parts[i], at, unknown));
  return fit;
}

Symbolic Lowering::merge(Node condition, const Symbolic& a, const Symbolic& b, const Term& at) {
  // The content of `none` is best left out of the choice, since it has nothing in common with the
  // other.
  const auto filled = [&](const Symbolic& value, const Symbolic& other) {
    const bool isNone =
        at.type.kind == Kind::option && value.node == Node::no && !other.lengthUnknown;
    return isNone ? tuple(other.parts) : value;
  };
  const std::optional<Symbolic> chosen =
      choose(c_, condition, filled(a, b), filled(b, a), chooser(at));
  return chosen ? *chosen : unknown(at.type);
}

Symbolic Lowering::unknown(const Type& type) {
  if (isFunction(type) && options_.isGeneral)
    return functionOf([this, type](const Symbolic&) { return unknownWithNeeds(resultOf(type)); });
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
