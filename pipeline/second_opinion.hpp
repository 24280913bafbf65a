// `enumerate`'s look at a verdict of the circuits, before it is printed.
#pragma once

#include "checker/engines/request.hpp"
#include "checker/language/prepared.hpp"

namespace advocate::pipeline {

struct Dissent {
  const language::Claim* claim;  ///< One of the prepared statement's forms for running.
  engines::Finding finding;
};

/// What overrules a finding that has no example. A counterexample past the bound overrules it only
/// if the user set none.
std::optional<Dissent> secondOpinion(language::Prepared& prepared, const engines::Finding& finding,
                                     const engines::Request& request, const Stop& stop);

}  // namespace advocate::pipeline
