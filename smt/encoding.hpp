// All plays of one game, as assertions of a session.
#pragma once

#include "checker/engines/engine.hpp"
#include "smt/translator.hpp"

namespace advocate::smt {

/// This class itself is the encoding of a claim with no Devil and no path.
class Encoding : public Atoms {
 public:
  Translated atom(Translator& /*translator*/, const claims::Cell& /*cell*/) override {
    throw std::logic_error("an atom of a play in a claim without one");
  }

  /// What stands for a node of the query in the circuit that is translated.
  virtual claims::Node rewritten(claims::Node node) { return node; }

  /// When the goal is true of a play of this part of the query.
  virtual Formula goal(Translator& translator, const engines::Goal& goal) {
    return translator.formula(goal.condition);
  }

  /// Asserts what depends on everything that the goals look at. The assertions may still allow more
  /// than the real plays.
  virtual void close(Translator& /*translator*/) {}

  /// Rules out the rest. Returns whether there was any.
  virtual bool tighten() { return false; }

  /// The Devil or the path of a model in which the goal is true.
  virtual claims::Value player(Translator& /*translator*/, const z3::model& /*model*/,
                               const engines::Goal& /*goal*/) {
    return {};
  }
};

}  // namespace advocate::smt
