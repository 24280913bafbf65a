// Runs any term, by lazy narrowing. It shares no code with the circuits.
//
// A quantified variable is a *hole*, which stands for a whole region of values. Evaluation goes on
// for as long as they would all behave alike. Where it has to know more, such as which constructor
// a list has or whether a number is below 5, the region is *split*: evaluation goes on in one half,
// and the other is kept for later. So a result is exact for every value in the region in which it
// ends, and the regions of a quantifier cover its type. That settles an inner quantifier whenever
// its body tells only finitely many cases apart, however its guards are spelled.
//
// Otherwise the result is *unknown*, and logic has three values, as Kleene's does. An unknown never
// stands for a wrong value: it only says that this one was not worked out.
//
// The parts, from the bottom up: `word` and `arena` are the values; `state` has the `host`, the
// `scope`, the `guide` and the `trail`; `holes` splits; `numbers`, `exact`, `data`, `finsets`,
// `tables` and `paths` are the operations; and `evaluator`, with its `quantifiers`, `memo` and
// `builtins`, runs a `program`.
#pragma once

#include "checker/interpreter/domain.hpp"
#include "checker/interpreter/evaluator.hpp"
#include "checker/interpreter/values.hpp"

namespace advocate::interpreter {

enum class Truth { no, yes, unknown };

class Interpreter {
 public:
  Interpreter(const Program& program, Host& host) : evaluator_(program, host) {}

  /// These two hold for each later `begin`.
  void confine(const Confinements& confinements) { evaluator_.state.confinements = confinements; }
  void follow(Guide& guide) { evaluator_.state.guide = &guide; }

  /// Starts afresh on these variables. Each has its value in `given`, or else is a hole.
  void begin(std::span<const VariablePtr> variables, std::span<const std::optional<Value>> given,
             std::span<const Extent> scope = {});
  void begin(std::span<const VariablePtr> variables, std::span<const Value> values);
  /// Goes to the next region, if there is one. It must be called once the last is evaluated.
  bool next();
  /// How many forks lead to this region.
  [[nodiscard]] Int depth() const { return evaluator_.state.trail.forks(); }
  /// For each variable, the limits that have left something out since `begin`.
  [[nodiscard]] const std::vector<Cuts>& cuts() const { return evaluator_.state.scope.cuts; }

  /// These three take an entry of the program, for the variables. They throw `OutOfScope`.
  Truth truthOf(const Routine& proposition, Pass pass = Pass::conclusion);
  std::optional<Value> exactValueOf(const Routine& term, const Type& type);
  /// A value that makes the body of a ∀ false, or that of an ∃ true.
  std::optional<Value> witnessOf(const Routine& quantifier);
  /// As `exactValueOf`, but a number past 64 bits is no answer.
  std::optional<Value> valueOf(const Routine& term, const Type& type);
  /// For the last of them that gave no answer.
  [[nodiscard]] const Doubt& doubt() const { return evaluator_.state.doubt; }

  /// The simplest values in the region.
  [[nodiscard]] std::vector<Value> simplestValues(Filling filling);
  [[nodiscard]] Int steps() const { return evaluator_.state.fuel.steps(); }

 private:
  Evaluator evaluator_;
  std::vector<Word> values_;
};

}  // namespace advocate::interpreter
