// The terms that are types.
#include <fmt/format.h>

#include "checker/reader/elaborate/elaborator.hpp"
#include "checker/reader/keywords.hpp"

namespace advocate::reader {

// The global name that the term is or applies, if any.
DeclarationPtr Elaborator::headOf(const Syntax& syntax, Scope scope) {
  const Syntax& head = syntax.form == Form::apply ? *syntax.parts[0] : syntax;
  if (head.form != Form::name || findLocal(head.text, scope) != nullptr) return nullptr;
  return names_.resolve(head.text, viewpoint_, head.place);
}

bool Elaborator::isType(const Syntax& syntax, Scope scope) {
  if (syntax.form == Form::hole || syntax.form == Form::product) return true;
  if (syntax.is(Op::implies)) return isType(*syntax.parts[1], scope);
  const DeclarationPtr found = headOf(syntax, scope);
  return found && found->isType();
}

// Then a variable of this type assumes nothing. That holds of every type in the language.
bool Elaborator::alwaysHasValue(const Syntax& type, Scope scope) {
  if (type.form == Form::product)
    return alwaysHasValue(*type.parts[0], scope) && alwaysHasValue(*type.parts[1], scope);
  if (type.is(Op::implies)) return alwaysHasValue(*type.parts[1], scope);
  const DeclarationPtr found = headOf(type, scope);
  return found && (found->role == Declaration::Role::type ||
                   (found->module == leanModule &&
                    listed(" List Option Set Finset Multiset Array String Unit Rat ℚ Real ℝ ",
                           found->name)));
}

OpenType* Elaborator::typeOf(const Syntax& syntax, Scope scope) {
  if (syntax.form == Form::hole) return types_.unknown();
  if (syntax.is(Op::implies)) return functionType(syntax, scope);
  if (syntax.form != Form::product) return formedType(syntax, scope);
  return types_.make(Kind::pair,
                     {typeOf(*syntax.parts[0], scope), typeOf(*syntax.parts[1], scope)});
}

OpenType* Elaborator::functionType(const Syntax& syntax, Scope scope) {
  const auto from = types_.settled(typeOf(*syntax.parts[0], scope));
  const auto to = syntax.parts[1]->is(Op::implies)
                      ? std::nullopt
                      : types_.settled(typeOf(*syntax.parts[1], scope));
  for (const Type& type : games::types()) {
    if (from && to && type.named->function == std::vector{plainType(*from), plainType(*to)})
      return types_.instantiate({.kind = Kind::opaque, .opaque = type.named});
  }
  throw Unsupported(
      syntax.place,
      "the only function types in the claim language are `Nat → Int` and `DevilStrategy`");
}

OpenType* Elaborator::formedType(const Syntax& syntax, Scope scope) {
  using Role = Declaration::Role;
  const Syntax& head = syntax.form == Form::apply ? *syntax.parts[0] : syntax;
  if (syntax.form == Form::quantifier)
    throw outsideLanguage(syntax.place, "a dependent function type");
  if (head.form != Form::name) throw Unsupported(syntax.place, "expected a type");
  if (const Binding* local = findLocal(head.text, scope)) {
    if (local->local == nullptr) sectionVariable(*local);
    throw outsideLanguage(syntax.place, "a variable as a type");
  }
  const Declaration* former = findGlobal(head.text, head.place);
  if (former == nullptr) refuseUnknown(head, scope);
  if (former->role == Role::function || former->role == Role::property)
    throw Unsupported(syntax.place, "expected a type");
  if (!former->isType()) throw UnreadableName(head.place, *former);
  std::vector<OpenType*> parts;
  for (std::size_t i = 1; i < syntax.parts.size(); ++i)
    parts.push_back(typeOf(*syntax.parts[i], scope));
  if (parts.size() != former->signature.parameters.size())
    throw Unsupported(syntax.place, fmt::format("`{}` takes {} types, not {}", head.text,
                                                former->signature.parameters.size(), parts.size()));
  OpenType* type = types_.instantiate(former->signature.result);
  if (former->role == Role::type) return type;
  if (type->kind != Kind::set) {
    type->parts = std::move(parts);
  } else if (!types_.unify(parts[0], types_.instantiate(writtenType(wall::pointType())))) {
    throw Unsupported(syntax.place, "the only sets in the claim language are of `Point`");
  } else {
    type->elementNames = types_.head(parts[0])->names;
  }
  return type;
}

}  // namespace advocate::reader
