#include "checker/interpreter/builtins.hpp"

#include <deque>

#include "checker/interpreter/data.hpp"
#include "checker/interpreter/values.hpp"

namespace advocate::interpreter {

void Builtins::extendPlay(State& state, Int rounds) {
  if (play_ && play_->rounds() >= rounds) return;
  Value moves = player ? player->given.value_or(Value()) : Value();
  for (Int i = 0; player && !player->given && i < state.host.movesIn(rounds); ++i) {
    const Type& type = state.scope.variables[player->variable]->type;
    const Word move = settle(state, lookUp(state, *player->moves.hole(), {i, nullptr}));
    moves.parts.push_back(exported(state, move, type.named->function[1]).value());
  }
  requireSmall(moves);
  state.fuel.spend(10 * rounds);
  play_ = state.host.play(moves, rounds);
}

Word Builtins::call(State& state, const language::Builtin& builtin, std::span<const Word> arguments,
                    const std::function<Word(Word set, Word element)>& has) {
  constexpr Int longestPlay = 10'000;
  bool isSure = true;
  std::deque<std::function<bool(Point)>> sets;
  std::vector<Value> args;
  for (const Word word : arguments) {
    const Type& type = builtin.parameters[args.size()];
    if (type.kind == Kind::set) {
      sets.emplace_back([&, word](Point v) {
        const Word truth = has(word, squareOf(state.arena, v));
        isSure = isSure && truth.node == nullptr;
        return truth == yes;
      });
    }
    const std::optional<Value> value =
        type.kind == Kind::set ? valueOf(language::Squares{.asked = &sets.back()})
        : isPlayer(type)       ? Value()
                               : exported(state, settle(state, word), type);
    if (!value) return askForValues(state, word);
    requireSmall(*value);
    args.push_back(*value);
  }
  state.fuel.spend(20);
  extendPlay(state, 0);
  if (builtin.rounds != nullptr) {
    const auto [argument, plus, per, extra] = builtin.rounds(play_->rules);
    const Int rounds = checked::add(checked::add(args[argument].number, plus) / per, extra);
    if (rounds > longestPlay) throw TooLarge({}, "the play is too long");
    extendPlay(state, rounds);
  }
  const Word result = wordOf(state, builtin.value({*play_, args}), builtin.result);
  // While the play can still grow, an assumption can only be known to fail.
  const bool canGrow = !player || !player->given;
  return isSure && !(builtin.isAssumption && result == yes && canGrow) ? result : unknown();
}

}  // namespace advocate::interpreter
