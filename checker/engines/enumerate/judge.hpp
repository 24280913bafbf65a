// Running a claim on one region of values, or on one assignment.
#pragma once

#include "checker/engines/game.hpp"
#include "checker/interpreter/interpreter.hpp"

namespace advocate::engines {

using interpreter::Cuts;
using interpreter::Doubt;
using interpreter::Extent;
using interpreter::Fork;

/// An extent for each of a claim's variables.
using Extents = std::vector<Extent>;

struct CompiledClaim {
  /// Throws `Unsupported`.
  CompiledClaim(const Claim& claim, const Rules& rules);

  const Claim& claim;
  Rules rules;
  interpreter::Program program;
  std::vector<const interpreter::Routine*> hypotheses;
  const interpreter::Routine* conclusion;
  std::size_t written;  ///< How many of the hypotheses are the statement's own.
  interpreter::Confinements confinements;
  std::size_t lastConfining = 0;  ///< The last hypothesis from which one of those comes.
};

/// Work is counted in the interpreter's steps, so that a result does not depend on the machine.
struct OutOfSteps {};

/// Gives an interpreter the game of a claim, and counts its steps.
class ClaimHost : public interpreter::Host {
 public:
  ClaimHost(const Claim& claim, const Rules& rules, const Stop& stop)
      : game_(gameOf(claim)), rules_(rules), stop_(stop) {}

  void spend(Int steps) override;
  [[nodiscard]] Int movesIn(Int rounds) const override;
  [[nodiscard]] std::unique_ptr<Play> play(const Value& moves, Int rounds) const override;

  Int stepsLeft = interpreter::highest;

 private:
  const ClaimGame* game_;
  const Rules& rules_;
  const Stop& stop_;
};

/// Takes each half of a fork with the chance of its share of the scope.
class RandomHost : public ClaimHost {
 public:
  RandomHost(const CompiledClaim& compiled, std::uint64_t seed, const Stop& stop)
      : ClaimHost(compiled.claim, compiled.rules, stop), random(seed) {}

  bool choose(const Fork& fork) override;

  Random random;
  double weight = 1;  ///< One over the chance of the choices so far.
};

struct Outcome {
  enum class Standing {
    unmet,   ///< `hypothesis` is false.
    met,     ///< The hypotheses and the conclusion are true.
    open,    ///< The conclusion is true, and a hypothesis is unknown.
    broken,  ///< `values` are a counterexample.
    unknown,
    outside,  ///< The region has nothing within the scope.
  };
  Standing standing;
  std::size_t hypothesis = 0;
  bool metEarlier = false;  ///< The hypotheses before that one are true.
  Assignment values;
  Doubt doubt;
};

class Judge {
 public:
  Judge(const CompiledClaim& compiled, interpreter::Host& host)
      : compiled_(compiled), regions_(compiled.program, host), replay_(compiled.program, host) {
    regions_.confine(compiled.confinements);
  }

  /// Its `begin` and `next` give the region that `judgeRegion` is about.
  interpreter::Interpreter& regions() { return regions_; }
  [[nodiscard]] Int steps() const { return regions_.steps() + replay_.steps(); }

  /// With `seeksMet`, an open region is met if its simplest values are.
  Outcome judgeRegion(bool seeksMet);
  /// On these very values, with no hole among them.
  Outcome::Standing judge(const Assignment& values);

 private:
  const CompiledClaim& compiled_;
  interpreter::Interpreter regions_;
  interpreter::Interpreter replay_;
};

}  // namespace advocate::engines
