// Terms made ready to run: each variable has a slot, and each quantifier a plan.
#pragma once

#include <deque>
#include <map>

#include "checker/interpreter/arena.hpp"

namespace advocate::interpreter {

struct Routine;

/// A pattern.
struct Shape {
  language::Pattern::Shape shape;
  Int value = 0;
  int slot = -1;  ///< Of the variable that it binds.
  bool isOfInteger = false;
  std::vector<Shape> parts;
};

/// How a quantifier, or a `collect`, gets its values.
enum class Plan {
  holes,     ///< The body runs on holes, and is split into cases as it looks at them.
  elements,  ///< The first argument is a list or a finset that has every value which matters.
  below,     ///< The first argument is above every such value, and the variable is a `Nat`.
};

struct Code {
  Op op = Op::literal;
  General general = General::unreachable;
  int slot = -1;         ///< Of the variable that it is or binds.
  Word word = no;        ///< A literal. For a lambda or a constructor, its number.
  Int enough = highest;  ///< A `card` that is larger may give this instead.
  std::vector<Code> args;
  const Term* term = nullptr;
  const Routine* routine = nullptr;
  std::vector<Shape> shapes;
  bool isLast = false;  ///< A `recurse` whose value is the routine's, or the rest of that list.
  Plan plan = Plan::holes;
  std::vector<std::pair<int, const Type*>> holes;  ///< Quantifiers in a row share one frame.
};

/// Its first slots are its parameters. A lambda's are what it has captured, and then its argument.
struct Routine {
  Code body;
  int slots = 0;
  int constant = -1;    ///< Its number, if it is a helper without parameters.
  int remembered = -1;  ///< Its number in the `Memo`, if its calls are worth keeping.
};

class Program {
 public:
  /// The term as a routine of these variables. Throws `Unsupported`.
  const Routine& entry(const TermPtr& term, std::span<const VariablePtr> variables);

  [[nodiscard]] const Routine& lambda(Int number) const {
    return *lambdas_[static_cast<std::size_t>(number)];
  }

 private:
  friend class Compiler;

  std::deque<Routine> routines_;
  std::map<const language::Helper*, const Routine*> helpers_;
  std::vector<const Routine*> lambdas_;
  std::vector<TermPtr> terms_;  // Which the code points into.
  int constants_ = 0;
  Arena arena_;
};

}  // namespace advocate::interpreter
