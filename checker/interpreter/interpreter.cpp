#include "checker/interpreter/interpreter.hpp"

#include "checker/language/workload.hpp"

namespace advocate::interpreter {
namespace {

constexpr std::size_t fewSlots = 12;
// Half of what a thread has. It is measured, since the size of a call depends on the compiler.
constexpr std::size_t mostStackBytes = std::size_t{4} << 20U;

// Stands for the value of a routine's last call, whose arguments are then in its slots.
Node again{Tag::unknown};

Word negation(Word truth) {
  return truth.node != nullptr ? truth : Word{1 - truth.number, nullptr};
}

// The slots of one call, which are on the stack if they are few.
class Slots {
 public:
  Slots(int count, Arena& arena)
      : words_(count <= static_cast<int>(fewSlots)
                   ? few_
                   : &arena.cell(Tag::cell, 0, static_cast<std::size_t>(count))[0]) {}
  [[nodiscard]] Word* get() const { return words_; }

 private:
  Word few_[fewSlots];
  Word* words_;
};

}  // namespace

void Interpreter::begin(std::span<const VariablePtr> variables,
                        std::span<const std::optional<Value>> given,
                        std::span<const Extent> scope) {
  arena_.release({});
  frames_[0] = {};
  level_ = 0;
  variables_.assign(variables.begin(), variables.end());
  scope_.assign(scope.begin(), scope.end());
  cuts_.assign(variables.size(), {});
  values_.clear();
  graphs_.clear();
  unlisted_ = {};
  player_.reset();
  play_.reset();
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const Type& type = variables[i]->type;
    if (isPlayer(type)) {
      player_ = i;
      givenMoves_ = given[i];
    }
    const Hole outermost{{Tag::hole}, nullptr, 0, static_cast<int>(i)};
    values_.push_back(given[i] ? wordOf(*given[i], type) : newHole(type, outermost));
  }
  frames_[0].floor = arena_.top();
}

void Interpreter::begin(std::span<const VariablePtr> variables, std::span<const Value> values) {
  begin(variables, std::vector<std::optional<Value>>(values.begin(), values.end()));
}

bool Interpreter::next() {
  level_ = 0;
  graphs_.clear();
  play_.reset();
  return backtrack(frames_[0], true);
}

Word Interpreter::run(const Routine& entry, Pass pass) {
  stackLimit_ = static_cast<const char*>(__builtin_frame_address(0)) - mostStackBytes;
  level_ = 0;
  pass_ = pass;
  isComparingKeys_ = isGenerous_ = false;
  generous_ = &entry.body;
  doubt_ = unlisted_;
  gathered_.clear();
  forgetResults();
  const Arena::Mark start = arena_.top();
  try {
    const Slots slots(entry.slots, arena_);
    std::ranges::copy(values_, slots.get());
    return operand(entry.body, slots.get());
  } catch (const Overflow& overflow) {
    doubt_ = {Doubt::Cause::overflow, nullptr, overflow.what()};
  } catch (const TooLarge& excess) {
    doubt_ = {Doubt::Cause::limit, nullptr, excess.what()};
  }
  level_ = 0;
  release(start);
  return unknown();
}

Truth Interpreter::truthOf(const Routine& proposition, Pass pass) {
  const Word truth = decide(run(proposition, pass));
  return truth == yes ? Truth::yes : truth == no ? Truth::no : Truth::unknown;
}

std::optional<Value> Interpreter::valueOf(const Routine& term, const Type& type) {
  return exported(run(term, Pass::conclusion), type, false);
}

std::optional<Value> Interpreter::witnessOf(const Routine& quantifier) {
  reported_ = &quantifier.body;
  witness_.reset();
  run(quantifier, Pass::conclusion);
  reported_ = nullptr;
  return witness_;
}

void Interpreter::refuel() {
  constexpr Int batch = 4'096;
  const Int steps = batch - fuel_;
  spent_ += steps;
  fuel_ = batch;
  host_.spend(steps);
}

// An inner quantifier that is unknown makes those around it so, and it is the one to be named.
Word Interpreter::doubtful(Doubt::Cause cause, const Term* at, std::string_view detail) {
  if (doubt_.at == nullptr) doubt_ = {cause, at, std::string(detail)};
  return unknown();
}

