// `match` and its patterns.
#include <fmt/format.h>

#include <algorithm>

#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {
namespace {

bool spells(const Syntax& syntax, const std::string& name) {
  const auto inPart = [&](const SyntaxPtr& part) { return spells(*part, name); };
  const auto inBranch = [&](const Alternative& alternative) { return inPart(alternative.body); };
  return (syntax.form == Form::name && syntax.text.substr(0, syntax.text.find('.')) == name) ||
         std::ranges::any_of(syntax.parts, inPart) ||
         std::ranges::any_of(syntax.alternatives, inBranch);
}

}  // namespace

// Lean lets an unknown type depend on a variable that is matched, and infers it branch by branch.
void Elaborator::requireTypedBinders(const Syntax& match, const std::vector<Draft*>& subjects,
                                     Scope scope) {
  if (std::ranges::none_of(subjects,
                           [](const Draft* subject) { return subject->op == Op::variable; }))
    return;
  for (; scope != nullptr && scope->local != nullptr; scope = scope->outer) {
    const Local& local = *scope->local;
    const auto isSubject = [&](const Draft* subject) { return subject->local == &local; };
    if (local.type == nullptr || local.hasValue || types_.settled(local.type) ||
        std::ranges::any_of(subjects, isSubject))
      continue;
    if (spells(match, scope->name))
      throw Unsupported(
          local.place,
          fmt::format("`{}` is used in a `match` before its type is known; state it", local.name));
  }
}

Elaborator::Draft* Elaborator::match(const Syntax& syntax, const std::vector<Draft*>& subjects,
                                     Scope scope, OpenType* expected) {
  checkNesting(static_cast<int>(subjects.size()), syntax.place);
  for (const Alternative& alternative : syntax.alternatives) {
    if (alternative.patterns.size() != subjects.size())
      throw Unsupported(alternative.patterns[0]->place,
                        fmt::format("expected {} pattern{} here", subjects.size(),
                                    subjects.size() == 1 ? "" : "s"));
  }
  const Syntax& first = *syntax.alternatives[0].patterns[0];
  if (subjects.size() == 1 && syntax.alternatives.size() == 1 && first.form == Form::name &&
      constructorNamed(first, subjects[0]->type) == nullptr) {
    return let(first, subjects[0], *syntax.alternatives[0].body, scope, expected);
  }
  return whenReady(syntax.place, expected, [this, &syntax, subjects, scope](OpenType* type) {
    const auto waits = [this](const Draft* subject) { return mustWaitFor(subject->type); };
    if (mustWaitFor(type) || std::ranges::any_of(subjects, waits))
      return static_cast<Draft*>(nullptr);
    return branches(syntax, subjects, scope, type != nullptr ? type : types_.unknown());
  });
}

Elaborator::Draft* Elaborator::branches(const Syntax& syntax, const std::vector<Draft*>& subjects,
                                        Scope scope, OpenType* expected) {
  requireTypedBinders(syntax, subjects, scope);
  Draft* tuple = subjects.back();
  for (auto subject = subjects.rbegin() + 1; subject != subjects.rend(); ++subject)
    tuple = draft(Op::pair, types_.make(Kind::pair, {(*subject)->type, tuple->type}),
                  (*subject)->place, {*subject, tuple});
  Draft* term = draft(Op::match, expected, syntax.place, {tuple});
  for (const Alternative& alternative : syntax.alternatives) {
    Scope inner = scope;
    std::vector<DraftPattern> row;
    for (std::size_t i = 0; i < subjects.size(); ++i)
      row.push_back(pattern(*alternative.patterns[i], subjects[i]->type, inner));
    for (; row.size() > 1; row.pop_back())
      row.end()[-2] = {Pattern::Shape::pair, 0, nullptr, {row.end()[-2], row.back()}};
    term->patterns.push_back(std::move(row.front()));
    term->args.push_back(elaborate(*alternative.body, inner, expected));
  }
  resumeWithDefaults();
  if (types_.settled(tuple->type)) return term;
  if (mayWait_) return nullptr;
  throw Unsupported(syntax.place, "the types in this `match` are not determined; state them");
}

// Nothing, for a name that a pattern would bind.
const Declaration* Elaborator::constructorNamed(const Syntax& head, OpenType* type) {
  const Declaration* found = nullptr;
  if (head.form == Form::name) found = names_.resolve(head.text, viewpoint_, head.place).get();
  if (head.form == Form::constructor && type != nullptr) {
    const OpenType& known = *types_.head(type);
    for (const std::string& space : namespacesOf(known.kind, known.names))
      if (found == nullptr) found = names_.find(joinNames(space, head.text)).get();
  }
  const bool constructs = found != nullptr && found->inPatterns;
  if (constructs && found->module == leanModule)
    return head.form == Form::name ? findGlobal(head.text, head.place) : found;
  if (!constructs && head.form == Form::name && head.text.find('.') == std::string::npos)
    return nullptr;
  throw outsideLanguage(head.place, "this pattern");
}

