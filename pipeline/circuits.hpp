// The engines that keep what they learn from one claim to the next, and which of them gets a
// claim's circuits.
#pragma once

#include "checker/engines/playing.hpp"
#include "smt/prover/prover.hpp"
#include "smt/sigma/induction/induction.hpp"
#include "smt/z3_engine.hpp"

namespace advocate::pipeline {

struct Engines {
  smt::Prover prover;
  smt::Induction induction;
  engines::SearchEngine search;
  smt::Z3Engine z3;
  engines::RandomEngine random;

  /// Drops what `search` keeps, if that may leave too little memory for other work.
  void makeRoom();
};

/// One claim's bounded check, by the engine that the request names. For `auto` that is `search` on
/// a claim about a play, unless it declines, and otherwise `z3`.
class BoundedCheck {
 public:
  /// All but the stop must outlive it.
  BoundedCheck(Engines& all, const language::Claim& claim, const engines::Request& request,
               const Stop& stop);

  /// Goes on from where the last turn ended.
  engines::Finding until(const Stop& turn);

 private:
  engines::BoundedEngine::Turns turns_;
  std::function<engines::BoundedEngine::Turns()> instead_;
};

}  // namespace advocate::pipeline
