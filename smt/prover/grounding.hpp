// Quantifier instantiation: the facts that Z3 gets about the unknowns of a question. A ∀ that must
// be true is instantiated by E-matching, one that must be false is Skolemised, and a recursive call
// gets its equation. Each fact is true, so the choice among them decides only whether a proof is
// found. With no quantifier left to Z3, it answers at once, and the same way each time.
//
// An instance may bring new unknowns, which bring new instances. To end such matching loops, each
// fact has a *distance* from the question, as terms have generations in Z3, and that is limited.
#pragma once

#include "smt/prover/abstraction.hpp"

namespace advocate::smt {

struct Fact {
  Node formula;
  Node condition = Node::yes;          ///< The fact is that this implies the formula.
  std::optional<std::size_t> premise;  ///< Which one it comes from, if any.
  Scope values;                        ///< Those put into its quantifiers, outermost first.
  const Application* call = nullptr;   ///< If it is that call's equation.
  bool isSkolem = false;               ///< It only names a counterexample to a quantifier.
  Int distance = 0;
};

struct Grounded {
  std::vector<Fact> facts;  ///< The question comes first, and then the premises.
  bool wasCut;              ///< A greater depth would give more.
  Support indices;          ///< The variables on which some unknown value depends.
};

/// `depth` is how many times an instance may lead to unknowns that are no predecessors of known
/// ones. `favourites` are tried for their variables, and for any of their types that has no
/// trigger. The first `sharing` premises are only likely to help, and so get fewer instances.
Grounded ground(Abstraction& abstraction, std::span<const Node> premises, Node question,
                const Scope& favourites, Int depth, std::size_t sharing = 0);

}  // namespace advocate::smt