Elaborator::DraftPattern Elaborator::pattern(const Syntax& syntax, OpenType* type, Scope& scope) {
  types_.spend();
  const std::vector<SyntaxPtr>& parts = syntax.parts;
  if (syntax.form == Form::hole) return {};
  if (syntax.form == Form::number || syntax.is(Op::negate) || syntax.is(Op::add))
    return numberPattern(syntax, type, scope);
  if (syntax.form == Form::ascription) {
    OpenType* stated = typeOf(*parts[1], scope);
    require(stated, type, syntax.place);
    return pattern(*parts[0], stated, scope);
  }
  if (syntax.is(Op::pair) || syntax.is(Op::cons))
    return constructed(builtinFor(syntax.op), parts, syntax.place, type, scope);
  if (syntax.is(Op::list) || (syntax.form == Form::anonymous && parts.size() > 1)) {
    const bool list = syntax.is(Op::list);
    SyntaxPtr nested =
        list ? makeSyntax({Form::name, syntax.place, {}, "_root_.List.nil"}) : parts.back();
    for (auto part = parts.rbegin() + (list ? 0 : 1); part != parts.rend(); ++part)
      nested = makeSyntax(
          {Form::operation, (*part)->place, {*part, nested}, "", list ? Op::cons : Op::pair});
    return pattern(*nested, type, scope);
  }
  const bool applied = syntax.form == Form::apply;
  const Declaration* constructor = constructorNamed(applied ? *parts[0] : syntax, type);
  if (constructor != nullptr)
    return constructed(*constructor, {parts.begin() + (applied ? 1 : 0), parts.end()}, syntax.place,
                       type, scope);
  if (applied) throw outsideLanguage(syntax.place, "this pattern");
  return {Pattern::Shape::any, 0, bind(syntax.text, type, syntax.place, scope)};
}

Elaborator::DraftPattern Elaborator::numberPattern(const Syntax& syntax, OpenType* type,
                                                   Scope& scope) {
  constexpr Int greatest = 1'000'000'000'000;  // So that sums of offsets cannot overflow.
  const Syntax& number = syntax.parts.empty() ? syntax : *syntax.parts.back();
  if (number.form != Form::number || number.value > greatest)
    throw Unsupported(number.place, "expected a numeral of at most 10^12 in this pattern");
  const bool integer = syntax.is(Op::negate) ||
                       (syntax.form == Form::number && types_.kindOf(type) == Kind::integer);
  require(types_.make(integer ? Kind::integer : Kind::nat), type, syntax.place);
  if (!syntax.is(Op::add))
    return {Pattern::Shape::literal, syntax.is(Op::negate) ? -number.value : number.value};
  DraftPattern inner = pattern(*syntax.parts[0], type, scope);
  if (number.value == 0) return inner;
  if (inner.shape == Pattern::Shape::any)
    return {Pattern::Shape::successor, number.value, nullptr, {inner}};
  inner.value += number.value;
  return inner;
}

Elaborator::DraftPattern Elaborator::constructed(const Declaration& constructor,
                                                 const std::vector<SyntaxPtr>& parts,
                                                 const Place& place, OpenType* type, Scope& scope) {
  using Shape = Pattern::Shape;
  const Signature& signature = constructor.signature;
  if (parts.size() != signature.parameters.size())
    throw Unsupported(place, fmt::format("`{}` takes {} patterns, not {}", constructor.name,
                                         signature.parameters.size(), parts.size()));
  if (constructor.op == Op::add) {
    const SyntaxPtr one = makeSyntax({.form = Form::number, .place = place, .value = 1});
    return numberPattern({Form::operation, place, {parts[0], one}, "", Op::add}, type, scope);
  }
  const std::vector<OpenType*> unknowns{types_.unknown(), types_.unknown()};
  require(types_.instantiate(signature.result, unknowns), type, place);
  DraftPattern made{Shape::literal, constructor.value};
  for (const auto& [op, shape] : {std::pair(Op::pair, Shape::pair),
                                  {Op::some, Shape::some},
                                  {Op::none, Shape::none},
                                  {Op::list, Shape::nil},
                                  {Op::cons, Shape::cons}}) {
    if (op == constructor.op) made.shape = shape;
  }
  checkNesting(++depth_, place);
  for (std::size_t i = 0; i < parts.size(); ++i)
    made.parts.push_back(
        pattern(*parts[i], types_.instantiate(signature.parameters[i], unknowns), scope));
  --depth_;
  return made;
}

}  // namespace advocate::reader
