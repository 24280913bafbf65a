#include "checker/interpreter/interpreter.hpp"

namespace advocate::interpreter {

void Interpreter::begin(std::span<const VariablePtr> variables,
                        std::span<const std::optional<Value>> given,
                        std::span<const Extent> scope) {
  State& state = evaluator_.state;
  state.arena.release({});
  state.trail.leaveAll();
  state.trail[0] = {};
  state.scope.variables.assign(variables.begin(), variables.end());
  state.scope.extents.assign(scope.begin(), scope.end());
  state.scope.cuts.assign(variables.size(), {});
  state.standingDoubt = {};
  evaluator_.paths.forget();
  evaluator_.builtins.forgetPlay();
  evaluator_.builtins.player.reset();
  values_.clear();
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const Type& type = variables[i]->type;
    const Hole outermost{{Tag::hole}, nullptr, 0, static_cast<int>(i)};
    const bool isGiven = i < given.size() && given[i];
    values_.push_back(isGiven ? wordOf(state, *given[i], type) : newHole(state, type, outermost));
    if (isPlayer(type))
      evaluator_.builtins.player = {i, values_[i], isGiven ? given[i] : std::nullopt};
  }
  state.trail.keepArena();
}

void Interpreter::begin(std::span<const VariablePtr> variables, std::span<const Value> values) {
  begin(variables, std::vector<std::optional<Value>>(values.begin(), values.end()));
}

bool Interpreter::next() {
  evaluator_.paths.forget();
  evaluator_.builtins.forgetPlay();
  evaluator_.state.trail.leaveAll();
  return evaluator_.state.trail.backtrack(true);
}

Truth Interpreter::truthOf(const Routine& proposition, Pass pass) {
  const Word truth = decide(evaluator_.state, evaluator_.run(proposition, values_, pass));
  return truth == yes ? Truth::yes : truth == no ? Truth::no : Truth::unknown;
}

std::optional<Value> Interpreter::exactValueOf(const Routine& term, const Type& type) {
  return exported(evaluator_.state, evaluator_.run(term, values_, Pass::conclusion), type);
}

std::optional<Value> Interpreter::valueOf(const Routine& term, const Type& type) {
  std::optional<Value> value = exactValueOf(term, type);
  if (!value || !holdsBig(*value)) return value;
  evaluator_.state.doubt = {Doubt::Cause::overflow, nullptr, Overflow().what()};
  return std::nullopt;
}

std::optional<Value> Interpreter::witnessOf(const Routine& quantifier) {
  evaluator_.watched = &quantifier.body;
  evaluator_.witness.reset();
  evaluator_.run(quantifier, values_, Pass::conclusion);
  evaluator_.watched = nullptr;
  return evaluator_.witness;
}

std::vector<Value> Interpreter::simplestValues(Filling filling) {
  const std::optional<Builtins::Player>& player = evaluator_.builtins.player;
  std::vector<Value> values;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const Type& type = evaluator_.state.scope.variables[i]->type;
    std::optional<Value> value = player && player->variable == i && player->given
                                     ? player->given
                                     : exported(evaluator_.state, values_[i], type, filling);
    values.push_back(value ? std::move(*value) : simplestValue(type));
  }
  return values;
}

}  // namespace advocate::interpreter
