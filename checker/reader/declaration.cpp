#include "checker/reader/declaration.hpp"

#include <fmt/format.h>

namespace advocate::reader {
namespace {

using Role = Declaration::Role;

WrittenType listOf(const WrittenType& element) { return {Kind::list, {element}}; }
WrittenType optionOf(const WrittenType& element) { return {Kind::option, {element}}; }

struct Vocabulary {
  WrittenType prop{Kind::prop}, boolean{Kind::boolean}, nat{Kind::nat}, integer{Kind::integer};
  WrittenType alpha{}, beta{.parameter = 1};

  std::vector<DeclarationPtr> all;

  Declaration& add(const std::string& name, Role role, Op op = Op::call, Signature signature = {}) {
    const auto made =
        std::make_shared<Declaration>(Declaration{name, role, op, std::move(signature)});
    all.push_back(made);
    return *made;
  }
  Declaration& function(const std::string& name, Op op, std::vector<WrittenType> parameters,
                        const WrittenType& result) {
    return add(name, Role::function, op, {std::move(parameters), result});
  }
  Declaration& type(const std::string& name, const WrittenType& meaning) {
    return add(name, Role::type, Op::call, {{}, meaning});
  }
  void uncovered(std::initializer_list<const char*> names) {
    for (const char* name : names) add(name, Role::unreadable);
  }
  /// Lean makes these available without their namespace.
  void exported(const std::string& shortName) {
    auto alias = std::make_shared<Declaration>(*all.back());
    alias->name = shortName;
    all.insert(all.end() - 1, std::move(alias));
  }
  void constructor(const std::string& name, Op op, std::vector<WrittenType> parameters,
                   const WrittenType& result, Int value = 0) {
    Declaration& made = function(name, op, std::move(parameters), result);
    made.value = value;
    made.inPatterns = true;
  }

  void addTypes() {
    type("Prop", prop);
    type("Bool", boolean);
    type("Nat", nat);
    type("ℕ", nat).needsMathlib = true;
    type("Int", integer);
    type("ℤ", integer).needsMathlib = true;
    add("List", Role::typeFormer, Op::call, {{alpha}, {Kind::list}});
    add("Option", Role::typeFormer, Op::call, {{alpha}, {Kind::option}});
    add("Prod", Role::typeFormer, Op::call, {{alpha, beta}, {Kind::pair}});
    add("Set", Role::typeFormer, Op::call, {{alpha}, writtenType(wall::setType())}).needsMathlib =
        true;
    uncovered({"Finset", "Fin", "Fintype", "Multiset", "Array", "String", "Unit", "Rat", "ℚ",
               "Real", "ℝ", "Even", "Odd", "StrictMono", "Antitone", "Relation.ReflTransGen"});
  }

  void addLogic() {
    function("True", Op::literal, {}, prop).value = 1;
    function("False", Op::literal, {}, prop);
    function("Not", Op::negation, {prop}, prop);
    function("And", Op::conjunction, {prop, prop}, prop);
    function("Or", Op::disjunction, {prop, prop}, prop);
    function("Iff", Op::iff, {prop, prop}, prop);
    constructor("Bool.true", Op::literal, {}, boolean, 1);
    exported("true");
    constructor("Bool.false", Op::literal, {}, boolean);
    exported("false");
    function("Bool.not", Op::negation, {boolean}, boolean);
    exported("not");
    function("Bool.and", Op::conjunction, {boolean, boolean}, boolean);
    exported("and");
    function("Bool.or", Op::disjunction, {boolean, boolean}, boolean);
    exported("or");
    function("Decidable.decide", Op::decide, {prop}, boolean);
    exported("decide");
    add("Monotone", Role::property, Op::lessEqual).needsMathlib = true;
    add("Function.Injective", Role::property, Op::equal);
  }

