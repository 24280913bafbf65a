// The sets, walls and squares among an example's values.
#pragma once

#include "checker/engines/examination.hpp"
#include "traces/draw/diagram.hpp"

namespace advocate::cli {

/// Empty if the example is a game, whose own picture shows all of them.
Diagram diagramOf(const language::Claim& claim, const engines::Explained& result);

Diagram diagramOf(const engines::FailedStep& step);

}  // namespace advocate::cli
