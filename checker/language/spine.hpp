// A statement as Lean's `intro` takes it apart: variables and hypotheses in their order, and then
// the conclusion.
#pragma once

#include <span>

#include "checker/language/claim.hpp"

namespace advocate::language {

struct Link {
  enum class Role {
    variable,
    element,  ///< A variable that an equation between sets or functions stands for.
    hypothesis,
    ofType,  ///< A hypothesis that Lean has in the type of the variable before it.
  };
  Role role;
  VariablePtr variable;
  TermPtr hypothesis;
};

struct Spine {
  std::vector<Link> links;
  TermPtr conclusion;
};

/// Definitions are opened as long as they lead to further links, unless a game has a rule for them.
/// Throws `Unsupported`.
Spine spineOf(const TermPtr& statement);

TermPtr statementOf(std::span<const Link> links, TermPtr conclusion);

/// A statement that is true just if the claim has no counterexample.
TermPtr statementOf(const Claim& claim);

}  // namespace advocate::language
