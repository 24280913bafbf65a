// Whole statements and definitions, with the section variables that enter them.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "checker/language/validate.hpp"
#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {

Elaborator::Elaborator(const Names& names, const Viewpoint& viewpoint,
                       const std::vector<SectionVariable>& variables, const Place& place,
                       const Stop& stop)
    : names_(names),
      viewpoint_(viewpoint),
      variables_(variables),
      types_(place, stop),
      prop_(types_.make(Kind::prop)),
      sectionBounds_(variables.size()) {
  for (std::size_t i = 0; i < variables.size(); ++i)
    sectionScope_ =
        &bindings_.emplace_back(Binding{variables[i].binder.name, nullptr, sectionScope_, i});
}

// Lean is done with a section variable before it starts on the statement, so nothing is shared.
Elaborator::Local* Elaborator::sectionVariable(const Binding& binding) {
  const SectionVariable& variable = variables_[binding.index];
  if (variable.error) throw Unsupported(*variable.error);
  if (sectionBounds_[binding.index].local != nullptr) return sectionBounds_[binding.index].local;
  const auto outerPending = std::exchange(pending_, {});
  const bool outerMayWait = std::exchange(mayWait_, true);
  const std::size_t mark = types_.mark();
  Scope scope = binding.outer;
  const Bound bound = openBinder(binding.name, *variable.binder.type, variable.binder.place, scope);
  settle();
  if (bound.hypothesis == nullptr) finish(*bound.local);
  types_.commit(mark);
  pending_ = outerPending;
  mayWait_ = outerMayWait;
  sectionBounds_[binding.index] = bound;
  return bound.local;
}

// A helper takes only the instances that its body uses, and a theorem all that fit its variables.
bool Elaborator::isHarmless(const InstanceVariable& instance, const Place& place) {
  const std::string& name = instance.className;
  return (defining_ != nullptr ? definesNoOperation(name) : assumesNothing(name)) &&
         !names_.resolve(name, viewpoint_, place);
}

// The binder assumes nothing, but what it mentions enters the statement, and may get its type
// there.
void Elaborator::passDecidable(const Syntax& binder, Scope scope) {
  if (findLocal(binder.text, scope) != nullptr || !isHarmless({binder.text}, binder.place))
    throw Unsupported(binder.place, fmt::format("this `{}` is not Lean's own", binder.text));
  for (const SyntaxPtr& name : binder.parts) {
    const Binding* binding = findLocal(name->text, scope);
    const bool mayBeKnown = binder.boolean || name->text == binder.text ||
                            names_.resolve(name->text, viewpoint_, binder.place);
    if (binding == nullptr && !mayBeKnown) refuseUnknown(*name, scope);
    if (binding == nullptr) continue;
    Local* local = binding->local != nullptr ? binding->local : sectionVariable(*binding);
    if (!types_.settled(use(local, binder.place)->type))
      throw Unsupported(local->place,
                        fmt::format("`{}` is used in an instance binder before its type is known; "
                                    "state it",
                                    local->name));
  }
}

void Elaborator::ruleOutOtherVariables(const std::string& why) {
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const SectionVariable& variable = variables_[i];
    const Binder& binder = variable.binder;
    // An `include` binds only theorems, so an included hypothesis is as doubtful as any.
    if (variable.instance ? isHarmless(*variable.instance, binder.place)
                          : variable.isUniverse ||
                                (binder.type && alwaysHasValue(*binder.type, bindings_[i].outer)))
      continue;
    throw Unsupported(binder.place,
                      fmt::format("{}, so `{}` may or may not be an assumption of it", why,
                                  variable.instance ? "[" + variable.typeText + "]" : binder.name));
  }
}

std::vector<Elaborator::Bound> Elaborator::usedVariables() {
  std::vector<Bound> used;
  std::set<std::string> unused;
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const SectionVariable& variable = variables_[i];
    const Binder& binder = variable.binder;
    const auto isUnused = [&](const std::string& name) { return unused.contains(name); };
    if (const auto& instance = variable.instance; instance &&
                                                  !isHarmless(*instance, binder.place) &&
                                                  (defining_ != nullptr || !instance->omitted) &&
                                                  std::ranges::none_of(instance->over, isUnused))
      throw Unsupported(*variable.error);
    if (sectionBounds_[i].local == nullptr) {
      unused.insert(binder.name);
      continue;
    }
    unused.erase(binder.name);
    if (defining_ != nullptr && (binder.implicit || sectionBounds_[i].hypothesis != nullptr))
      throw Unsupported(binder.place, "a helper's parameters must be explicit, and not proofs");
    used.push_back(sectionBounds_[i]);
    source.variables.push_back(fmt::format("{}{} : {}{}", binder.implicit ? '{' : '(', binder.name,
                                           variable.typeText, binder.implicit ? '}' : ')'));
  }
  return used;
}

