// A function that is a hole is the table of the results that have been looked at, each a new hole.
// One that is given is a *closed* table, with a usual result for all other arguments.
#pragma once

#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

class Tables {
 public:
  Word lookUp(State& state, Hole& table, Word argument);

  Pass pass = Pass::conclusion;  ///< Of the run that is under way.
  Int lookUps = 0;
};

}  // namespace advocate::interpreter
