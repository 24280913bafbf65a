// Functions as values. A function variable is the table of the calls that were made, by Ackermann's
// reduction, and a hypothesis about all of it is taken at those calls.
#include <utility>

#include "checker/circuit/lowering.hpp"

#include "checker/language/build.hpp"
#include "checker/language/opponents.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::circuit {

using namespace language;

namespace {

Support supportIn(const Circuit& circuit, const Symbolic& value) {
  Support support = circuit[value.node].support | circuit[value.there].support;
  for (const Symbolic& part : value.parts) support |= supportIn(circuit, part);
  return support;
}

// Whether a function that is a variable is given something that depends on the quantified one.
bool goesIntoFunction(const Term& quantifier) {
  const auto isFunctionVariable = [](const Term& part) {
    return part.op == Op::variable && part.type.kind == Kind::function;
  };
  return anySubterm(quantifier, [&](const Term& part) {
    return (part.op == Op::call || is(part, General::apply)) &&
           mentions(part, quantifier.variable.get()) && anySubterm(part, isFunctionVariable) &&
           std::ranges::any_of(part.args, [](const TermPtr& arg) { return isFunction(arg->type); });
  });
}

}  // namespace

const std::vector<TermPtr>& Lowering::freeIn(const Term& term) {
  const auto [entry, added] = free_.try_emplace(&term);
  if (added) addFreeVariables(term, entry->second);
  return entry->second;
}

Lowering::Closure Lowering::closureOf(const Term& term) {
  Closure closure{&term, helper_};
  for (const TermPtr& mention : freeIn(term)) closure.captured.push_back(lowerVariable(*mention));
  return closure;
}

Symbolic Lowering::within(const Closure& closure, const std::function<Symbolic()>& work) {
  const std::size_t outer = bindings_.size();
  for (std::size_t i = 0; i < closure.captured.size(); ++i)
    bind(*freeIn(*closure.term)[i]->variable, closure.captured[i]);
  const Helper* caller = std::exchange(helper_, closure.helper);
  Symbolic result = work();
  helper_ = caller;
  bindings_.resize(outer);
  return result;
}

// The same lambda on the same values is the same object, so that calls which take it are
// remembered.
Symbolic Lowering::lowerLambda(const Term& term) {
  const Closure closure = closureOf(term);
  return remembered(&term, closure.captured, [&] {
    return functionOf(
        [this, closure](const Symbolic& argument) {
          return within(closure, [&] {
            return lowerWith(*closure.term->variable, argument, *closure.term->args[0]);
          });
        },
        {}, 0, std::ranges::any_of(closure.captured, hasOpponent));
  });
}

Symbolic Lowering::apply(const Symbolic& function, const Symbolic& argument, const Term& at) {
  if (argument.lengthUnknown) return unknownWithNeeds(at.type);
  return remembered(nullptr, {function, argument},
                    [&] { return function.function->apply(argument); });
}

// Both sides may choose among the same functions again, so each answer is remembered.
Chooser Lowering::chooser(const Term& at) {
  return [this, &at](Node condition, const Symbolic& a, const Symbolic& b) {
    const auto chosen = [=, this, &at](const Symbolic& argument) {
      return remembered(&at, {scalar(condition), a, b, argument}, [&] {
        const Symbolic first = a.function->apply(argument);
        const Symbolic second = b.function->apply(argument);
        const std::optional<Symbolic> result = choose(c_, condition, first, second, chooser(at));
        return result ? *result : unknown({Kind::list});
      });
    };
    return functionOf(chosen, {}, 1 + std::max(a.function->depth, b.function->depth),
                      hasOpponent(a) || hasOpponent(b));
  };
}

Symbolic Lowering::anyFunction(const Variable& variable, bool isOpponent, MakeVariable make) {
  Table& table = tables_[&variable] = {{}, variable.type, isOpponent, std::move(make)};
  while (table.result.kind == Kind::function) {
    table.parameters.push_back(table.result.parts[0]);
    table.result = Type(table.result.parts[1]);
  }
  return curried(variable, {});
}

Symbolic Lowering::curried(const Variable& variable, const Args& given) {
  if (given.size() == tables_.at(&variable).parameters.size()) return lookUp(variable, given);
  return functionOf(
      [this, &variable, given](const Symbolic& argument) {
        Args more = given;
        more.push_back(argument);
        return curried(variable, more);
      },
      {}, 0, tables_.at(&variable).isOpponent);
}

// The text of a game's definition has the rounds of its built-in name.
void Lowering::needForGame(const Helper& helper, const Args& args) {
  if (helper.builtin != nullptr && args.size() == helper.builtin->parameters.size())
    return needFor(*helper.builtin, args);
  const auto [entry, added] = countdowns_.try_emplace(&helper);
  if (added) entry->second = countdownsOf(helper);
  std::optional<Node> least;
  for (const std::size_t i : entry->second)
    least = c_.min(least.value_or(args[i].node), args[i].node);
  if (least) need(*least);
}

