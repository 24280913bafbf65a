#include "checker/language/validate.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/print.hpp"

namespace advocate::language {
namespace {

using Types = std::vector<Type>;

void demandWellFormed(bool fits, const Term& term) {
  if (!fits) throw Unsupported(term.place, "this term is ill formed");
}

// Lean has these at more types than the language does.
void demand(bool fits, const Term& term, std::string_view what, const Type& type) {
  if (fits) return;
  throw Unsupported(term.place,
                    fmt::format("{} `{}` is outside the claim language", what, show(type)));
}

// Whether the node takes arguments of these types to its own type.
bool isTyped(const Term& term, const Types& args, Dialect dialect) {
  const Type prop{Kind::prop};
  const Type nat{Kind::nat};
  const Type integer{Kind::integer};
  const Type& own = term.type;
  const Type& first = args.empty() ? own : args.front();
  const Type& last = args.empty() ? own : args.back();
  const auto is = [&](const Types& from, const Type& to) { return args == from && own == to; };
  const auto require = [&](bool fits, std::string_view what, const Type& type) {
    demand(fits, term, what, type);
    return true;
  };
  const bool isGeneral = dialect == Dialect::general;
  const auto mayChoose = [&] { return require(!isPlayer(own), "a choice of a", own); };
  const bool listed = last.kind == Kind::list;
  switch (term.op) {
    case Op::literal:
      return require(isScalar(own), "a numeral as a", own) && args.empty() && term.value >= 0 &&
             (isNumber(own) || term.value <= 1);
    case Op::variable: return term.variable && is({}, term.variable->type);
    case Op::call:
    case Op::recurse: return true;  // `Validator` has the helper.
    case Op::builtin:
      return term.builtin != nullptr && term.builtin->isCovered() &&
             is(term.builtin->parameters, term.builtin->result);
    case Op::let: return term.variable && is({term.variable->type, own}, own);
    case Op::match: {
      Types expected(term.patterns.size() + 1, own);
      expected.front() = first;
      return require(isGeneral || isData(first), "a `match` on", first) && mayChoose() &&
             args == expected;
    }
    case Op::ifThenElse: return mayChoose() && is({prop, own, own}, own);
    case Op::forall:
    case Op::exists:
      return term.variable && is({prop}, prop) &&
             require(term.variable->type.kind != Kind::opaque || isPlayer(term.variable->type),
                     "a variable of type", term.variable->type);
    case Op::implies:
    case Op::iff: return is({prop, prop}, prop);
    case Op::conjunction:
    case Op::disjunction: return isTruth(own) && is({own, own}, own);
    case Op::negation: return isTruth(own) && is({own}, own);
    case Op::equal:
    case Op::notEqual:
      return require(isGeneral || isData(first) || (first.kind == Kind::set && own == prop),
                     "this equality on", first) &&
             isTruth(own) && is({first, first}, own);
    case Op::less:
    case Op::lessEqual:
    case Op::greater:
    case Op::greaterEqual:
      return require(isNumber(first), "this order on", first) && is({first, first}, prop);
    case Op::member:
    case Op::notMember:
      return (listed || last.kind == Kind::set || last.kind == Kind::finset) &&
             is({last.parts[0], last}, prop);
    case Op::subset:
      return require(first.kind == Kind::set, "`⊆` on", first) && is({first, first}, prop);
    case Op::isTrue: return is({{Kind::boolean}}, prop);
    case Op::decide: return is({prop}, {Kind::boolean});
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::divide:
    case Op::modulo:
    case Op::min:
    case Op::max: return require(isNumber(own), "arithmetic on", own) && is({own, own}, own);
    case Op::negate: return require(own == integer, "`-x` on", own) && is({own}, own);
    case Op::abs: return require(own == integer, "`|x|` on", own) && is({own}, own);
    case Op::natAbs:
    case Op::toNat: return is({integer}, nat);
    case Op::cast: return require(own == integer, "a cast to", own) && is({nat}, own);
    case Op::pair: return is({first, last}, {Kind::pair, args});
    case Op::first: return first.kind == Kind::pair && is({first}, first.parts[0]);
    case Op::second: return first.kind == Kind::pair && is({first}, first.parts[1]);
    case Op::some: return is({first}, {Kind::option, args});
    case Op::none: return own.kind == Kind::option && args.empty();
    case Op::list: return own.kind == Kind::list && args == Types(args.size(), own.parts[0]);
    case Op::cons: return is({first, own}, {Kind::list, {first}});
    case Op::append: return require(own.kind == Kind::list, "`++` on", own) && is({own, own}, own);
    case Op::length: return listed && is({last}, nat);
    case Op::dropLast: return listed && is({last}, last);
    case Op::take: return listed && is({nat, last}, last);
    case Op::general:
      if (!isGeneral)
        throw Unsupported(term.place,
                          fmt::format("`{}` is outside the claim language", show(term)));
      return typeOfGeneral(term) == own;
  }
  return false;
}

void checkNode(const Term& term, Dialect dialect) {
  const Type& type = term.type;
  const bool isPlain =
      type.parts.empty() ? type.kind != Kind::data : type.kind == Kind::set || isData(type);
  demand(isPlain || dialect == Dialect::general, term, "the type", type);
  Types args;
  for (const TermPtr& arg : term.args) args.push_back(arg->type);
  demandWellFormed(isTyped(term, args, dialect), term);
}

class Validator {
 public:
  explicit Validator(Dialect dialect) : dialect_(dialect) {}

