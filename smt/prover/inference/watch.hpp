// What to watch in the recursions behind a claim, as terms over one new index.
#pragma once

#include "smt/prover/grounding.hpp"

namespace advocate::smt {

/// A call of a recursion at the index.
struct Track {
  TermPtr call;
  Int symbol;
  std::size_t position;  ///< Of the index among its arguments.
  /// The new variables for the arguments that the recursion changes, by their positions.
  std::map<std::size_t, VariablePtr> accumulators;
};

struct Watch {
  VariablePtr index;
  std::vector<Track> tracks;
  /// Numbers and propositions: the index, the claim's parameters, the parts of the calls, and the
  /// conjuncts of the conclusion.
  std::vector<TermPtr> quantities;
  std::size_t firstPart = 0;
  std::size_t firstGoal = 0;
  TermPtr claimed;                    ///< That of the claim's first call, if it has a term.
  std::set<const Variable*> indices;  ///< The variables in the indices of the claim.
};

/// The calls of structural recursions and of `wallTrace` in these facts, outside quantifiers.
std::vector<const Application*> callsIn(Abstraction& a, std::span<const Fact> facts);

/// `scope` has values for the spine's variables, and the `facts` are grounded on those.
Watch watchOf(Abstraction& a, const language::Spine& spine, const Scope& scope,
              std::span<const Fact> facts);

}  // namespace advocate::smt