Word Interpreter::evaluate(const Code& first, Word* slots) {
  for (const Code* next = &first;;) {
    const Code& code = *next;
    const Code* args = code.args.data();
    spend(1);
    switch (code.op) {
      case Op::literal: return code.word;
      case Op::variable: return slots[code.slot];
      case Op::call: return call(code, slots);
      case Op::recurse: return code.isLast ? callAgain(code, slots) : call(code, slots);
      case Op::builtin: return applyBuiltin(code, slots);
      case Op::let:
        slots[code.slot] = operand(args[0], slots);
        next = &args[1];
        continue;
      case Op::match: {
        const Word subject = operand(args[0], slots);
        next = nullptr;
        for (std::size_t i = 0; i < code.shapes.size() && next == nullptr; ++i) {
          const Word fit = fits(code.shapes[i], subject, slots);
          if (fit.node != nullptr) return fit;
          if (fit.number != 0) next = &args[i + 1];
        }
        if (next == nullptr) return unknown();  // A proof says that this cannot be.
        continue;
      }
      case Op::ifThenElse: {
        const Word condition = test(args[0], slots);
        if (condition.node != nullptr) return condition;
        next = &args[2 - condition.number];
        continue;
      }
      case Op::forall:
      case Op::exists: return quantify(code, slots);
      case Op::implies:
      case Op::conjunction:
      case Op::disjunction: {
        const Word settles = truthWord(code.op != Op::conjunction);
        const Word left = test(args[0], slots);
        if (left == truthWord(code.op == Op::disjunction)) return settles;
        next = &args[1];
        if (left.node == nullptr) continue;
        return test(args[1], slots) == settles ? settles : left;
      }
      case Op::negation: return negation(test(args[0], slots));
      case Op::iff:
      case Op::equal:
      case Op::notEqual:
      case Op::member:
      case Op::notMember: {
        const Word left = operand(args[0], slots);
        const Word right = operand(args[1], slots);
        const bool isMembership = code.op == Op::member || code.op == Op::notMember;
        isGenerous_ = &code == generous_ && pass_ == Pass::hypothesis;
        const Word truth = !isMembership                                ? equal(left, right)
                           : code.term->args[1]->type.kind == Kind::set ? decide(apply(right, left))
                                                                        : member(left, right);
        isGenerous_ = false;
        return code.op == Op::notEqual || code.op == Op::notMember ? negation(truth) : truth;
      }
      case Op::less:
      case Op::lessEqual:
      case Op::greater:
      case Op::greaterEqual: {
        Word small = operand(args[0], slots);
        Word large = operand(args[1], slots);
        if (code.op == Op::greater || code.op == Op::greaterEqual) std::swap(small, large);
        const bool isStrict = code.op == Op::less || code.op == Op::greater;
        if (small.node != nullptr || large.node != nullptr)
          return atMost(small, large, isStrict ? 1 : 0);
        return truthWord(isStrict ? small.number < large.number : small.number <= large.number);
      }
      case Op::isTrue:
      case Op::decide:
      case Op::cast: next = &args[0]; continue;
      case Op::add:
      case Op::subtract:
      case Op::multiply:
      case Op::divide:
      case Op::modulo:
      case Op::min:
      case Op::max: {
        const Word left = operand(args[0], slots);
        const Word right = operand(args[1], slots);
        if (code.op == Op::add && right.node == nullptr && !left.isUnknown())
          return {checked::add(left.number, right.number), left.node};
        if (code.op == Op::subtract && left.node == nullptr && right.node == nullptr) {
          const Int difference = checked::subtract(left.number, right.number);
          return {difference < 0 && code.term->type.kind == Kind::nat ? 0 : difference, nullptr};
        }
        return calculate(code, left, right);
      }
      case Op::negate:
      case Op::abs:
      case Op::natAbs:
      case Op::toNat: return calculate(code, operand(args[0], slots), no);
      case Op::pair:
      case Op::none: return construct(code, 0, slots);
      case Op::some:
      case Op::cons: return construct(code, 1, slots);
      case Op::first:
      case Op::second: {
        const Word pair = operand(args[0], slots);
        return pair.isUnknown() ? pair : pair[code.op == Op::first ? 0 : 1];
      }
      case Op::list:
      case Op::append:
      case Op::length:
      case Op::dropLast:
      case Op::take: return operateOnList(code, slots);
      case Op::general: return evaluateGeneral(code, slots);
      case Op::subset: break;  // It is compiled as a quantifier.
    }
    throw std::logic_error("an operation was not compiled");
  }
}

