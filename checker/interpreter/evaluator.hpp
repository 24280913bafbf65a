// Runs compiled code: variables, branches, calls and constructors. It hands every other operation
// to the part that knows its values.
#pragma once

#include "checker/interpreter/builtins.hpp"
#include "checker/interpreter/memo.hpp"
#include "checker/interpreter/numbers.hpp"
#include "checker/interpreter/paths.hpp"
#include "checker/interpreter/quantifiers.hpp"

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
  Quantifiers quantifiers;
  Paths paths;
  Builtins builtins;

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

}  // namespace advocate::interpreter