  void addData() {
    function("min", Op::min, {alpha, alpha}, alpha);
    function("max", Op::max, {alpha, alpha}, alpha);
    function("Nat.min", Op::min, {nat, nat}, nat).isProtected = true;
    function("Nat.max", Op::max, {nat, nat}, nat).isProtected = true;
    function("abs", Op::abs, {alpha}, alpha).needsMathlib = true;
    function("Int.natAbs", Op::natAbs, {integer}, nat);
    function("Int.toNat", Op::toNat, {integer}, nat);
    function("Int.ofNat", Op::cast, {nat}, integer);
    function("Nat.cast", Op::cast, {nat}, alpha).isProtected = true;
    constructor("Nat.zero", Op::literal, {}, nat);
    constructor("Nat.succ", Op::add, {nat}, nat, 1);
    const WrittenType pair{Kind::pair, {alpha, beta}};
    constructor("Prod.mk", Op::pair, {alpha, beta}, pair);
    function("Prod.fst", Op::first, {pair}, alpha);
    function("Prod.snd", Op::second, {pair}, beta);
    constructor("Option.some", Op::some, {alpha}, optionOf(alpha));
    exported("some");
    constructor("Option.none", Op::none, {}, optionOf(alpha));
    exported("none");
    const WrittenType list = listOf(alpha);
    constructor("List.nil", Op::list, {}, list);
    constructor("List.cons", Op::cons, {alpha, list}, list);
    function("List.length", Op::length, {list}, nat);
    function("List.dropLast", Op::dropLast, {list}, list);
    function("List.take", Op::take, {nat, list}, list);
  }

  void addGames() {
    for (const Type& own : games::types()) {
      const WrittenType written = writtenType(own);
      if (!written.names.empty())
        type(written.names.front(), written).module = numberOf(own.named->module);
    }
    for (const Builtin* record : games::builtins()) {
      if (record->name.empty()) continue;
      Declaration& made =
          function(fullNameOf(*record), Op::builtin, {}, writtenType(record->result));
      for (const Type& parameter : record->parameters)
        made.signature.parameters.push_back(writtenType(parameter));
      made.module = numberOf(record->module);
      made.builtin = record;
      if (!record->isCovered()) made.role = Role::unreadable;
    }
  }
};

std::string whyUnreadable(const Declaration& declaration) {
  if (declaration.module < builtinModules)
    return fmt::format("`{}` is not covered by the claim language", declaration.name);
  if (declaration.role == Role::proof)
    return fmt::format("`{}` is a proof, and the claim language has none", declaration.name);
  return fmt::format("`{}` cannot be read ({})", declaration.name, declaration.cause);
}

}  // namespace

UnreadableName::UnreadableName(const Place& where, const Declaration& declaration)
    : Unsupported(where, whyUnreadable(declaration)), cause(declaration.cause) {}

Warning withoutMathlib(const std::string& written, const Place& place) {
  // With `autoImplicit`, Lean does not even complain of these two.
  const std::string plain = written == "ℕ" ? "Nat" : written == "ℤ" ? "Int" : "";
  return {place, fmt::format(
                     "`{}` is Mathlib's, and no import here provides it, so Lean will {}", written,
                     plain.empty() ? "reject it"
                                   : "reject it or take it for a variable; write `" + plain + "`")};
}

const std::vector<DeclarationPtr>& builtins() {
  static const std::vector<DeclarationPtr> all = [] {
    Vocabulary vocabulary;
    vocabulary.addTypes();
    vocabulary.addLogic();
    vocabulary.addData();
    vocabulary.addGames();
    return vocabulary.all;
  }();
  return all;
}

const Declaration& builtinFor(Op op, bool boolean) {
  for (const DeclarationPtr& builtin : builtins()) {
    if (builtin->role == Role::function && builtin->op == op &&
        (builtin->signature.result.kind == Kind::boolean) == boolean) {
      return *builtin;
    }
  }
  throw std::logic_error("an operation has no name in Lean");
}

const Declaration& builtinFor(const Builtin& record) {
  return **std::ranges::find(builtins(), &record, &Declaration::builtin);
}

}  // namespace advocate::reader