Word Interpreter::evaluateGeneral(const Code& code, Word* slots) {
  switch (code.general) {
    case General::lambda: {
      const Word closure = arena_.cell(Tag::closure, code.word.number, code.args.size());
      for (std::size_t i = 0; i < code.args.size(); ++i) closure[i] = operand(code.args[i], slots);
      return closure;
    }
    case General::apply:
    case General::power: {
      const Word left = operand(code.args[0], slots);
      const Word right = operand(code.args[1], slots);
      return code.general == General::apply ? apply(left, right) : calculate(code, left, right);
    }
    case General::construct: return construct(code, code.word.number, slots);
    case General::unreachable: return unknown();
    case General::collect:
    case General::image:
    case General::biUnion:
    case General::sum:
    case General::product:
    case General::sup: return gather(code, slots);
    case General::toFinset:
    case General::unite:
    case General::card:
    case General::powerset:
    case General::reaches:
    case General::reachesInSteps: break;
  }
  return operateOnFinsets(code, slots);
}

Word Interpreter::construct(const Code& code, Int number, Word* slots) {
  if (code.args.empty()) return {number, nullptr};
  const Word made = arena_.cell(Tag::cell, number, code.args.size());
  for (std::size_t i = 0; i < code.args.size(); ++i) made[i] = operand(code.args[i], slots);
  return finished(made);
}

Word Interpreter::call(const Code& code, Word* slots) {
  const Routine& routine = *code.routine;
  if (routine.constant >= 0) return constant(routine);
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "the recursion is too deep");
  const Slots own(routine.slots, arena_);
  for (std::size_t i = 0; i < code.args.size(); ++i) own.get()[i] = operand(code.args[i], slots);
  return routine.remembered >= 0 ? recall(routine, code.args.size(), own.get())
                                 : runBody(routine, own.get());
}

Word Interpreter::runBody(const Routine& routine, Word* slots) {
  Word made = no;
  for (Word* rest = &made;;) {
    *rest = evaluate(routine.body, slots);
    if (rest->node == &again) continue;
    if (!rest->is(Tag::cell) || rest->node->size != 2 || (*rest)[1].node != &again) return made;
    rest = &(*rest)[1];
  }
}

// Leaves the call to the loop above, so that going along a list takes no stack.
Word Interpreter::callAgain(const Code& code, Word* slots) {
  const Slots next(static_cast<int>(code.args.size()), arena_);
  for (std::size_t i = 0; i < code.args.size(); ++i) next.get()[i] = operand(code.args[i], slots);
  std::copy_n(next.get(), code.args.size(), slots);
  return {0, &again};
}

// Unless it is very deep, it is worked out once. Its steps are not counted, so that no count
// depends on who came first.
Word Interpreter::constant(const Routine& routine) {
  const auto index = static_cast<std::size_t>(routine.constant);
  if (index < constants_.size() && !constants_[index].isUnknown()) return constants_[index];
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "the recursion is too deep");
  const Int before = steps();
  const Slots own(routine.slots, arena_);
  const Word value = evaluate(routine.body, own.get());
  bool isKnown = true;
  std::map<const Node*, Node*> copies;
  const std::function<Word(Word)> keep = [&](Word word) {
    isKnown = isKnown && !word.isUnknown() && __builtin_frame_address(0) >= stackLimit_;
    if (word.node == nullptr || !isKnown) return word;
    if (const auto known = copies.find(word.node); known != copies.end())
      return Word{word.number, known->second};
    const Word copy = lasting_.cell(word.node->tag, word.number, word.fields());
    copies[word.node] = copy.node;
    copy.node->plainness = word.node->plainness;
    for (Word& field : copy.fields()) field = keep(field);
    return copy;
  };
  const Arena::Mark mark = lasting_.top();
  const Word kept = keep(value);
  if (!isKnown) {
    lasting_.release(mark);
    return value;
  }
  constants_.resize(std::max(constants_.size(), index + 1), unknown());
  spent_ -= steps() - before;
  return constants_[index] = kept;
}

