// Names, their arguments, and dot notation.
#include <fmt/format.h>

#include <algorithm>

#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {

const Elaborator::Binding* Elaborator::findLocal(const std::string& name, Scope scope) {
  const std::string_view first = std::string_view(name).substr(0, name.find('.'));
  while (scope != nullptr && scope->name != first) scope = scope->outer;
  return scope;
}

void Elaborator::warn(const Warning& warning) {
  const auto same = [&](const Warning& other) {
    return other.message == warning.message && other.place.file == warning.place.file;
  };
  if (std::ranges::none_of(warnings, same)) warnings.push_back(warning);
}

void Elaborator::noteUse(const Declaration& declaration, const Place& place) {
  if (declaration.needsMathlib && !names_.hasMathlib) warn(withoutMathlib(declaration.name, place));
  for (const Warning& warning : declaration.warnings) warn(warning);
  extent_.chain = std::max(extent_.chain, declaration.extent.chain + 1);
  checkNesting(extent_.chain, place);
  auto& helpers = source.helpers;
  if (declaration.source && std::ranges::find(helpers, declaration.source) == helpers.end())
    helpers.push_back(declaration.source);
}

const Declaration* Elaborator::findGlobal(const std::string& name, const Place& place) {
  types_.spend(1 + viewpoint_.opens.size());
  const DeclarationPtr found = names_.resolve(name, viewpoint_, place);
  if (!found) return nullptr;
  if (found->name != name && !name.starts_with("_root_.") && found.get() != defining_)
    source.names[name] = found->name;
  noteUse(*found, place);
  return found.get();
}

void Elaborator::refuseUnknown(const Syntax& name, Scope scope) {
  const auto beginsLetter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  if (mayAutoBind_ && std::ranges::count_if(name.text, beginsLetter) == 1)
    throw Unsupported(
        name.place,
        fmt::format(
            "`{}` is unknown; bind it, as auto-bound implicits are outside the claim language",
            name.text));
  std::vector<std::string> locals;
  for (; scope != nullptr; scope = scope->outer) locals.push_back(scope->name);
  throw Unsupported(name.place, names_.unknown(name.text, viewpoint_, std::move(locals)));
}

Elaborator::Draft* Elaborator::argument(const Argument& given, Scope scope, OpenType* expected) {
  return given.done != nullptr ? coerce(given.done, expected)
                               : elaborate(*given.syntax, scope, expected);
}

Elaborator::Draft* Elaborator::application(const Syntax& head, const Arguments& args, Scope scope,
                                           OpenType* expected) {
  if (head.form == Form::apply) {
    Arguments all;
    for (std::size_t i = 1; i < head.parts.size(); ++i) all.push_back({head.parts[i].get()});
    all.insert(all.end(), args.begin(), args.end());
    return application(*head.parts[0], all, scope, expected);
  }
  if (head.form == Form::constructor) {
    return whenReady(head.place, expected, [this, &head, args, scope](OpenType* type) {
      return mustWaitFor(type) ? nullptr
                               : call(*constructorNamed(head, type), args, head.place, scope, type);
    });
  }
  std::vector<std::string> fields;
  const Syntax* base = &head;
  for (; base->form == Form::field; base = base->parts[0].get())
    fields.insert(fields.begin(), base->text);
  if (base->form == Form::name) return named(*base, std::move(fields), args, scope, expected);
  return project([this, base, scope] { return elaborate(*base, scope, nullptr); }, fields, args,
                 head.place, scope, expected);
}

// The longest beginning of a dotted name that is known is the subject, and the rest are fields.
Elaborator::Draft* Elaborator::named(const Syntax& head, std::vector<std::string> fields,
                                     const Arguments& args, Scope scope, OpenType* expected) {
  const Place& place = head.place;
  const Binding* binding = findLocal(head.text, scope);
  for (std::string name = head.text; !name.empty(); name = parentName(name)) {
    if (binding != nullptr && name == binding->name) {
      Local* local = binding->local != nullptr ? binding->local : sectionVariable(*binding);
      return project([this, local, &place] { return use(local, place); }, fields, args, place,
                     scope, expected);
    }
    if (const Declaration* global = binding != nullptr ? nullptr : findGlobal(name, place)) {
      if (fields.empty()) return call(*global, args, place, scope, expected);
      if (global->isType()) break;
      return project(
          [this, global, &place, scope] { return call(*global, {}, place, scope, nullptr); },
          fields, args, place, scope, expected);
    }
    fields.insert(fields.begin(), lastName(name));
  }
  refuseUnknown(head, scope);
}

