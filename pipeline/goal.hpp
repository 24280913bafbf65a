// A goal from the middle of a proof, whose context may hold much that no engine can run.
#pragma once

#include "pipeline/pipeline.hpp"

namespace advocate::pipeline {

struct LeftOut {
  std::string name;
  std::string reason;
};

struct OpenGoal {
  language::Theorem theorem;  ///< Its context is a chain of `∀`, `let` and `→`.
  /// For each link of that chain, its name if it is a hypothesis, and otherwise nothing.
  std::vector<std::string> links;
  std::vector<LeftOut> leftOut;  ///< With any, a counterexample is only a possible one.
};

/// Leaves out of the goal the hypotheses that stand in the way of a verdict.
Checked checkGoal(Pipeline& pipeline, OpenGoal& goal);

}  // namespace advocate::pipeline
