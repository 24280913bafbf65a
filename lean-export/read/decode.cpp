#include "lean-export/read/decode.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checker/games/games.hpp"
#include "checker/language/build.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/general.hpp"
#include "checker/language/text.hpp"
#include "checker/language/validate.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/run/numerals.hpp"

namespace advocate::lean {
namespace {

using namespace language;
using Json = nlohmann::json;

template <class Thing>
using ByName = std::map<std::string, Thing, std::less<>>;

const ByName<Kind> kinds{{"prop", Kind::prop}, {"boolean", Kind::boolean},
                         {"nat", Kind::nat},   {"integer", Kind::integer},
                         {"pair", Kind::pair}, {"option", Kind::option},
                         {"list", Kind::list}, {"finset", Kind::finset}};

const ByName<Pattern::Shape> shapes{{"any", Pattern::Shape::any},
                                    {"literal", Pattern::Shape::literal},
                                    {"successor", Pattern::Shape::successor},
                                    {"pair", Pattern::Shape::pair},
                                    {"some", Pattern::Shape::some},
                                    {"none", Pattern::Shape::none},
                                    {"nil", Pattern::Shape::nil},
                                    {"cons", Pattern::Shape::cons},
                                    {"constructor", Pattern::Shape::constructor}};

// How an operation's type follows from its arguments'.
enum class Typing {
  given,
  prop,
  boolean,
  nat,
  integer,
  scalar,
  last,
  pair,
  first,
  second,
  option,
  list
};

const ByName<std::pair<Op, Typing>> operations{{"literal", {Op::literal, Typing::given}},
                                               {"let", {Op::let, Typing::last}},
                                               {"match", {Op::match, Typing::last}},
                                               {"ifThenElse", {Op::ifThenElse, Typing::last}},
                                               {"forall", {Op::forall, Typing::prop}},
                                               {"exists", {Op::exists, Typing::prop}},
                                               {"implies", {Op::implies, Typing::prop}},
                                               {"iff", {Op::iff, Typing::prop}},
                                               {"conjunction", {Op::conjunction, Typing::scalar}},
                                               {"disjunction", {Op::disjunction, Typing::scalar}},
                                               {"negation", {Op::negation, Typing::scalar}},
                                               {"equal", {Op::equal, Typing::prop}},
                                               {"less", {Op::less, Typing::prop}},
                                               {"lessEqual", {Op::lessEqual, Typing::prop}},
                                               {"member", {Op::member, Typing::prop}},
                                               {"decide", {Op::decide, Typing::boolean}},
                                               {"add", {Op::add, Typing::scalar}},
                                               {"subtract", {Op::subtract, Typing::scalar}},
                                               {"multiply", {Op::multiply, Typing::scalar}},
                                               {"divide", {Op::divide, Typing::scalar}},
                                               {"modulo", {Op::modulo, Typing::scalar}},
                                               {"negate", {Op::negate, Typing::scalar}},
                                               {"min", {Op::min, Typing::scalar}},
                                               {"max", {Op::max, Typing::scalar}},
                                               {"abs", {Op::abs, Typing::scalar}},
                                               {"natAbs", {Op::natAbs, Typing::nat}},
                                               {"toNat", {Op::toNat, Typing::nat}},
                                               {"cast", {Op::cast, Typing::integer}},
                                               {"pair", {Op::pair, Typing::pair}},
                                               {"first", {Op::first, Typing::first}},
                                               {"second", {Op::second, Typing::second}},
                                               {"some", {Op::some, Typing::option}},
                                               {"none", {Op::none, Typing::given}},
                                               {"list", {Op::list, Typing::list}},
                                               {"cons", {Op::cons, Typing::last}},
                                               {"append", {Op::append, Typing::last}},
                                               {"length", {Op::length, Typing::nat}},
                                               {"dropLast", {Op::dropLast, Typing::last}},
                                               {"take", {Op::take, Typing::last}}};

// A pointer back to something that is still being made. Owning it would make a cycle.
template <class Thing>
std::shared_ptr<const Thing> borrowed(const std::shared_ptr<Thing>& thing) {
  return {std::shared_ptr<void>(), thing.get()};
}

bool holds(const Type& type, const Inductive* inductive) {
  return (type.kind == Kind::data &&
          (type.declared.get() == inductive || type.declared.use_count() == 0)) ||
         std::ranges::any_of(type.parts, [&](const Type& part) { return holds(part, inductive); });
}

Type tupleOf(std::span<const Type> fields) {
  return fields.size() == 1 ? fields[0] : Type{Kind::pair, {fields[0], tupleOf(fields.subspan(1))}};
}

class Decoder {
 public:
  Decoder(const Json& translation, const Place& place, const Trust& trust)
      : json_(translation), place_(place), trust_(trust), builtins_(games::builtins()) {}