Elaborator::Draft* Elaborator::project(const std::function<Draft*()>& subject,
                                       const std::vector<std::string>& fields,
                                       const Arguments& args, const Place& place, Scope scope,
                                       OpenType* expected) {
  if (fields.empty() && args.empty()) return subject();
  return whenReady(place, expected, [this, subject, fields, args, scope](OpenType* wanted) {
    Draft* term = subject();
    for (std::size_t i = 0; i < std::max<std::size_t>(fields.size(), 1); ++i) {
      if (mustWaitFor(term->type)) return static_cast<Draft*>(nullptr);
      if (!types_.kindOf(term->type)) resumeWithDefaults();
      if (!types_.kindOf(term->type))
        throw Unsupported(term->place, "the type of this term is not determined; state it");
      if (fields.empty()) return applyValue(term, args, scope);
      const bool last = i + 1 == fields.size();
      term = field(term, fields[i], last ? args : Arguments{}, scope, last ? wanted : nullptr);
    }
    return term;
  });
}

Elaborator::Draft* Elaborator::field(Draft* subject, const std::string& name, Arguments args,
                                     Scope scope, OpenType* expected) {
  const OpenType& type = *types_.head(subject->type);
  const bool isState = types_.is(subject->type, wall::stateType());
  if ((name == "1" || name == "2") && (type.kind == Kind::pair || isState)) {
    args.insert(args.begin(), {nullptr, subject});
    return call(isState ? builtinFor(wall::named(name == "1" ? "State.visited" : "State.burned"))
                        : builtinFor(name == "1" ? Op::first : Op::second),
                args, subject->place, scope, expected);
  }
  const std::vector<std::string> spaces = namespacesOf(type.kind, type.names);
  for (const std::string& space : spaces) {
    const DeclarationPtr callee = names_.find(joinNames(space, name));
    if (!callee) {
      if (const auto opened =
              names_.resolve(joinNames(space, name), {"", viewpoint_.opens}, subject->place))
        throw Unsupported(
            subject->place,
            fmt::format("dot notation through an `open` is outside the claim language; write `{}`",
                        opened->name));
      continue;
    }
    const auto& parameters = callee->signature.parameters;
    const auto own = std::ranges::find_if(parameters, [&](const WrittenType& parameter) {
      const std::vector<std::string> its = namespacesOf(parameter.kind, parameter.names);
      return std::ranges::find(its, space) != its.end();
    });
    if (own == parameters.end() && callee->role == Declaration::Role::function) break;
    args.insert(args.begin() + std::min(own - parameters.begin(), std::ssize(args)),
                {nullptr, subject});
    noteUse(*callee, subject->place);
    return call(*callee, args, subject->place, scope, expected);
  }
  std::vector<std::string> known;
  for (const DeclarationPtr& builtin : builtins())
    if (std::ranges::count(spaces, parentName(builtin->name)) > 0)
      known.push_back(lastName(builtin->name));
  std::erase_if(known, [&](const std::string& field) { return !mayBeTypoOf(name, field); });
  const std::string closest = closestWord(name, known);
  throw Unsupported(
      subject->place,
      fmt::format("the claim language has no `.{}` on {}{}", name, types_.describe(subject->type),
                  closest.empty() ? "" : fmt::format("; did you mean `.{}`?", closest)));
}

