// Any term as a circuit with no bound on rounds, lengths or recursion. What has no finite circuit
// becomes an unknown: a recursive call, a quantifier, a wall of the play. `ground` then adds
// what is known about those.
#pragma once

#include "smt/prover/origins.hpp"

namespace advocate::smt {

using Scope = std::vector<std::pair<const Variable*, Symbolic>>;
using Args = std::vector<Symbolic>;

class Abstraction;

/// A game's meaning of one of its names, for a term that is that name or a call of its definition.
/// With none, the definition is unfolded.
using Theory = std::optional<Symbolic> (*)(Abstraction&, const Builtin&, const Term&, const Args&);

/// Whether the operation is an unknown of which nothing is known, unless a lemma says so.
bool isOnlyNamed(General operation);

/// Its functions throw `Unsupported`, `Overflow` and `Stopped`.
class Abstraction {
 public:
  Abstraction(const Rules& rules, Theory theory, const Stop& stop)
      : circuit(stop), theory_(theory), lowering_(circuit, {.rules = rules}) {}

  Symbolic evaluate(const TermPtr& term, Scope scope = {});
  Symbolic unfolded(const std::shared_ptr<const Helper>& helper, const Args& args);
  /// That the call is equal to its helper's body.
  Node equationOf(const Application& call);

  [[nodiscard]] const Rules& rules() const { return lowering_.options().rules; }

  // collections.cpp
  /// A function's result, or whether a set, a finset or a list has the element.
  Symbolic at(const Symbolic& whole, const Type& type, const Symbolic& argument);
  Node equal(const Symbolic& a, const Symbolic& b, const Type& type);
  Symbolic listOf(const Args& entries, const Type& type);
  /// Nothing, unless the list is written out.
  [[nodiscard]] std::optional<Args> entriesOf(const Symbolic& list) const;
  /// A function or a collection that the name and the arguments determine, and `at` defines.
  Symbolic known(std::string_view name, Args args, const Type& type,
                 std::function<Symbolic(const Symbolic&)> at, std::optional<Op> listOperation = {});
  Symbolic unknown(std::string_view name, Args args, const Type& type);
  /// By the name's own lowering. Nothing, if that would need the entries of an unknown list.
  std::optional<Symbolic> lowered(const Builtin& builtin, const Term& term, Args args);

  Circuit circuit;
  Symbols symbols;
  Unknowns unknowns{circuit};
  Origins origins{circuit};

 private:
  struct Frame {
    Scope scope;
    std::shared_ptr<const Helper> helper;
  };
  using Body = std::function<Symbolic(const Symbolic&)>;

  // abstraction.cpp
  Symbolic evaluate(const TermPtr& term, Frame& frame);
  Symbolic evaluateNode(const TermPtr& term, Frame& frame);
  Symbolic operate(const Term& term, Args args);
  Symbolic general(const Term& term, Frame& frame, const Args& args);
  Symbolic call(const Term& term, const std::shared_ptr<const Helper>& helper, const Args& args);
  /// The value of a case that Lean leaves out, since a proof shows that it cannot arise.
  Symbolic impossible(const Type& type);
  Symbolic match(const Term& term, Frame& frame);
  Node fits(const Pattern& pattern, const Symbolic& subject, const Type& type, Scope& scope);
  /// The binder's last argument as a function of its variable.
  Symbolic closure(const TermPtr& binder, const Frame& frame);
  /// Counts a level of nesting against the limits, for as long as the result lives.
  [[nodiscard]] std::shared_ptr<void> descend();

  // collections.cpp
  Node forAll(Int symbol, Args args, const VariablePtr& variable, const Body& body);
  Node forAll(std::string_view name, const Type& of, Args args, const Type& type, const Body& body);
  /// Whether `at` gives the same of both everywhere.
  Node agree(const Symbolic& a, const Symbolic& b, const Type& type);
  Node isSubset(const Symbolic& part, const Symbolic& whole, const Type& type);
  Node has(const Symbolic& whole, const Type& type, const Symbolic& element) {
    return at(whole, type, element).node;
  }
  Symbolic mapped(const Term& term, const Type& source, const Symbolic& whole, const Symbolic& f,
                  const Type& made, bool joins);
  Symbolic finset(const Term& term, const Args& args);
  std::optional<Symbolic> listFunction(const Term& term, const Helper& helper, const Args& args);
  Symbolic listOperation(const Term& term, const Args& args);
  Node lengthOf(const Symbolic& list, const Type& type);
  std::pair<Symbolic, Symbolic> headAndTail(const Symbolic& list, const Type& type);

  Theory theory_;
  Lowering lowering_;
  std::map<std::pair<const Helper*, Args>, Symbolic> calls_;
  std::map<std::tuple<Int, Node, Symbolic>, Symbolic> results_;
  int depth_ = 0;
};

}  // namespace advocate::smt
