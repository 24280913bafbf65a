// Variables, calls, binders and branches.
#include "smt/prover/abstraction.hpp"

#include <ranges>

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/validate.hpp"

namespace advocate::smt {
namespace {

constexpr std::size_t mostGates = 1'000'000;
constexpr int mostLevels = 1'000;

const Symbolic& valueIn(const Scope& scope, const Variable* variable) {
  const auto found = std::find_if(scope.rbegin(), scope.rend(),
                                  [&](const auto& entry) { return entry.first == variable; });
  if (found == scope.rend()) throw Unsupported({}, "the prover has no unknown for this variable");
  return found->second;
}

}  // namespace

bool isOnlyNamed(General operation) {
  constexpr std::array all{General::power,         General::card, General::sum,
                           General::product,       General::sup,  General::reaches,
                           General::reachesInSteps};
  return std::ranges::count(all, operation) > 0;
}

std::shared_ptr<void> Abstraction::descend() {
  if (depth_ >= mostLevels || circuit.size() > mostGates)
    throw TooLarge({}, "the claim is too large for the prover");
  circuit.step(1);
  ++depth_;
  return {nullptr, [this](void*) { --depth_; }};
}

Symbolic Abstraction::evaluate(const TermPtr& term, Scope scope) {
  Frame frame{std::move(scope), nullptr};
  return evaluate(term, frame);
}

Symbolic Abstraction::evaluate(const TermPtr& term, Frame& frame) {
  if (term->op == Op::variable) return valueIn(frame.scope, term->variable.get());
  const auto deeper = descend();
  return evaluateNode(term, frame);
}

Symbolic Abstraction::evaluateNode(const TermPtr& term, Frame& frame) {
  if (term->op == Op::match) return match(*term, frame);
  if (term->op == Op::let) {
    Symbolic value = evaluate(term->args[0], frame);
    frame.scope.emplace_back(term->variable.get(), std::move(value));
    Symbolic result = evaluate(term->args[1], frame);
    frame.scope.pop_back();
    return result;
  }
  if (isQuantifier(*term)) {
    const Symbolic body = closure(term, frame);
    const bool isAll = term->op == Op::forall;
    const auto signedAs = [this, isAll](Node p) { return isAll ? p : circuit.negation(p); };
    const Application& made = *unknowns.behind(body.node);
    return scalar(signedAs(forAll(symbols.named("all " + std::to_string(made.symbol)), made.args,
                                  term->variable, [&made, signedAs](const Symbolic& value) {
                                    return scalar(signedAs(made.at(value).node));
                                  })));
  }
  if (term->op == Op::builtin && term->builtin->spelledOut != nullptr)
    return evaluate(term->builtin->spelledOut(*term), frame);

  Args args;
  for (const TermPtr& arg : term->args) {
    const bool isBody = term->variable && &arg == &term->args.back();
    args.push_back(isBody ? closure(term, frame) : evaluate(arg, frame));
  }
  const std::shared_ptr<const Helper>& helper =
      term->op == Op::recurse ? frame.helper : term->helper;
  std::optional<Symbolic> result;
  if (term->op == Op::builtin) {
    result = theory_(*this, *term->builtin, *term, args);
    if (!result) throw Unsupported(term->place, "the prover does not know this name here");
  } else if (term->op == Op::general) {
    result = general(*term, frame, args);
  } else {
    result = helper ? call(*term, helper, args) : operate(*term, args);
  }
  origins.note(*result, *term, helper, args);
  return *result;
}

Symbolic Abstraction::closure(const TermPtr& binder, const Frame& frame) {
  const Symbols::Shape& shape = symbols.of(binder, frame.helper.get());
  Application made{shape.symbol, {}, {Kind::function}, Application::Role::known};
  Frame own{{}, frame.helper};
  for (const VariablePtr& variable : shape.free) {
    made.args.push_back(valueIn(frame.scope, variable.get()));
    own.scope.emplace_back(variable.get(), made.args.back());
  }
  made.at = [this, binder, own = std::move(own)](const Symbolic& value) {
    Frame inner = own;
    inner.scope.emplace_back(binder->variable.get(), value);
    return evaluate(binder->args.back(), inner);
  };
  return unknowns.apply(std::move(made));
}

Symbolic Abstraction::operate(const Term& term, Args args) {
  const Type& first = term.args.empty() ? term.type : term.args[0]->type;
  const auto ifTrue = [&](bool truth, Node p) { return scalar(truth ? p : circuit.negation(p)); };
  if (term.op == Op::equal || term.op == Op::notEqual) {
    // Lean's reader writes out an equation between sets, so this is one of the fragment's.
    const bool isOfSets = first.kind == Kind::set && !first.declared;
    return ifTrue(term.op == Op::equal,
                  isOfSets ? agree(args[0], args[1], first) : equal(args[0], args[1], first));
  }
  if (term.op == Op::member || term.op == Op::notMember)
    return ifTrue(term.op == Op::member, has(args[1], term.args[1]->type, args[0]));
  if (term.op == Op::subset) return scalar(isSubset(args[0], args[1], first));
  if (term.op == Op::none) return unknowns.none(term.type);
  if (term.op == Op::length) return scalar(lengthOf(args[0], first));
  constexpr std::array onLists{Op::list, Op::cons, Op::append, Op::dropLast, Op::take};
  if (std::ranges::count(onLists, term.op) > 0) return listOperation(term, args);
  return lowering_.operate(term, std::move(args));
}

Symbolic Abstraction::general(const Term& term, Frame& frame, const Args& args) {
  constexpr Int highestPower = 4;
  if (is(term, General::construct))
    throw Unsupported(term.place, "the prover has no inductive types");
  if (is(term, General::unreachable)) return impossible(term.type);
  if (is(term, General::apply)) return at(args[0], term.args[0]->type, args[1]);
  if (is(term, General::lambda)) {
    // A finset as a set is the one function that a proof in Lean can name.
    const Term& body = *term.args[0];
    if (body.op == Op::member && body.args[1]->type.kind == Kind::finset &&
        isMention(*body.args[0], term.variable) && body.args[1]->op == Op::variable) {
      origins.note(args[0], {Op::cast, term.type, {body.args[1]}}, nullptr,
                   {evaluate(body.args[1], frame)});
    }
    return args[0];
  }
  const std::optional<Int> exponent = circuit.constant(args.back().node);
  if (is(term, General::power) && exponent && *exponent <= highestPower) {
    Node product = circuit.number(1);
    for (Int i = 0; i < *exponent; ++i) product = circuit.multiply(product, args[0].node);
    return scalar(product);
  }
  if (!isOnlyNamed(term.general)) return finset(term, args);
  const Type signature{Kind::pair, {term.args[0]->type, term.type}};
  return unknowns.apply({symbols.named(nameOf(term.general), signature), args, term.type});
}

Symbolic Abstraction::call(const Term& term, const std::shared_ptr<const Helper>& helper,
                           const Args& args) {
  const Builtin* builtin = helper->builtin;
  if (builtin != nullptr && builtin->value != nullptr &&
      builtin->parameters.size() == args.size()) {
    if (std::optional<Symbolic> meaning = theory_(*this, *builtin, term, args)) return *meaning;
  }
  // A name that stands for a quantifier is written in terms of others, whatever the rules.
  const bool isSpelled = builtin != nullptr && builtin->spelledOut != nullptr;
  if (helper->isOfGame && !isSpelled && rules() != Rules())
    throw Unsupported(term.place, "this definition follows the default rules");
  if (!helper->recursive) return unfolded(helper, args);
  if (std::optional<Symbolic> list = listFunction(term, *helper, args)) return *list;
  const auto role =
      symbols.isStructural(*helper) ? Application::Role::definition : Application::Role::other;
  return unknowns.apply({.symbol = symbols.of(*helper),
                         .args = args,
                         .type = term.type,
                         .role = role,
                         .helper = helper});
}

Symbolic Abstraction::unfolded(const std::shared_ptr<const Helper>& helper, const Args& args) {
  const std::pair key(helper.get(), args);
  if (const auto known = calls_.find(key); known != calls_.end()) return known->second;
  Frame frame{{}, helper};
  for (std::size_t i = 0; i < args.size(); ++i)
    frame.scope.emplace_back(helper->parameters[i].get(), args[i]);
  Symbolic result = evaluate(helper->body, frame);
  return calls_[key] = std::move(result);
}

Node Abstraction::equationOf(const Application& call) {
  const Symbolic body = unfolded(call.helper, call.args);
  return isFunction(call.type) ? agree(call.result, body, call.type)
                               : equal(call.result, body, call.type);
}

// A helper's equation is stated for all arguments, even those for which Lean has no value. It still
// has a solution, as long as what stands in for the value does not recurse.
Symbolic Abstraction::impossible(const Type& type) {
  return unknowns.apply({symbols.named("impossible", type), {}, type});
}

Symbolic Abstraction::match(const Term& term, Frame& frame) {
  const Symbolic subject = evaluate(term.args[0], frame);
  std::vector<std::pair<Node, Symbolic>> branches;
  for (std::size_t i = 0; i < term.patterns.size(); ++i) {
    const std::size_t outer = frame.scope.size();
    const Node fit = fits(term.patterns[i], subject, term.args[0]->type, frame.scope);
    if (fit != Node::no) branches.emplace_back(fit, evaluate(term.args[i + 1], frame));
    frame.scope.resize(outer);
    if (fit == Node::yes) break;
  }
  const auto spend = [this](std::size_t steps) { circuit.step(static_cast<Int>(steps)); };
  Symbolic result = !branches.empty() && isExhaustive(term, spend) ? branches.back().second
                                                                   : impossible(term.type);
  for (const auto& [fit, value] : std::views::reverse(branches))
    result = choose(circuit, fit, value, result).value();
  return result;
}

Node Abstraction::fits(const Pattern& pattern, const Symbolic& subject, const Type& type,
                       Scope& scope) {
  using Shape = Pattern::Shape;
  const auto part = [&](std::size_t i, const Symbolic& value) {
    const bool isOwn = isNumber(type) || (type.kind == Kind::list && i == 1);
    return fits(pattern.parts[i], value, isOwn ? type : type.parts[i], scope);
  };
  const Node zero = circuit.number(0);
  if (pattern.shape == Shape::any && pattern.variable)
    scope.emplace_back(pattern.variable.get(), subject);
  if (pattern.shape == Shape::constructor)
    throw Unsupported({}, "the prover has no inductive types");
  if (pattern.shape == Shape::nil) return circuit.equal(lengthOf(subject, type), zero);
  if (pattern.shape != Shape::cons) return fitsFlat(circuit, pattern, subject, part);
  const auto [head, tail] = headAndTail(subject, type);
  const Node parts = circuit.both(part(0, head), part(1, tail));
  return circuit.both(circuit.less(zero, lengthOf(subject, type)), parts);
}

}  // namespace advocate::smt
