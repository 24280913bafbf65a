// All that is known of a statement: its finding, the reasons behind an example, and what becomes of
// it without each hypothesis.
#pragma once

#include "checker/engines/game.hpp"
#include "checker/language/diagnosis.hpp"
#include "checker/language/theorem.hpp"

namespace advocate::engines {

struct Explained {
  Finding finding;
  std::vector<language::Clause> clauses;  ///< None if there is no example, or was no time for them.
  Illustration illustration;
};

/// The finding on a claim without one of its hypotheses.
struct Probe {
  std::string hypothesis;
  Claim claim;
  Explained without;
};

struct Examination {
  Claim claim;  ///< The form that the finding is about. Empty if the statement has none.
  Explained result;
  std::vector<Probe> probes;
  double seconds = 0;
};

/// With the clauses that its example makes false, and the example as a game.
Explained explain(const Claim& claim, const Rules& rules, Finding finding, const Stop& stop);

}  // namespace advocate::engines
