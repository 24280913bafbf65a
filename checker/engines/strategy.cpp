#include "checker/engines/strategy.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/judge.hpp"
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/print.hpp"

namespace advocate::engines {
namespace {

const Type natType{Kind::nat};
const Type integerType{Kind::integer};
const Type squareType{Kind::pair, {integerType, integerType}};

TermPtr applied(const TermPtr& function, const TermPtr& argument) {
  return generalOf(General::apply, {function, argument});
}

VariablePtr variableOf(const Type& type) {
  return std::make_shared<const Variable>(Variable{"x", type, {}});
}

bool takes(const Type& type, const Type& argument) {
  return type.kind == Kind::function && type.parts[0] == argument;
}

[[noreturn]] void refuseType(const Term& term, std::string_view wanted) {
  throw Unsupported(term.place,
                    fmt::format("its type is `{}`, and not {}", show(term.type), wanted));
}

// A term with variables, compiled once.
class Formula {
 public:
  Formula(std::vector<VariablePtr> variables, const TermPtr& body, Stop stop)
      : claim_{.variables = std::move(variables), .conclusion = body}, stop_(std::move(stop)) {}

  /// Nothing, if it rests on what is not known.
  std::optional<Value> operator()(const Assignment& values) {
    running_.begin(claim_.variables, values);
    std::optional<Value> value = running_.valueOf(*compiled_.conclusion, claim_.conclusion->type);
    const Doubt& doubt = running_.doubt();
    if (value || (doubt.cause == Doubt::Cause::quantifier && doubt.at == nullptr)) return value;
    throw std::invalid_argument(
        "has no move: " +
        (doubt.detail.empty() ? "a quantifier in it has too many values to try" : doubt.detail));
  }

  Value known(const Assignment& values) {
    if (std::optional<Value> value = (*this)(values)) return *value;
    throw std::invalid_argument("has no move: it compares functions");
  }

 private:
  Claim claim_;
  Stop stop_;
  CompiledClaim compiled_{claim_, {}};
  ClaimHost host_{claim_, compiled_.rules, stop_};
  interpreter::Interpreter running_{compiled_.program, host_};
};

Burn burnOf(const Value& value, const Type& type, Int row) {
  if (type.kind == Kind::option)
    return value.parts.empty() ? Burn() : burnOf(value.parts[0], type.parts[0], row);
  return type == squareType ? pointOf(value) : Point{value.number, row};
}

}  // namespace

std::optional<Value> valueOn(const Claim& claim, const Assignment& values, const TermPtr& term,
                             const Stop& stop) try {
  return Formula(claim.variables, term, stop)(values);
} catch (const std::invalid_argument&) {
  return std::nullopt;
}

Devil historyDevil(const TermPtr& term, const Stop& stop) {
  const Type history{Kind::list, {squareType}};
  const Type burn{Kind::option, {squareType}};
  if (term->type != functionType(history, burn)) refuseType(*term, "`DevilStrategy`");
  const VariablePtr seen = variableOf(history);
  const auto formula =
      std::make_shared<Formula>(std::vector{seen}, applied(term, mentionOf(seen, {})), stop);
  return [=](std::span<const Point> squares) {
    return burnOf(formula->known({valueOf(squares)}), burn, 0);
  };
}

Devil turnDevil(const TermPtr& term, const Rules& rules, const Stop& stop) {
  TermPtr rest = term;
  for (const Int parameter : {rules.n, rules.m})
    if (takes(rest->type, natType) && parameter > 0)
      rest = applied(rest, literalOf(Kind::nat, parameter, {}));
  const bool seesColumns = takes(rest->type, functionType(natType, integerType));
  const Type path = functionType(natType, seesColumns ? integerType : squareType);
  const bool fits = takes(rest->type, path) && takes(rest->type.parts[1], natType);
  const Type result = fits ? rest->type.parts[1].parts[1] : natType;
  const Type& target = result.kind == Kind::option ? result.parts[0] : result;
  if (target != integerType && target != squareType)
    refuseType(*term, "one like that of `sigma`, `Nat → (Nat → Int) → Nat → Int`");

  // Past the turn, her path is unknown, so that no move can depend on it.
  const VariablePtr table = variableOf(path);
  const VariablePtr turn = variableOf(natType);
  const VariablePtr index = variableOf(natType);
  const TermPtr isSeen = propositionOf(Op::lessEqual, {mentionOf(index, {}), mentionOf(turn, {})});
  const TermPtr entry = termOf(Op::ifThenElse, path.parts[1],
                               {isSeen, applied(mentionOf(table, {}), mentionOf(index, {})),
                                termOf(Op::general, path.parts[1], {}, {})},
                               {});
  const TermPtr move =
      applied(applied(rest, generalOf(General::lambda, {entry}, index)), mentionOf(turn, {}));
  const auto formula = std::make_shared<Formula>(std::vector{table, turn}, move, stop);
  return [=, row = rules.n](std::span<const Point> seen) {
    const auto shown = [&](Point v) { return seesColumns ? numberValue(v.x) : valueOf(v); };
    Value squares{0, {shown(origin)}};
    for (const Point v : seen)
      squares.parts.push_back(pairValue(numberValue(std::ssize(squares.parts) - 1), shown(v)));
    const std::optional<Value> value = (*formula)({squares, numberValue(std::ssize(seen) - 1)});
    if (value) return burnOf(*value, result, row);
    throw std::invalid_argument(fmt::format(
        "looks past move {} of her path, which is the last that he has seen", seen.size() - 1));
  };
}

std::function<Point(Int moves)> pathAngel(const TermPtr& term, const Stop& stop) {
  const bool rises = term->type == functionType(natType, integerType);
  if (!rises && term->type != functionType(natType, squareType))
    refuseType(*term, "`Nat → Int` or `Nat → Int × Int`");
  const VariablePtr index = variableOf(natType);
  const auto formula =
      std::make_shared<Formula>(std::vector{index}, applied(term, mentionOf(index, {})), stop);
  return [=](Int moves) {
    const Value value = formula->known({numberValue(moves)});
    return rises ? Point{value.number, moves} : pointOf(value);
  };
}

}  // namespace advocate::engines
