#include "checker/interpreter/program.hpp"

#include "checker/interpreter/domain.hpp"
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::interpreter {

using namespace language;

// Compiles one routine.
class Compiler {
 public:
  Compiler(Program& program, Routine& routine, const Routine* helper)
      : program_(program), routine_(routine), helper_(helper) {}

  void compileBody(const Term& body, std::span<const VariablePtr> parameters) {
    for (const VariablePtr& parameter : parameters) bind(*parameter);
    routine_.body = compile(body);
  }

 private:
  int bind(const Variable& variable) {
    scope_.push_back(&variable);
    routine_.slots = std::max(routine_.slots, static_cast<int>(scope_.size()));
    return static_cast<int>(scope_.size()) - 1;
  }

  [[nodiscard]] int slotOf(const Variable* variable) const {
    return static_cast<int>(scope_.rend() - std::find(scope_.rbegin(), scope_.rend(), variable) -
                            1);
  }

  Code instead(const TermPtr& term) { return compile(*program_.terms_.emplace_back(term)); }

  Code compile(const Term& term) {
    if (std::ranges::count(met_, &term) > 0) return {.word = yes};
    if (relatesSets(term) || isSpelled(term)) return instead(spelledOut(term));
    if (term.op == Op::negate && term.args[0]->op == Op::literal)
      return {.word = {-term.args[0]->value, nullptr}};
    if (term.op == Op::cast || term.op == Op::decide || term.op == Op::isTrue)
      return compile(*term.args[0]);
    Code code{.op = term.op, .general = term.general, .word = {term.value, nullptr}, .term = &term};
    const std::size_t outer = scope_.size();
    if (term.op == Op::variable) {
      code.slot = slotOf(term.variable.get());
    } else if (isQuantifier(term) || is(term, General::collect)) {
      plan(term, code);
    } else if (is(term, General::lambda)) {
      close(term, code);
    } else {
      for (std::size_t i = 0; i < term.args.size(); ++i, scope_.resize(outer)) {
        if (term.variable && i + 1 == term.args.size()) code.slot = bind(*term.variable);
        if (term.op == Op::match && i > 0)
          code.shapes.push_back(shapeOf(term.patterns[i - 1], term.args[0]->type));
        code.args.push_back(compile(*term.args[i]));
      }
    }
    scope_.resize(outer);
    if (term.op == Op::call) code.routine = &routineOf(*term.helper);
    if (term.op == Op::recurse) code.routine = helper_;
    if (comparesNumbers(term.op)) {
      limitCount(code.args[0], code.args[1]);
      limitCount(code.args[1], code.args[0]);
    }
    return code;
  }

  static bool comparesNumbers(Op op) {
    return op == Op::equal || op == Op::notEqual || op == Op::less || op == Op::lessEqual ||
           op == Op::greater || op == Op::greaterEqual;
  }

  // Once a count is past the number that it is compared with, the rest of the set does not matter.
  static void limitCount(Code& count, const Code& other) {
    if (count.op == Op::general && count.general == General::card && other.op == Op::literal &&
        other.word.number < highest)
      count.enough = other.word.number + 1;
  }

  Shape shapeOf(const Pattern& pattern, const Type& type) {
    Shape shape{pattern.shape, pattern.value, pattern.variable ? bind(*pattern.variable) : -1,
                type.kind == Kind::integer};
    for (std::size_t i = 0; i < pattern.parts.size(); ++i) {
      const bool isOfOwnType = type.parts.empty() || (type.kind == Kind::list && i == 1);
      const Type& its =
          isOfOwnType && type.kind != Kind::data ? type : typeOfField(type, pattern.value, i);
      shape.parts.push_back(
          shapeOf(pattern.parts[i], type.kind == Kind::integer ? Type{Kind::nat} : its));
    }
    return shape;
  }

  const Routine& routineOf(const Helper& helper) {
    if (const auto known = program_.helpers_.find(&helper); known != program_.helpers_.end())
      return *known->second;
    Routine& routine = program_.routines_.emplace_back();
    program_.helpers_[&helper] = &routine;
    if (helper.parameters.empty()) routine.constant = program_.constants_++;
    if (isScalar(helper.body->type) && recursionsIn(*helper.body) > 1)
      routine.remembered = static_cast<int>(program_.routines_.size());
    Compiler(program_, routine, &routine).compileBody(*helper.body, helper.parameters);
    if (!helper.parameters.empty()) markLastCalls(routine.body);
    return routine;
  }

  // How often one run may call its own helper: 0, 1 or more.
  static int recursionsIn(const Term& term) {
    const bool chooses = term.op == Op::match || term.op == Op::ifThenElse;
    int always = term.op == Op::recurse ? 1 : 0;
    int chosen = 0;
    for (std::size_t i = 0; i < term.args.size(); ++i) {
      const bool isRepeated = term.variable && term.op != Op::let && i + 1 == term.args.size();
      const int count = recursionsIn(*term.args[i]) * (isRepeated ? 2 : 1);
      if (chooses && i > 0) {
        chosen = std::max(chosen, count);
      } else {
        always += count;
      }
    }
    return std::min(always + chosen, 2);
  }

  static void markLastCalls(Code& code) {
    if (code.op == Op::recurse) code.isLast = true;
    if (code.op == Op::cons && code.args[1].op == Op::recurse) code.args[1].isLast = true;
    if (code.op != Op::let && code.op != Op::match && code.op != Op::ifThenElse) return;
    for (Code& branch : std::span(code.args).subspan(1)) markLastCalls(branch);
  }

  void close(const Term& lambda, Code& code) {
    std::vector<VariablePtr> parameters;
    anySubterm(lambda, [&](const Term& part) {
      if (part.op == Op::variable && slotOf(part.variable.get()) >= 0 &&
          std::ranges::count(parameters, part.variable) == 0) {
        parameters.push_back(part.variable);
        code.args.push_back(compile(part));
      }
      return false;
    });
    parameters.push_back(lambda.variable);
    Routine& routine = program_.routines_.emplace_back();
    code.word.number = std::ssize(program_.lambdas_);
    program_.lambdas_.push_back(&routine);
    Compiler(program_, routine, helper_).compileBody(*lambda.args[0], parameters);
  }

  // Whether the term mentions only variables that are bound already, or that it binds itself.
  [[nodiscard]] bool isOutside(const Term& term) const {
    std::vector<TermPtr> free;
    addFreeVariables(term, free);
    return std::ranges::all_of(free,
                               [&](const TermPtr& x) { return slotOf(x->variable.get()) >= 0; });
  }

  // `x ∈ whole` or `x ∈ whole.powerset`, if either follows from `part ⊆ whole`.
  static TermPtr limitFromPart(const TermPtr& part, const TermPtr& whole, const VariablePtr& x) {
    if (isMention(*part, x))
      return propositionOf(Op::member, {part, generalOf(General::powerset, {whole})});
    if (is(*part, General::toFinset) && part->args[0]->op == Op::list) {
      for (const TermPtr& element : part->args[0]->args)
        if (isMention(*element, x)) return propositionOf(Op::member, {element, whole});
    }
    if (!is(*part, General::unite)) return nullptr;
    const TermPtr limit = limitFromPart(part->args[0], whole, x);
    return limit ? limit : limitFromPart(part->args[1], whole, x);
  }

  // The pairs of finsets of which a guard says that the first is a subset of the second.
  static std::vector<std::pair<TermPtr, TermPtr>> inclusionsIn(const Term& guard) {
    const std::vector<TermPtr>& args = guard.args;
    if (guard.op == Op::equal && args[0]->type.kind == Kind::finset)
      return {{args[0], args[1]}, {args[1], args[0]}};
    const auto hasElement = [&](const TermPtr& test) {
      return test->op == Op::member && test->args[1]->type.kind == Kind::finset &&
             isMention(*test->args[0], guard.variable) &&
             !mentions(*test->args[1], guard.variable.get());
    };
    if (guard.op != Op::forall || args[0]->op != Op::implies ||
        !std::ranges::all_of(args[0]->args, hasElement))
      return {};
    return {{args[0]->args[0]->args[1], args[0]->args[1]->args[1]}};
  }

  // `x ∈ s` or `x < n`, if that is a guard or follows from one.
  TermPtr limitOf(const Term& quantifier) {
    const std::vector<TermPtr> guards = guardsOf(quantifier);
    for (const TermPtr& guard : guards) {
      const bool lists = guard->op == Op::member && guard->args[1]->type.kind != Kind::set;
      const bool counts = (guard->op == Op::less || guard->op == Op::lessEqual) &&
                          quantifier.variable->type.kind == Kind::nat;
      if ((lists || counts) && isMention(*guard->args[0], quantifier.variable) &&
          isOutside(*guard->args[1]))
        return guard;
    }
    for (TermPtr guard : guards) {
      if (guard->op == Op::let) guard = program_.terms_.emplace_back(unfoldOnce(*guard));
      for (const auto& [part, whole] : inclusionsIn(*guard)) {
        const TermPtr limit = limitFromPart(part, whole, quantifier.variable);
        if (limit && isOutside(*whole)) return program_.terms_.emplace_back(limit);
      }
    }
    return nullptr;
  }

  std::optional<Word> fewValuesOf(const Type& type) {
    constexpr Int few = 64;
    Cuts cuts;
    const std::optional<Word> all = valuesWithin(type, {0, 1, 0}, few, program_.arena_, cuts);
    return cuts == Cuts() ? all : std::nullopt;
  }

  void plan(const Term& quantifier, Code& code) {
    const Term* body = &quantifier;
    if (const TermPtr guard = limitOf(quantifier)) {
      code.plan = guard->op == Op::member ? Plan::elements : Plan::below;
      const TermPtr& limit = guard->args[1];
      code.args.push_back(
          guard->op != Op::lessEqual
              ? compile(*limit)
              : instead(termOf(Op::add, limit->type, {limit, literalOf(Kind::nat, 1, limit->place)},
                               limit->place)));
      met_.push_back(guard.get());
    } else if (const std::optional<Word> all = fewValuesOf(quantifier.variable->type)) {
      code.plan = Plan::elements;
      code.args.push_back({.word = *all});
      met_.push_back(nullptr);
    } else {
      do {
        requireValues(body->variable->type);
        code.holes.emplace_back(bind(*body->variable), &body->variable->type);
        body = body->args[0].get();
      } while (isQuantifier(quantifier) && body->op == quantifier.op && !limitOf(*body) &&
               !fewValuesOf(body->variable->type));
      code.slot = code.holes[0].first;
      code.args.push_back(compile(*body));
      return;
    }
    code.slot = bind(*quantifier.variable);
    code.args.push_back(compile(*quantifier.args[0]));
    met_.pop_back();
  }

  Program& program_;
  Routine& routine_;
  const Routine* helper_;
  std::vector<const Variable*> scope_;
  std::vector<const Term*> met_;  // Guards that the loops around have made true.
};

const Routine& Program::entry(const TermPtr& term, std::span<const VariablePtr> variables) {
  Routine& routine = routines_.emplace_back();
  Compiler(*this, routine, nullptr).compileBody(*terms_.emplace_back(term), variables);
  return routine;
}

}  // namespace advocate::interpreter
