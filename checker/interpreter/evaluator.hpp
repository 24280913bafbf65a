// Runs compiled code: variables, branches, calls and constructors. It hands every other operation
// to the part that knows its values.
#pragma once

#include "checker/interpreter/builtins.hpp"
#include "checker/interpreter/memo.hpp"
#include "checker/interpreter/numbers.hpp"
#include "checker/interpreter/paths.hpp"

namespace advocate::interpreter {

class Evaluator {
 public:
  Evaluator(const Program& program, Host& host) : state(host), program_(program) {}

  /// An entry of the program, on the outermost variables. If it is unknown, `state.doubt` says
  /// why.
  Word run(const Routine& entry, std::span<const Word> variables, Pass pass);

  Word operand(const Code& code, Word* slots) {
    return code.op == Op::variable  ? slots[code.slot]
           : code.op == Op::literal ? code.word
                                    : evaluate(code, slots);
  }
  /// Gives `yes`, `no` or unknown.
  Word test(const Code& code, Word* slots) { return decide(state, operand(code, slots)); }

  State state;
  Paths paths;
  Builtins builtins;
  const Code* watched = nullptr;  ///< A quantifier whose deciding value goes to `witness`.
  std::optional<Value> witness;
  std::vector<Word> gathered;  ///< The elements of each finset that is being made, as a stack.

 private:
  Word evaluate(const Code& first, Word* slots);
  Word evaluateGeneral(const Code& code, Word* slots);
  Word construct(const Code& code, Int number, Word* slots);
  Word operateOnList(const Code& code, Word* slots);
  Word call(const Code& code, Word* slots);
  Word callAgain(const Code& code, Word* slots);
  Word callBuiltin(const Code& code, Word* slots);
  Word recall(const Routine& routine, std::span<Word> arguments);
  Word runBody(const Routine& routine, Word* slots);
  Word constant(const Routine& routine);
  Word apply(Word function, Word argument);

  const Program& program_;
  Memo memo_;
  Constants constants_;
  const Code* hypothesis_ = nullptr;  // The whole of the one being run, for `State::ignoresScope`.
};

// quantifiers.cpp
/// ∀ and ∃.
Word quantify(Evaluator& evaluator, const Code& code, Word* slots);
/// `collect`, `image`, `biUnion`, `sum`, `product` and `sup`.
Word gather(Evaluator& evaluator, const Code& code, Word* slots);

}  // namespace advocate::interpreter