Symbolic Lowering::lookUp(const Variable& variable, const Args& args) {
  Table& table = tables_.at(&variable);
  const Support support = supportIn(c_, tuple(args));
  if ((support & onUnknown) != 0) return unknownWithNeeds(table.result);
  if ((support & onBound) != 0) {
    throw Unsupported(
        variable.place,
        "only `enumerate` can run a quantifier over the arguments of `" + variable.name + "`");
  }
  // A hypothesis on the neighbouring terms of a sequence reaches only an index that is known.
  if (!deferred_.empty() && table.parameters[0].kind == Kind::nat &&
      demand(args[0].node, options_.splittable))
    return unknown(table.result);
  const auto known = std::ranges::find(table.calls, args, &Table::Call::args);

  if (known != table.calls.end()) return known->result;
  Symbolic result = arbitrary(table.result, table.make);
  for (const Table::Call& earlier : table.calls) {
    Node isSame = Node::yes;
    for (std::size_t i = 0; i < args.size() && isSame != Node::no; ++i)
      isSame = c_.both(isSame, equalValues(c_, args[i], earlier.args[i], table.parameters[i]));
    result = choose(c_, isSame, earlier.result, result).value();
  }
  table.calls.push_back({args, result});
  return result;
}

Symbolic Lowering::callsOf(const Variable& variable) const {
  Symbolic calls;
  for (const auto& [args, result] : tables_.at(&variable).calls) {
    calls.parts.push_back(tuple(args));
    calls.parts.back().parts.push_back(result);
  }
  return calls;
}

Node Lowering::assume(const Term& term) {
  const auto isForKeys = [&](const Term& part) {
    return part.op == Op::forall &&
           (goesIntoFunction(part) || (keys_ && part.variable->type.kind == Kind::nat));
  };
  if (tables_.empty() || !anyUnfolded(term, isForKeys)) return lower(term).node;
  if (term.op == Op::conjunction) {
    const Node first = assume(*term.args[0]);
    return c_.both(first, assume(*term.args[1]));
  }
  const auto assumeWith = [&](std::span<const VariablePtr> variables, const Term& body) {
    Args args;
    for (std::size_t i = 0; i < variables.size(); ++i) args.push_back(lower(*term.args[i]));
    for (std::size_t i = 0; i < variables.size(); ++i) bind(*variables[i], args[i]);
    const Node truth = assume(body);
    bindings_.resize(bindings_.size() - variables.size());
    return truth;
  };
  if (term.op == Op::let) return assumeWith({&term.variable, 1}, *term.args[1]);
  if (term.op == Op::call && !term.helper->recursive)
    return assumeWith(term.helper->parameters, *term.helper->body);
  if (term.op == Op::implies && keys_) {
    const Node given = lower(*term.args[0]).node;
    return given == Node::no ? Node::yes : c_.implies(given, assume(*term.args[1]));
  }
  if (!isForKeys(term) || rangeOf(term).list || rangeOf(term).isInterval() || candidatesFor(term))
    return lower(term).node;
  if (keys_) return atKeys(term);
  deferred_.push_back(closureOf(term));
  return Node::yes;
}

std::optional<Node> Lowering::deferredHypotheses() {
  if (deferred_.empty()) return std::nullopt;
  constexpr Int longestSequence = 1'000;
  auto& keys = keys_.emplace();
  const auto add = [&](const Type& type, const Symbolic& key) {
    if (std::ranges::count(keys, std::pair(type, key)) == 0) keys.emplace_back(type, key);
  };
  for (const Binding& binding : bindings_) {
    const auto table = tables_.find(binding.variable);
    if (table == tables_.end()) continue;
    for (const Table::Call& call : table->second.calls) {
      for (std::size_t i = 0; i < call.args.size(); ++i) {
        const Type& type = table->second.parameters[i];
        // A hypothesis on the neighbouring terms of a sequence, or on the beginnings of a history,
        // must reach all the way to a call.
        const Symbolic& arg = call.args[i];
        const Int index = type.kind == Kind::list  ? std::ssize(arg.parts) + 1
                          : type.kind == Kind::nat ? c_.constant(arg.node).value_or(0)
                                                   : 0;
        for (Int k = 0; k < index && index <= longestSequence; ++k)
          add({Kind::nat}, scalar(c_.number(k)));

        add(type, call.args[i]);
      }
    }
  }
  Node all = Node::yes;
  for (const Closure& hypothesis : deferred_)
    all = c_.both(all, within(hypothesis, [&] { return scalar(atKeys(*hypothesis.term)); }).node);
  return all;
}

// An instance that is past the bound is left out, and so none adds to the rounds.
Node Lowering::atKeys(const Term& quantifier) {
  const Node before = needs_;
  Node all = Node::yes;
  for (const auto& [type, key] : keys_.value()) {
    if (type != quantifier.variable->type) continue;
    needs_ = c_.number(0);
    bind(*quantifier.variable, key);
    const Node truth = assume(*quantifier.args[0]);
    bindings_.pop_back();
    all = c_.both(all, c_.implies(c_.lessEqual(needs_, c_.number(options_.rounds.value())), truth));
  }
  needs_ = before;
  return all;
}

}  // namespace advocate::circuit
