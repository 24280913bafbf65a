// Each form of term, and the casts between types.
#include <fmt/format.h>

#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {

Elaborator::Draft* Elaborator::draft(Op op, OpenType* type, const Place& place,
                                     std::vector<Draft*> args) {
  types_.spend(4);
  return &drafts_.emplace_back(Draft{op, type, place, std::move(args)});
}

Elaborator::Draft* Elaborator::use(Local* local, const Place& place) {
  if (local->type == nullptr)
    throw Unsupported(place,
                      fmt::format("`{}` is a proof, and the claim language has none", local->name));
  Draft* term = draft(Op::variable, local->type, place);
  term->local = local;
  return term;
}

Elaborator::Local* Elaborator::bind(const std::string& name, OpenType* type, const Place& place,
                                    Scope& scope) {
  Local* local = &locals_.emplace_back(Local{name.starts_with("_✝") ? "_" : name, type, place});
  scope = &bindings_.emplace_back(Binding{name, local, scope});
  return local;
}

void Elaborator::require(OpenType* actual, OpenType* expected, const Place& place) {
  if (types_.unify(actual, expected)) return;
  const bool wraps =
      (types_.kindOf(expected) == Kind::option) != (types_.kindOf(actual) == Kind::option);
  throw Unsupported(place, fmt::format("expected {}, but this is {}{}", types_.describe(expected),
                                       types_.describe(actual),
                                       wraps ? "; the claim language inserts no `some`" : ""));
}

Elaborator::Draft* Elaborator::coerce(Draft* term, OpenType* expected) {
  if (expected == nullptr) return term;
  const std::optional<Kind> from = types_.kindOf(term->type);
  const std::optional<Kind> to = types_.kindOf(expected);
  if (from == Kind::nat && to == Kind::integer)
    return draft(Op::cast, expected, term->place, {term});
  if (from == Kind::boolean && to == Kind::prop) {
    require(prop_, expected, term->place);
    return draft(Op::isTrue, expected, term->place, {term});
  }
  if (from == Kind::prop && to == Kind::boolean) {
    require(term->type, prop_, term->place);
    return draft(Op::decide, expected, term->place, {term});
  }
  require(term->type, expected, term->place);
  return term;
}

Elaborator::Draft* Elaborator::elaborate(const Syntax& syntax, Scope scope, OpenType* expected) {
  checkNesting(++depth_, syntax.place);
  Draft* term = coerce(byForm(syntax, scope, expected), expected);
  --depth_;
  return term;
}

Elaborator::Draft* Elaborator::byForm(const Syntax& syntax, Scope scope, OpenType* expected) {
  const std::vector<SyntaxPtr>& parts = syntax.parts;
  switch (syntax.form) {
    case Form::name:
    case Form::constructor:
    case Form::field:
    case Form::apply: return application(syntax, {}, scope, expected);
    case Form::number: {
      Draft* term =
          draft(Op::literal, expected != nullptr ? expected : types_.unknown(), syntax.place);
      term->value = syntax.value;
      term->numeral = true;
      await(Pending::Task::numeral, term);
      return term;
    }
    case Form::ascription: return elaborate(*parts[0], scope, typeOf(*parts[1], scope));
    case Form::coercion:
      return whenReady(syntax.place, expected, [this, &syntax, scope](OpenType* type) {
        if (mustWaitFor(type)) return static_cast<Draft*>(nullptr);
        if (type == nullptr)
          throw Unsupported(syntax.place, "the type of this `↑` is not determined; state it");
        return coerce(elaborate(*syntax.parts[0], scope, nullptr), type);
      });
    case Form::operation: return operation(syntax, scope, expected);
    case Form::anonymous: return anonymous(syntax, 0, scope, expected);
    case Form::quantifier: return quantifier(syntax.op, syntax.text, syntax, scope);
    case Form::let:
      return let(syntax, elaborate(*parts[1], scope, typeOf(*parts[0], scope)), *parts[2], scope,
                 expected);
    case Form::condition: return condition(syntax, scope, expected);
    case Form::match: {
      if (parts.empty()) break;
      std::vector<Draft*> subjects;
      for (const SyntaxPtr& subject : parts)
        subjects.push_back(elaborate(*subject, scope, nullptr));
      return match(syntax, subjects, scope, expected);
    }
    case Form::hole: throw outsideLanguage(syntax.place, "`_` for a term");
    case Form::product: throw outsideLanguage(syntax.place, "a type as a term");
    case Form::decidable:
    case Form::function: break;
  }
  throw outsideLanguage(syntax.place, "a function as a value");
}