  TermPtr term(const Json& json) {
    if (++depth_ > maxClaimDepth) {
      throw Unsupported(
          place_, fmt::format("with its definitions, the statement is past the limit of {} levels",
                              maxClaimDepth));
    }
    Term made = node(json);
    --depth_;
    if (json.contains("spelling")) made.text = textFrom(json["spelling"], true);
    if (json.contains("text")) made.text = textFrom(json["text"], false);
    made.isGuard = json.contains("guard");
    return std::make_shared<Term>(std::move(made));
  }

 private:
  template <class Thing>
  struct Entry {
    std::shared_ptr<Thing> thing;
    bool isOpen = true;
  };

  Type type(const Json& json) {
    const std::string kind = json.at(0);
    if (kind == "data" || kind == "tuple") return declaredType(json.at(1), kind == "data");
    std::vector<Type> parts;
    for (std::size_t i = 1; i < json.size(); ++i) parts.push_back(type(json[i]));
    Type made =
        kind == "function" ? functionType(parts.at(0), parts.at(1)) : Type{kinds.at(kind), parts};
    // The games' names for it are for messages, and tell which functions can be players.
    for (const Type& known : games::types()) {
      const bool isSame = isPlayer(known)
                              ? made.kind == Kind::function && made.parts == known.named->function
                              : made == known;
      if (isSame && made.named == nullptr) made.named = known.named;
    }
    return made;
  }

  Type declaredType(std::size_t index, bool isData) {
    const auto [entry, added] =
        inductives_.try_emplace(index, Entry<Inductive>{std::make_shared<Inductive>()});
    auto& [inductive, isOpen] = entry->second;
    if (added) {
      const Json& json = json_.at("inductives").at(index);
      inductive->name = json.at("name");
      for (const Json& constructor : json.at("constructors")) {
        Constructor made{constructor.at("name")};
        for (const Json& field : constructor.at("fields")) {
          made.fields.push_back(
              {field.at("name"), field.at("type").is_null(), field.at("explicit")});
          if (!made.fields.back().isProof) made.data.push_back(type(field.at("type")));
        }
        made.isRecursive = std::ranges::any_of(
            made.data, [&, own = inductive.get()](const Type& field) { return holds(field, own); });
        inductive->constructors.push_back(std::move(made));
      }
      isOpen = false;
    }
    if (isData) return {Kind::data, {}, nullptr, isOpen ? borrowed(inductive) : inductive};
    Type tuple = tupleOf(inductive->constructors.at(0).data);
    tuple.declared = inductive;
    return tuple;
  }

  // Printing.lean has put the number of each variable between two marks.
  [[nodiscard]] TextPtr textFrom(const std::string& marked, bool hasParts) const {
    const auto text = std::make_shared<Text>(Text{{}, hasParts});
    for (const std::string& piece : splitAt(marked, "ϡ")) {
      const bool isMarked = text->pieces.size() % 2 == 1;
      const auto found = variables_.find(std::strtoul(piece.c_str(), nullptr, 10));
      if (isMarked && found != variables_.end()) {
        text->pieces.emplace_back(found->second);
      } else {
        text->pieces.emplace_back(piece);
      }
    }
    return text;
  }

  VariablePtr binder(const Json& json) {
    const std::string name = json.at("name");
    return variables_[json.at("id")] = std::make_shared<const Variable>(
               Variable{name, type(json.at("type")), place_, json.contains("written") ? name : ""});
  }

