// Every region of a claim's values within one scope.
#pragma once

#include "checker/engines/enumerate/judge.hpp"

namespace advocate::engines {

struct Survey {
  Int instances = 0;
  Int met = 0;
  std::optional<Doubt> open;     ///< Of the first instance that may or may not meet the hypotheses.
  std::optional<Doubt> unknown;  ///< Of the first that may or may not be a counterexample.
  std::optional<std::size_t> unmet;   ///< The last hypothesis at which an instance failed.
  std::optional<Assignment> example;  ///< The rest of the scope is then not surveyed.
  std::vector<Cuts> cuts;
  Int steps = 0;
};

/// Nothing, if it would take more steps than these. The result does not depend on `effort.jobs`.
std::optional<Survey> survey(const CompiledClaim& compiled, const Extents& scope, Int steps,
                             const Effort& effort, const Stop& stop);

struct Estimate {
  double steps = 0;
  Int spent = 0;  ///< On the estimate itself.
};

/// Knuth's estimate of a survey: the mean over a few random regions, each divided by its chance.
Estimate estimate(const CompiledClaim& compiled, const Extents& scope, Int steps, const Stop& stop);

}  // namespace advocate::engines