  void check(const Term& term, std::vector<VariablePtr>& scope, const Helper* within) {
    checkNode(term, dialect_);
    if (dialect_ == Dialect::fragment && isQuantifier(term))
      checkNode(*mentionOf(term.variable, term.place), dialect_);
    if (term.op == Op::variable)
      demandWellFormed(std::ranges::count(scope, term.variable) > 0, term);
    if (term.op == Op::call || term.op == Op::recurse)
      checkCall(term, term.op == Op::call ? term.helper.get() : within);
    const std::size_t outer = scope.size();
    for (std::size_t i = 0; i < term.args.size(); ++i, scope.resize(outer)) {
      if (term.variable && i + 1 == term.args.size()) scope.push_back(term.variable);
      if (term.op == Op::match && i > 0) {
        demandWellFormed(isPatternOf(term.patterns[i - 1], term.args[0]->type), term);
        collectBinders(term.patterns[i - 1], scope);
      }
      check(*term.args[i], scope, within);
    }
    if (term.op == Op::match && dialect_ == Dialect::fragment)
      checkExhaustive(term, [](std::size_t /*steps*/) {});
  }

 private:
  void checkCall(const Term& term, const Helper* helper) {
    demandWellFormed(
        helper != nullptr && (term.op == Op::call || helper->recursive) &&
            term.type == helper->body->type &&
            std::ranges::equal(term.args, helper->parameters, {}, &Term::type, &Variable::type),
        term);
    if (!checked_.insert(helper).second) return;
    std::vector<VariablePtr> parameters = helper->parameters;
    check(*helper->body, parameters, helper);
    if (helper->recursive && dialect_ == Dialect::fragment) checkStructural(*helper, term.place);
  }

  [[nodiscard]] bool isPatternOf(const Pattern& pattern, const Type& type) const {
    const auto has = [&](Kind kind, const Types& fields) {
      return type.kind == kind && std::ranges::equal(pattern.parts, fields,
                                                     [this](const Pattern& part, const Type& its) {
                                                       return isPatternOf(part, its);
                                                     });
    };
    switch (pattern.shape) {
      case Pattern::Shape::any: return !pattern.variable || pattern.variable->type == type;
      case Pattern::Shape::literal: return isScalar(type);
      case Pattern::Shape::successor: return pattern.value > 0 && has(Kind::nat, {type});
      case Pattern::Shape::pair: return has(Kind::pair, type.parts);
      case Pattern::Shape::some: return has(Kind::option, type.parts);
      case Pattern::Shape::none: return has(Kind::option, {});
      case Pattern::Shape::nil: return has(Kind::list, {});
      case Pattern::Shape::constructor: {
        const std::span<const Constructor> all = constructorsOf(type);
        return dialect_ == Dialect::general && pattern.value >= 0 &&
               pattern.value < std::ssize(all) &&
               has(type.kind, all[static_cast<std::size_t>(pattern.value)].data);
      }
      case Pattern::Shape::cons: break;
    }
    return type.kind == Kind::list && has(Kind::list, {type.parts[0], type});
  }

  Dialect dialect_;
  std::set<const Helper*> checked_;
};

}  // namespace

bool isData(const Type& type) {
  if (type.parts.empty()) return isNumber(type) || type.kind == Kind::boolean;
  return !isFunction(type) && type.kind != Kind::finset && std::ranges::all_of(type.parts, isData);
}

void validateNode(const Term& term) { checkNode(term, Dialect::fragment); }

void validate(const Term& term, Dialect dialect) {
  std::vector<VariablePtr> scope;
  Validator(dialect).check(term, scope, nullptr);
}

}  // namespace advocate::language