  [[nodiscard]] Int number(const Json& json) const {
    if (!json.is_number_integer() ||
        (json.is_number_unsigned() && json > std::numeric_limits<Int>::max()))
      throw Unsupported(place_, "a numeral in a pattern does not fit in 64 bits");
    return json;
  }

  // A literal has 64 bits, so a long numeral is `high * 10 ^ k + low`.
  [[nodiscard]] TermPtr numeral(const std::string& digits) const {
    const auto literal = [&](Int value) { return literalOf(Kind::nat, value, place_); };
    if (digits.size() <= std::numeric_limits<Int>::digits10) return literal(std::stoll(digits));
    const std::size_t half = digits.size() / 2;
    const TermPtr shift =
        generalOf(General::power, {literal(10), literal(static_cast<Int>(digits.size() - half))});
    const TermPtr high =
        termOf(Op::multiply, {Kind::nat}, {numeral(digits.substr(0, half)), shift}, place_);
    return termOf(Op::add, {Kind::nat}, {high, numeral(digits.substr(half))}, place_);
  }

  Pattern pattern(const Json& json) {
    Pattern made{shapes.at(json.at("shape")), number(json.at("value"))};
    if (json.contains("binder")) made.variable = binder(json["binder"]);
    for (const Json& part : json.at("parts")) made.parts.push_back(pattern(part));
    return made;
  }

  [[nodiscard]] const Builtin* builtinNamed(const std::string& name) const {
    const auto found = std::ranges::find(builtins_, name,
                                         [](const Builtin* record) { return fullNameOf(*record); });
    return found != builtins_.end() && trust_(**found) ? *found : nullptr;
  }

  void call(std::size_t index, Term& made) {
    const Json& json = json_.at("helpers").at(index);
    const auto [entry, added] =
        helpers_.try_emplace(index, Entry<Helper>{std::make_shared<Helper>()});
    auto& [helper, isOpen] = entry->second;
    made.type = type(json.at("result"));
    if (added) {
      helper->name = json.at("name");
      helper->shortName = helper->name;
      for (const Module& module : games::modules) {
        if (json.at("module") != module.name) continue;
        helper->isOfGame = true;
        helper->builtin = builtinNamed(helper->name);
        if (helper->name.starts_with(std::string(module.space) + "."))
          helper->shortName.erase(0, module.space.size() + 1);
      }
      for (const Json& parameter : json.at("parameters"))
        helper->parameters.push_back(binder(parameter));
      callers_.push_back(helper.get());
      helper->body = term(json.at("body"));
      callers_.pop_back();
      isOpen = false;
    }
    made.op = isOpen && callers_.back() == helper.get() ? Op::recurse : Op::call;
    if (made.op == Op::call) made.helper = isOpen ? borrowed(helper) : helper;
    if (!isOpen) return;
    for (auto caller = std::ranges::find(callers_, helper.get()); caller != callers_.end();
         ++caller)
      (*caller)->recursive = true;
  }

  Type resultOf(Typing typing, const Json& json, const std::vector<TermPtr>& args) {
    if (json.contains("type")) return type(json["type"]);
    const Type& first = args.at(0)->type;
    switch (typing) {
      case Typing::given:
      case Typing::prop: break;
      case Typing::boolean: return {Kind::boolean};
      case Typing::nat: return {Kind::nat};
      case Typing::integer: return {Kind::integer};
      case Typing::scalar: return {first.kind};
      case Typing::last: return args.back()->type;
      case Typing::pair: return {Kind::pair, {first, args.back()->type}};
      case Typing::first: return first.parts.at(0);
      case Typing::second: return first.parts.at(1);
      case Typing::option: return {Kind::option, {first}};
      case Typing::list: return {Kind::list, {first}};
    }
    return {Kind::prop};
  }

  Term tuple(std::span<const TermPtr> fields) {
    if (fields.size() == 1) return *fields[0];
    const TermPtr rest = std::make_shared<Term>(tuple(fields.subspan(1)));
    return {Op::pair, {Kind::pair, {fields[0]->type, rest->type}}, {fields[0], rest}, place_};
  }