TermPtr Elaborator::closedTerm(const Syntax& syntax) {
  const Draft* term = elaborate(syntax, nullptr, nullptr);
  settle();
  return finish(*term, 1);
}

TermPtr Elaborator::statement(const Syntax& syntax) {
  mayAutoBind_ = true;
  for (std::size_t i = 0; i < variables_.size(); ++i)
    if (variables_[i].included) sectionVariable(bindings_[i]);
  Draft* term = elaborate(syntax, sectionScope_, types_.sort());
  settle();
  for (std::vector<Bound> used = usedVariables(); !used.empty(); used.pop_back())
    term = closeBinder(Op::forall, used.back(), term);
  return finish(*term, 1);
}

// The arrows of the type and the `fun`s of the body give parameters, as binders do.
Elaborator::Draft* Elaborator::functionBody(const Definition& definition, Declaration& declaration,
                                            std::vector<Local*>& parameters) {
  Scope scope = sectionScope_;
  for (const Binder& binder : definition.binders) {
    if (binder.type->form == Form::decidable) {
      passDecidable(*binder.type, scope);
      continue;
    }
    parameters.push_back(openBinder(binder.name, *binder.type, binder.place, scope).local);
    if (binder.implicit || parameters.back()->type == nullptr)
      throw Unsupported(binder.place, "a helper's parameters must be explicit, and not proofs");
  }
  const Syntax* type = definition.type.get();
  const Syntax* body = definition.body.get();
  std::vector<Draft*> unnamed;
  while (type->is(Op::implies) || (type->form == Form::hole && body->form == Form::function)) {
    const bool arrow = type->is(Op::implies);
    OpenType* domain = arrow ? typeOf(*type->parts[0], scope) : types_.unknown();
    if (arrow) type = type->parts[1].get();
    if (body->form == Form::function) {
      require(typeOf(*body->parts[0], scope), domain, body->place);
      parameters.push_back(bind(body->text, domain, body->place, scope));
      body = body->parts[1].get();
    } else {
      Scope unseen = nullptr;
      parameters.push_back(bind("x", domain, body->place, unseen));
      unnamed.push_back(use(parameters.back(), body->place));
    }
  }
  OpenType* result = typeOf(*type, scope);
  if (type->form != Form::hole) {
    for (const Local* parameter : parameters)
      declaration.signature.parameters.push_back(
          settledType(parameter->type, parameter->place, parameter->name));
    declaration.signature.result = settledType(result, type->place, "");
    declaration.role = Declaration::Role::function;
  }
  if (unnamed.empty()) return elaborate(*body, scope, result);
  if (body->form == Form::match && body->parts.empty())
    return coerce(match(*body, unnamed, scope, result), result);
  Arguments args;
  for (Draft* parameter : unnamed) args.push_back({nullptr, parameter});
  return coerce(application(*body, args, scope, result), result);
}

void Elaborator::define(Declaration& declaration, const Definition& definition) {
  const Place& place = definition.body->place;
  if (isType(*definition.body, sectionScope_)) {
    if (!definition.abbreviation || !definition.binders.empty())
      throw Unsupported(place, "a type must be named by an `abbrev` without parameters");
    WrittenType type = settledType(typeOf(*definition.body, sectionScope_), place, "");
    declaration.extent = extent_;
    type.names.insert(type.names.begin(), declaration.name);
    declaration.signature.result = std::move(type);
    declaration.role = Declaration::Role::type;
    return;
  }
  defining_ = &declaration;
  declaration.cause = "a recursive helper must state its type";
  std::vector<Local*> parameters;
  const Draft* body = functionBody(definition, declaration, parameters);
  settle();
  for (const Bound& bound : usedVariables()) carried_.push_back(bound.local);
  parameters.insert(parameters.begin(), carried_.begin(), carried_.end());
  Helper helper{declaration.name, declaration.name};
  for (const language::Module& module : games::modules) {
    if (helper.name.starts_with(std::string(module.space) + "."))
      helper.shortName = helper.name.substr(module.space.size() + 1);
  }
  Signature signature{{}, declaration.signature.result};
  for (Local* parameter : parameters) {
    helper.parameters.push_back(finish(*parameter));
    signature.parameters.push_back(*types_.settled(parameter->type));
  }
  helper.body = finish(*body, 1);
  helper.recursive = recursive_;
  if (recursive_) checkStructural(helper, place);
  if (!signature.result.kind) signature.result = *types_.settled(body->type);
  declaration.signature = std::move(signature);
  declaration.helper = std::make_shared<const Helper>(std::move(helper));
  declaration.extent = extent_;
  declaration.role = Declaration::Role::function;
}

}  // namespace advocate::reader
