// `enumerate`'s look at a verdict of the circuits, before it is printed.
#pragma once

#include "checker/engines/engine.hpp"

namespace advocate::engines {

struct Dissent {
  Claim claim;  ///< As `enumerate` takes the statement.
  Finding finding;
};

/// What overrules a finding that has no example. `statement` is as it was read, and `fragment` is
/// what the circuits were given. A counterexample past the bound overrules it only if the user set
/// none.
std::optional<Dissent> secondOpinion(const TermPtr& statement, const TermPtr& fragment,
                                     const Finding& finding, const Request& request,
                                     const Stop& stop);

}  // namespace advocate::engines