Elaborator::Draft* Elaborator::call(const Declaration& callee, const Arguments& args,
                                    const Place& place, Scope scope, OpenType* expected) {
  using Role = Declaration::Role;
  if (callee.isType()) throw outsideLanguage(place, "a type as a term");
  if (callee.role != Role::function && callee.role != Role::property)
    throw UnreadableName(place, callee);
  const std::size_t arity = callee.role == Role::property ? 1 : callee.signature.parameters.size();
  if (args.size() < arity ||
      (args.size() > arity && callee.signature.result.opaque != wall::angelType().named))
    throw Unsupported(
        place, fmt::format("`{}` takes {} argument{}, and has {} here", lastName(callee.name),
                           arity, arity == 1 ? "" : "s", args.size()));
  if (callee.role == Role::property) {
    if (args[0].syntax == nullptr) throw Unsupported(place, "expected a function");
    return property(callee, *args[0].syntax, place, scope);
  }
  const std::vector<OpenType*> unknowns{types_.unknown(), types_.unknown()};
  Draft* term = draft(&callee == defining_ ? Op::recurse : callee.op,
                      types_.instantiate(callee.signature.result, unknowns), place);
  term->callee = &callee;
  term->builtin = callee.builtin;
  term->value = callee.value;
  const bool guided =
      expected != nullptr && types_.kindOf(expected).value_or(Kind::prop) != Kind::prop;
  for (std::size_t i = 0; i < arity; ++i) {
    if (guided && args[i].syntax != nullptr) types_.unify(term->type, expected);
    term->args.push_back(
        argument(args[i], scope, types_.instantiate(callee.signature.parameters[i], unknowns)));
  }
  if (callee.op == Op::add) {  // `Nat.succ`
    term->args.push_back(draft(Op::literal, term->type, place));
    std::swap(term->value, term->args.back()->value);
  }
  if (args.size() == arity) return term;
  return applyValue(term, {args.begin() + static_cast<std::ptrdiff_t>(arity), args.end()}, scope);
}

Elaborator::Draft* Elaborator::applyValue(Draft* function, const Arguments& args, Scope scope) {
  const std::optional<Kind> kind = types_.kindOf(function->type);
  const Place& place = function->place;
  if (types_.is(function->type, sigma::pathType()) && args.size() == 1) {
    Draft* column = draft(Op::builtin, types_.make(Kind::integer), place,
                          {function, argument(args[0], scope, types_.make(Kind::nat))});
    column->builtin = &sigma::builtins().front();
    return column;
  }
  if (function->builtin == &wall::named("wallAngel") && args.size() == 2) {
    argument(args[0], scope, types_.instantiate(writtenType(wall::named("State.visited").result)));
    Draft* wall = call(builtinFor(wall::named("wallHistory")), {args[1]}, place, scope, nullptr);
    return call(builtinFor(wall::named("wallOutside")), {{nullptr, wall}}, place, scope, nullptr);
  }
  if (kind == Kind::set)
    throw Unsupported(place, "a set as a function is outside the claim language; write `v ∈ B`");
  if (types_.is(function->type, wall::devilType()))
    throw Unsupported(
        place,
        "a Devil cannot be applied in the claim language; speak of `(play wallAngel D r).burned`");
  throw Unsupported(place, fmt::format("this is {}, and cannot take {} argument{}",
                                       types_.describe(function->type), args.size(),
                                       args.size() == 1 ? "" : "s"));
}

// `Monotone f` is `∀ i j, i ≤ j → f i ≤ f j`, and `Injective f` is `∀ i j, f i = f j → i = j`.
Elaborator::Draft* Elaborator::property(const Declaration& callee, const Syntax& function,
                                        const Place& place, Scope scope) {
  OpenType* domain =
      function.form == Form::function ? typeOf(*function.parts[0], scope) : types_.unknown();
  OpenType* range = types_.unknown();
  Draft* inputs = draft(callee.op, prop_, place);
  Draft* outputs = draft(callee.op, prop_, place);
  for (std::string name : {"i", "j"}) {
    while (findLocal(name, scope) != nullptr) name += '\'';
    Scope unseen = nullptr;
    Local* input = bind(name, domain, place, unseen);
    inputs->args.push_back(use(input, place));
    outputs->args.push_back(
        function.form == Form::function
            ? elaborate(*function.parts[1],
                        &bindings_.emplace_back(Binding{function.text, input, scope}), range)
            : coerce(application(function, {{nullptr, use(input, place)}}, scope, range), range));
  }
  Draft* body = callee.op == Op::equal ? draft(Op::implies, prop_, place, {outputs, inputs})
                                       : draft(Op::implies, prop_, place, {inputs, outputs});
  return closeBinder(Op::forall, {inputs->args[0]->local},
                     closeBinder(Op::forall, {inputs->args[1]->local}, body));
}

}  // namespace advocate::reader