  // Lean spells numerals and lists out in steps, where the engines look for literals.
  static void fold(Term& made) {
    const auto isNumeral = [](const TermPtr& arg) {
      return arg->op == Op::literal && isNumber(arg->type);
    };
    if (made.op == Op::cons && made.args[1]->op == Op::list) {
      const TermPtr rest = made.args[1];
      made.args.pop_back();
      made.args.insert(made.args.end(), rest->args.begin(), rest->args.end());
      made.op = Op::list;
    } else if ((made.op == Op::cast || made.op == Op::modulo) &&
               std::ranges::all_of(made.args, isNumeral)) {
      made.value =
          checked::modulo(made.args[0]->value, made.op == Op::cast ? 0 : made.args[1]->value);
      made.args.clear();
      made.op = Op::literal;
    }
  }

  // The built-in name that a projection or an application is, should its subject be a game's own.
  [[nodiscard]] const Builtin* onGameTypes(const Term& made) const {
    if (is(made, General::apply)) {
      const auto found = std::ranges::find_if(builtins_, [&](const Builtin* record) {
        return record->name.empty() &&
               record->parameters[0].named->function == made.args[0]->type.parts;
      });
      return found == builtins_.end() ? nullptr : *found;
    }
    if ((made.op != Op::first && made.op != Op::second) || !made.args[0]->type.declared)
      return nullptr;
    const Inductive& structure = *made.args[0]->type.declared;
    const std::vector<Constructor::Field>& fields = structure.constructors[0].fields;
    return fields.size() == 2
               ? builtinNamed(structure.name + "." + fields[made.op == Op::first ? 0 : 1].name)
               : nullptr;
  }

  Term node(const Json& json) {
    const std::string op = json.at("op");
    Term made{.place = place_};
    if (op == "variable") return *mentionOf(variables_.at(json.at("id")), place_);
    if (op == "literal" && json.at("value").is_object()) {
      const std::string digits = json["value"].at(digitsKey);
      made = *numeral(digits);
      made.text = std::make_shared<Text>(Text{{digits}});
      return made;
    }
    if (json.contains("binder")) made.variable = binder(json["binder"]);
    if (json.contains("patterns"))
      for (const Json& each : json["patterns"]) made.patterns.push_back(pattern(each));
    for (const Json& arg : json.at("args")) made.args.push_back(term(arg));
    if (json.contains("value")) made.value = number(json["value"]);
    if (op == "call") {
      call(json.at("helper"), made);
    } else if (op == "tuple") {
      made = tuple(made.args);
      if (const Type whole = type(json.at("type")); whole == made.type) made.type = whole;
    } else if (const std::optional<General> general = generalNamed(op)) {
      made.op = Op::general;
      made.general = *general;
      if (json.contains("type")) made.type = type(json["type"]);
      made.type = typeOfGeneral(made).value();
      made.builtin = onGameTypes(made);
    } else {
      made.op = operations.at(op).first;
      made.type = resultOf(operations.at(op).second, json, made.args);
      fold(made);
      made.builtin = onGameTypes(made);
    }
    return made;
  }

  const Json& json_;
  const Place& place_;
  const Trust& trust_;
  std::vector<const Builtin*> builtins_;
  std::map<std::size_t, VariablePtr> variables_;
  std::map<std::size_t, Entry<Helper>> helpers_;
  std::map<std::size_t, Entry<Inductive>> inductives_;
  std::vector<Helper*> callers_;
  Int depth_ = 0;
};

}  // namespace

TermPtr decodeTerm(const nlohmann::json& translation, const Place& place, const Trust& trust) {
  if (translation.contains("refusal")) throw Unsupported(place, translation["refusal"]);
  const auto illTyped = [&] {
    return Unsupported(place,
                       "a type in the statement depends on a value, in a way that cannot be run");
  };
  try {
    TermPtr term = Decoder(translation, place, trust).term(translation.at("term"));
    validate(*term, Dialect::general);
    if (!translation.contains("understood")) return term;
    const auto whole = std::make_shared<Term>(*term);
    whole->text = std::make_shared<Text>(
        Text{{translation["understood"].get<std::string>()}, !isAtomic(*term)});
    return whole;
  } catch (const std::bad_optional_access&) {
    throw illTyped();
  } catch (const std::out_of_range&) {
    throw illTyped();
  }
}

}  // namespace advocate::lean
