// Which engines get a claim, and in what order.
#pragma once

#include "checker/engines/engine.hpp"

namespace advocate::engines {

struct Engines {
  Engine& induction;
  Engine& search;
  Engine& z3;
  Engine& random;
};

Finding decide(const Claim& claim, const Request& request, const Engines& engines,
               const Stop& stop);

}  // namespace advocate::engines