Word Interpreter::apply(Word function, Word argument) {
  if (function.is(Tag::hole)) return lookUp(*static_cast<Hole*>(function.node), argument);
  if (function.isUnknown() || (function.is(Tag::squares) && argument.isUnknown())) return unknown();
  if (function.is(Tag::squares)) {
    const auto base = static_cast<Squares::Base>(function.number);
    const Word inBase = base == Squares::Base::left ? atMost(argument[0], no, 1)
                                                    : truthWord(base == Squares::Base::all);
    return negation(equal(inBase, member(argument, function[0])));
  }
  if (__builtin_frame_address(0) < stackLimit_) throw TooLarge({}, "the recursion is too deep");
  const Routine& routine = program_.lambda(function.number);
  const Slots own(routine.slots, arena_);
  *std::ranges::copy(function.fields(), own.get()).out = argument;
  return evaluate(routine.body, own.get());
}

Word Interpreter::fits(const Shape& shape, Word subject, Word* slots) {
  Int constructor = shape.value;
  switch (shape.shape) {
    case Pattern::Shape::any:
      if (shape.slot >= 0) slots[shape.slot] = subject;
      return yes;
    case Pattern::Shape::literal: return equal(subject, {shape.value, nullptr});
    case Pattern::Shape::successor: {
      const Word isLarge = atMost({shape.value, nullptr}, subject, 0);
      return isLarge == yes ? fits(shape.parts[0], sum(subject, {shape.value, nullptr}, -1), slots)
                            : isLarge;
    }
    case Pattern::Shape::pair:
    case Pattern::Shape::none:
    case Pattern::Shape::nil: constructor = 0; break;
    case Pattern::Shape::some:
    case Pattern::Shape::cons: constructor = 1; break;
    case Pattern::Shape::constructor:
      if (!shape.isOfInteger) break;
      const Word field = constructor == 0 ? subject : sum({-1, nullptr}, subject, -1);
      const Word isNat = atMost(no, field, 0);
      return isNat == yes ? fits(shape.parts[0], field, slots) : isNat;
  }
  subject = head(subject);
  if (subject.isUnknown()) return subject;
  if (subject.number != constructor) return no;
  for (std::size_t i = 0; i < shape.parts.size(); ++i) {
    const Shape& part = shape.parts[i];
    if (part.slot >= 0) {
      slots[part.slot] = subject[i];
    } else if (part.shape == Pattern::Shape::literal && subject[i].node == nullptr) {
      if (subject[i].number != part.value) return no;
    } else if (const Word fit = fits(part, subject[i], slots); fit != yes) {
      return fit;
    }
  }
  return yes;
}

Word Interpreter::operateOnList(const Code& code, Word* slots) {
  if (code.op == Op::list) return arena_.list(construct(code, 0, slots).fields());
  const Word count = code.op == Op::take ? operand(code.args[0], slots) : no;
  Word rest = operand(code.args[code.op == Op::take ? 1 : 0], slots);
  Word made = no;
  Word* last = &made;
  Word* end = &made;
  Int length = 0;
  for (;; ++length, rest = rest[1]) {
    spend(1);
    if (code.op == Op::take) {
      const Word wantsMore = atMost({length, nullptr}, count, 1);
      if (wantsMore != yes) return wantsMore == no ? made : wantsMore;
    }
    rest = head(rest);
    if (rest.isUnknown()) return rest;
    if (rest.node == nullptr) break;
    if (code.op == Op::length) continue;
    last = end;
    *last = arena_.pair(1, rest[0], no);
    end = &(*last)[1];
  }
  if (code.op == Op::append) *end = operand(code.args[1], slots);
  if (code.op == Op::dropLast) *last = no;
  return code.op == Op::length ? Word{length, nullptr} : made;
}

}  // namespace advocate::interpreter