Elaborator::Bound Elaborator::openBinder(const std::string& name, const Syntax& type,
                                         const Place& place, Scope& scope) {
  if (isType(type, scope)) return {bind(name, typeOf(type, scope), place, scope)};
  Draft* hypothesis = elaborate(type, scope, types_.sort());
  return {bind(name, nullptr, place, scope), hypothesis};
}

// `∀ x, T` and `S → T` are types as well as propositions, so they do not make `S` or `T` a `Prop`.
Elaborator::Draft* Elaborator::quantifier(Op op, const std::string& name, const Syntax& syntax,
                                          Scope scope) {
  const Syntax& type = *syntax.parts[0];
  OpenType* sort = op == Op::forall ? types_.sort() : prop_;
  if (type.form == Form::decidable) {
    passDecidable(type, scope);
    return elaborate(*syntax.parts[1], scope, sort);
  }
  const Bound bound = openBinder(name, type, syntax.place, scope);
  return closeBinder(op, bound, elaborate(*syntax.parts[1], scope, sort));
}

Elaborator::Draft* Elaborator::closeBinder(Op quantifier, const Bound& bound, Draft* body) {
  if (bound.hypothesis != nullptr) {
    return draft(quantifier == Op::forall ? Op::implies : Op::conjunction, body->type,
                 bound.local->place, {bound.hypothesis, body});
  }
  Draft* term = draft(quantifier, body->type, bound.local->place, {body});
  term->local = bound.local;
  return term;
}

Elaborator::Draft* Elaborator::let(const Syntax& binder, Draft* value, const Syntax& body,
                                   Scope scope, OpenType* expected) {
  OpenType* type = binder.parts.empty() ? value->type : typeOf(*binder.parts[0], scope);
  value = coerce(value, type);
  Local* local = bind(binder.text, type, binder.place, scope);
  local->hasValue = true;
  Draft* inner = elaborate(body, scope, expected);
  Draft* term = draft(Op::let, inner->type, binder.place, {value, inner});
  term->local = local;
  return term;
}

Elaborator::Draft* Elaborator::condition(const Syntax& syntax, Scope scope, OpenType* expected) {
  Draft* test = elaborate(*syntax.parts[0], scope, nullptr);
  if (!syntax.text.empty()) bind(syntax.text, nullptr, syntax.place, scope);
  return whenReady(syntax.place, expected, [this, &syntax, scope, test](OpenType* wanted) {
    if (mustWaitFor(test->type)) return static_cast<Draft*>(nullptr);
    const bool guided =
        wanted != nullptr && types_.kindOf(wanted).value_or(Kind::prop) != Kind::prop;
    OpenType* type = guided ? wanted : types_.unknown();
    return draft(Op::ifThenElse, type, syntax.place,
                 {coerce(test, prop_), elaborate(*syntax.parts[1], scope, type),
                  elaborate(*syntax.parts[2], scope, type)});
  });
}

Elaborator::Draft* Elaborator::anonymous(const Syntax& syntax, std::size_t first, Scope scope,
                                         OpenType* expected) {
  checkNesting(static_cast<int>(first), syntax.place);
  return whenReady(syntax.place, expected, [this, &syntax, first, scope](OpenType* type) {
    if (mustWaitFor(type)) return static_cast<Draft*>(nullptr);
    if (type == nullptr || types_.kindOf(type) != Kind::pair || syntax.parts.size() < 2)
      throw Unsupported(syntax.place, "`⟨…⟩` is read only where a tuple is expected");
    const std::vector<OpenType*>& halves = types_.head(type)->parts;
    Draft* left = elaborate(*syntax.parts[first], scope, halves[0]);
    Draft* right = first + 2 == syntax.parts.size()
                       ? elaborate(*syntax.parts.back(), scope, halves[1])
                       : anonymous(syntax, first + 1, scope, halves[1]);
    return draft(Op::pair, type, syntax.place, {left, right});
  });
}

}  // namespace advocate::reader
