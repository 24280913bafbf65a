#include "checker/language/print.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/operators.hpp"
#include "checker/language/text.hpp"

namespace advocate::language {
namespace {

struct Printed {
  std::string text;
  int level = precedence::atom;
  /// It ends in a term that would swallow any operator of at least this precedence.
  int reach = precedence::atom + 1;

  [[nodiscard]] std::string bracketed() const { return "(" + text + ")"; }
  [[nodiscard]] std::string atLeast(int least) const {
    return level >= least && (least < precedence::lead || reach > precedence::atom) ? text
                                                                                    : bracketed();
  }
};

/// `restate` writes no name that needs a namespace to be open.
enum class Manner { show, explain, restate };

Printed printType(const Type& type, Manner manner) {
  const auto nameOf = [&](const NamedType& named) {
    return manner == Manner::restate ? fullNameOf(named) : std::string(named.name);
  };
  if (type.declared && type.declared->name == "Subtype" && manner == Manner::show)
    return {fmt::format("{{_ : {} // …}}", show(type.declared->constructors[0].data[0]))};
  if (type.declared && type.declared->name != "Fin" &&
      (type.kind == Kind::data || manner == Manner::show ||
       (manner == Manner::restate && type.declared->name != "Subtype")))
    return {type.declared->name};
  if (type.named != nullptr && type.kind != Kind::opaque && !type.named->name.empty() &&
      manner != Manner::restate)
    return {nameOf(*type.named)};
  const auto part = [&](std::size_t i, int least) {
    return printType(type.parts[i], manner).atLeast(least);
  };
  switch (type.kind) {
    case Kind::prop: return {"Prop"};
    case Kind::boolean: return {"Bool"};
    case Kind::nat: return {"Nat"};
    case Kind::integer: return {"Int"};
    case Kind::pair:
      return {part(0, precedence::product + 1) + " × " + part(1, precedence::product),
              precedence::product};
    case Kind::option: return {"Option " + part(0, precedence::atom), precedence::lead};
    case Kind::list: return {"List " + part(0, precedence::atom), precedence::lead};
    case Kind::set:
      return {"Set " + (type.parts[0].named != nullptr ? nameOf(*type.parts[0].named)
                                                       : part(0, precedence::atom)),
              precedence::lead};
    case Kind::finset: return {"Finset " + part(0, precedence::atom), precedence::lead};
    case Kind::function:
      return {part(0, precedence::arrow + 1) + " → " + part(1, precedence::arrow),
              precedence::arrow};
    case Kind::data:
    case Kind::opaque: break;
  }
  if (!type.named->name.empty()) return {nameOf(*type.named)};
  const std::vector<Type>& function = type.named->function;
  return {printType(function[0], manner).text + " → " + printType(function[1], manner).text,
          precedence::arrow};
}

class Printer {
 public:
  explicit Printer(Manner manner, std::map<const Variable*, std::string> names = {})
      : manner_(manner), inFull_(manner != Manner::show), names_(std::move(names)) {}

  /// Few brackets and plain numerals, and yet all that Lean needs to read it.
  static Printer ofLemmas(Manner manner) {
    Printer printer(manner);
    printer.inFull_ = false;
    printer.isLemma_ = true;
    return printer;
  }

  /// Keeps binders from capturing the names that the term uses.
  void reserveNames(const Term& term) {
    if (term.op != Op::recurse) taken_.insert(functionName(term));
    for (const TermPtr& arg : term.args) reserveNames(*arg);
  }

  std::string definition(const Helper& helper) {
    self_ = helper.shortName;
    taken_.insert(self_);
    std::string head = "def " + self_;
    for (const VariablePtr& parameter : helper.parameters)
      head += fmt::format(" ({} : {})", enter(parameter), typeName(parameter->type));
    return fmt::format("{} : {} := {}", head, typeName(helper.body->type),
                       print(*helper.body).text);
  }

  Printed print(const Term& term) {
    if (!inFull_ && term.text && (!isLemma_ || isPlainText(*term.text))) return leanText(term);
    if (isLemma_ || manner_ == Manner::restate)
      if (std::optional<Printed> printed = ofStructure(term)) return *printed;
    if (term.op == Op::general) return general(term);
    const auto* infix = std::find_if(infixes.begin(), infixes.end(), [&](const Infix& candidate) {
      return candidate.op == term.op && candidate.boolean == (term.type.kind == Kind::boolean);
    });
    if (isLemma_ && term.op == Op::subtract && isOfNumerals(term))
      return {fmt::format("({} : Int)", binary(term, *infix).text)};
    if (infix != infixes.end()) return binary(term, *infix);
    if (term.op == Op::literal) return literal(term.type, term.value);
    if (term.op == Op::variable) return {variableName(*term.variable)};
    if (term.op == Op::forall || term.op == Op::exists || term.op == Op::let) return binding(term);
    if (term.op == Op::match) return match(term);
    if (term.op == Op::ifThenElse) {
      return {fmt::format("if {} then {} else {}", inner(term, 0), inner(term, 1), inner(term, 2)),
              precedence::lead, 0};
    }
    if (term.op == Op::negation)
      return prefix(term.type.kind == Kind::boolean ? "!" : "¬ ", term, precedence::negated,
                    precedence::atom);
    if (term.op == Op::negate) return prefix("-", term, precedence::minus + 1, precedence::minus);
    if (term.op == Op::cast) return cast(term);
    if (term.op == Op::isTrue)
      return inFull_ || isLemma_ ? Printed{argument(*term.args[0]) + " = true", 50}
                                 : print(*term.args[0]);
    if (term.op == Op::abs) return {"|" + spacedFromBars(print(*term.args[0])) + "|"};
    if (term.op == Op::pair) return {fmt::format("({}, {})", inner(term, 0), inner(term, 1))};
    return term.op == Op::list || term.op == Op::none ? collection(term) : application(term);
  }

 private:
  [[nodiscard]] std::string typeName(const Type& type) const {
    return printType(type, manner_).text;
  }

  [[nodiscard]] std::string variableName(const Variable& variable) const {
    return names_.contains(&variable) ? names_.at(&variable) : variable.name;
  }

  // Its precedence is not known, but only a binder or a choice binds less than a relation.
  [[nodiscard]] Printed leanText(const Term& term) const {
    const std::string text =
        written(*term.text, [&](const Variable& variable) { return variableName(variable); });
    if (term.text->hasParts) return {text, 0, 0};
    if (isClosedText(text)) return {text};
    return {text, term.type.kind == Kind::prop ? 50 : 60};
  }

  // Lean prints a cast or a numeral without its type, and a proof not at all. A binder in its text
  // could capture a name of ours.
  static bool isPlainText(const Text& text) {
    const std::string all = written(text, &Variable::name);
    return std::ranges::none_of(
        std::array{"↑", " - ", "sorry", "✝", "if ", "=>", ":=", "∀", "∃", "∑"},
        [&](const char* mark) { return all.find(mark) != std::string::npos; });
  }

  // Nothing in it tells Lean that it is an integer.
  static bool isOfNumerals(const Term& term) {
    if (term.type.kind != Kind::integer || term.op == Op::call || term.op == Op::cast) return false;
    return term.op == Op::literal ||
           (!term.args.empty() && std::ranges::all_of(term.args, [&](const TermPtr& arg) {
             const bool isTest =
                 (term.op == Op::ifThenElse || term.op == Op::match) && &arg == term.args.data();
             return isTest || isOfNumerals(*arg);
           }));
  }

  static std::vector<std::string> fieldsOf(const Type& type) {
    std::vector<std::string> names;
    if (!type.declared || type.kind == Kind::data) return names;
    for (const Constructor::Field& field : type.declared->constructors[0].fields)
      if (!field.isProof) names.push_back(field.name);
    return names;
  }

  // A structure is the tuple of its fields here, and one with a single field is that field.
  std::optional<Printed> ofStructure(const Term& term) {
    const auto isPart = [](const Term& part) {
      return part.op == Op::first || part.op == Op::second;
    };
    const Type& own = term.op == Op::call       ? term.helper->body->type
                      : term.op == Op::variable ? term.variable->type
                                                : term.type;
    if (const auto fields = fieldsOf(own);
        fields.size() == 1 && own.declared != term.type.declared) {
      Term whole = term;
      whole.type = own;
      return Printed{argument(whole) + "." + fields[0]};
    }
    if (const std::size_t count = fieldsOf(term.type).size(); count > 1 && term.op == Op::pair) {
      std::vector<std::string> values;
      const Term* rest = &term;
      for (; values.size() + 1 < count && rest->op == Op::pair; rest = rest->args[1].get())
        values.push_back(inner(*rest, 0));
      return Printed{fmt::format("(⟨{}, {}⟩ : {})", fmt::join(values, ", "), print(*rest).text,
                                 typeName(term.type))};
    }
    if (!isPart(term)) return std::nullopt;
    std::size_t place = term.op == Op::first ? 0 : 1;
    const Term* whole = term.args[0].get();
    for (; !whole->type.declared && whole->op == Op::second; ++place) whole = whole->args[0].get();
    const std::vector<std::string> fields = fieldsOf(whole->type);
    if (place >= fields.size() || (term.op == Op::first) == (place + 1 == fields.size()))
      return std::nullopt;
    return Printed{argument(*whole) + "." + fields[place]};
  }

  Printed general(const Term& term) {
    if (const Term* body = is(term, General::lambda) ? term.args[0].get() : nullptr;
        isLemma_ && body != nullptr && body->op == Op::call && body->args.size() == 1 &&
        isMention(*body->args[0], term.variable))
      return {functionName(*body)};
    std::vector<std::string> words;
    for (const TermPtr& arg : term.args) {
      const std::size_t mark = entered_.size();
      const bool binds = term.variable && &arg == &term.args.back();
      const std::string head = binds ? fmt::format("fun {} : {} => ", enter(term.variable),
                                                   typeName(term.variable->type))
                                     : "";
      words.push_back(binds ? "(" + head + print(*arg).text + ")" : argument(*arg));
      leave(mark);
    }
    if (term.general == General::construct)
      words.insert(
          words.begin(),
          "." + term.type.declared->constructors[static_cast<std::size_t>(term.value)].name);
    else if (term.general != General::lambda && term.general != General::apply)
      words.emplace(words.begin(), nameOf(term.general));
    return {fmt::format("{}", fmt::join(words, " ")),
            words.size() == 1 ? precedence::atom : precedence::lead};
  }

  // With a dot first if it is written after its last argument. Empty if there is none.
  [[nodiscard]] std::string functionName(const Term& term) const {
    static const std::map<Op, std::string> names{
        {Op::min, "min"},        {Op::max, "max"},
        {Op::some, "some"},      {Op::decide, "decide"},
        {Op::first, ".1"},       {Op::second, ".2"},
        {Op::natAbs, ".natAbs"}, {Op::toNat, ".toNat"},
        {Op::length, ".length"}, {Op::dropLast, ".dropLast"},
        {Op::take, ".take"}};
    if (term.op == Op::recurse) return self_;
    if (term.op == Op::call)
      return manner_ == Manner::restate ? term.helper->name : term.helper->shortName;
    if (term.op != Op::builtin) return names.contains(term.op) ? names.at(term.op) : "";
    const std::string name(term.builtin->name);
    if (const std::size_t dot = name.find('.'); dot != std::string::npos) return name.substr(dot);
    return manner_ == Manner::restate && !name.empty() ? fullNameOf(*term.builtin) : name;
  }

  static std::string spacedFromBars(const Printed& printed) {
    const std::string& text = printed.text;
    return text.starts_with('|') || text.starts_with('-') || text.ends_with('|')
               ? printed.bracketed()
               : text;
  }

  std::string enter(const VariablePtr& variable) {
    std::string name =
        variable->name == "_" || variable->name.starts_with("«") ? "x" : variable->name;
    const std::string stem = name;
    for (int i = 1; !taken_.insert(name).second; ++i) name = fmt::format("{}_{}", stem, i);
    entered_.push_back(name);
    return names_[variable.get()] = name;
  }

  void leave(std::size_t mark) {
    for (; entered_.size() > mark; entered_.pop_back()) taken_.erase(entered_.back());
  }

  std::string argument(const Term& term) { return print(term).atLeast(precedence::argument); }

  std::string inner(const Term& term, std::size_t i) {
    const Printed printed = print(*term.args[i]);
    return inFull_ && printed.level < precedence::lead ? printed.bracketed() : printed.text;
  }

  [[nodiscard]] Printed literal(const Type& type, Int value) const {
    if (type.kind == Kind::prop) return {value != 0 ? "True" : "False"};
    if (type.kind == Kind::boolean) return {value != 0 ? "true" : "false"};
    return {inFull_ ? fmt::format("({} : {})", value, typeName(type)) : std::to_string(value)};
  }

  Printed operand(const Term& term, int least) {
    Printed printed = print(term);
    const bool compound = printed.level < precedence::lead || printed.reach <= precedence::atom;
    if (printed.level < least || (inFull_ && compound)) return {printed.bracketed()};
    return printed;
  }

  Printed binary(const Term& term, const Infix& infix) {
    const Printed left = operand(*term.args[0], infix.left);
    const Printed right = operand(*term.args[1], infix.right);
    return {fmt::format("{} {} {}", left.reach <= infix.level ? left.bracketed() : left.text,
                        infix.symbol, right.text),
            infix.level, right.reach};
  }

  Printed prefix(const std::string& symbol, const Term& term, int least, int level) {
    const Printed printed = operand(*term.args[0], least);
    return {symbol + printed.text, level, std::min(printed.reach, least)};
  }

  Printed cast(const Term& term) {
    if (isLemma_) {
      // Lean would carry out any arithmetic within the brackets in the new type.
      const Term& value = *term.args[0];
      const bool isPlain =
          value.op == Op::variable || value.op == Op::first || value.op == Op::second;
      const std::string text = print(value).text;
      return {fmt::format("({} : {})",
                          isPlain ? text : fmt::format("({} : {})", text, typeName(value.type)),
                          typeName(term.type))};
    }
    const std::string text = "↑" + argument(*term.args[0]);
    if (inFull_) return {fmt::format("({} : {})", text, typeName(term.type))};
    return {text};
  }

  Printed collection(const Term& term) {
    std::vector<std::string> items;
    for (std::size_t i = 0; i < term.args.size(); ++i) items.push_back(inner(term, i));
    const std::string text =
        term.op == Op::none ? "none" : fmt::format("[{}]", fmt::join(items, ", "));
    return {inFull_ && items.empty() ? fmt::format("({} : {})", text, typeName(term.type)) : text};
  }

  Printed application(const Term& term) {
    const std::string name = functionName(term);
    if (name.empty() && term.op != Op::builtin) throw std::logic_error("an operation has no name");
    std::vector<std::string> words;
    for (const TermPtr& arg : term.args) words.push_back(argument(*arg));
    if (name.starts_with('.')) {
      const bool exposed =
          !inFull_ && (term.args.back()->op == Op::cast || term.args.back()->op == Op::literal);
      std::rotate(words.begin(), words.end() - 1, words.end());
      words[0] = (exposed ? "(" + words[0] + ")" : words[0]) + name;
    } else if (!name.empty()) {
      words.insert(words.begin(), name);
    }
    return {fmt::format("{}", fmt::join(words, " ")),
            words.size() == 1 ? precedence::atom : precedence::lead};
  }

  Printed binding(const Term& term) {
    const std::size_t mark = entered_.size();
    const std::string value = term.op == Op::let ? " := " + inner(term, 0) + ";" : ",";
    const std::string name = enter(term.variable);
    const std::string type =
        inFull_ || term.op != Op::let ? " : " + typeName(term.variable->type) : "";
    const std::string body = inner(term, term.args.size() - 1);
    leave(mark);
    if (isLemma_ && term.op == Op::forall) {
      constexpr std::string_view start = "∀ (";
      const bool goesOn = body.starts_with(start) && term.args[0]->op == Op::forall;
      return {fmt::format("∀ ({}{}){}{}", name, type, goesOn ? " (" : ", ",
                          body.substr(goesOn ? start.size() : 0)),
              precedence::lead, 0};
    }
    return {fmt::format("{} {}{}{} {}",
                        term.op == Op::let      ? "let"
                        : term.op == Op::forall ? "∀"
                                                : "∃",
                        name, type, value, body),
            precedence::lead, 0};
  }

  Printed pattern(const Pattern& shown, const Type& type) {
    using Shape = Pattern::Shape;
    const auto part = [&](std::size_t i, const Type& its, int least) {
      return pattern(shown.parts[i], its).atLeast(least);
    };
    switch (shown.shape) {
      case Shape::any: return {shown.variable ? enter(shown.variable) : "_"};
      case Shape::literal:
        return {Printer(Manner::show).literal(type, shown.value).text,
                shown.value < 0 ? 0 : precedence::atom};
      case Shape::successor: return {fmt::format("{} + {}", part(0, type, 0), shown.value), 0};
      case Shape::pair: {
        const std::string first = part(0, type.parts[0], 0);
        return {fmt::format("({}, {})", first, part(1, type.parts[1], 0))};
      }
      case Shape::some:
        return {"some " + part(0, type.parts[0], precedence::atom), precedence::lead};
      case Shape::none: return {"none"};
      case Shape::nil: return {"[]"};
      case Shape::constructor: {
        const Constructor& made = constructorsOf(type)[static_cast<std::size_t>(shown.value)];
        std::string text = "." + made.name;
        for (std::size_t i = 0; i < made.data.size(); ++i)
          text += " " + part(i, made.data[i], precedence::atom);
        return {text, precedence::lead};
      }
      case Shape::cons: break;
    }
    const std::string head = part(0, type.parts[0], precedence::lead);
    return {head + " :: " + part(1, type, 0), 0};
  }

  /// Lean sees a recursion as structural only if the subjects are apart, not in a tuple.
  Printed match(const Term& term) {
    std::vector<const Term*> subjects{term.args[0].get()};
    std::vector<std::vector<const Pattern*>> rows;
    for (const Pattern& row : term.patterns) rows.push_back({&row});
    const auto splits = [](const auto& row) { return row.back()->shape == Pattern::Shape::pair; };
    while (subjects.back()->op == Op::pair && std::all_of(rows.begin(), rows.end(), splits)) {
      subjects.push_back(subjects.back()->args[1].get());
      subjects.end()[-2] = subjects.end()[-2]->args[0].get();
      for (auto& row : rows) {
        row.push_back(&row.back()->parts[1]);
        row.end()[-2] = &row.end()[-2]->parts[0];
      }
    }
    std::string text = "match";
    for (const Term* subject : subjects)
      text += (subject == subjects[0] ? " " : ", ") + operand(*subject, 0).text;
    text += " with";
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::size_t mark = entered_.size();
      for (std::size_t j = 0; j < subjects.size(); ++j)
        text += (j == 0 ? " | " : ", ") + pattern(*rows[i][j], subjects[j]->type).text;
      const Printed body = operand(*term.args[i + 1], 0);
      text += " => " + (body.reach == 0 ? body.bracketed() : body.text);
      leave(mark);
    }
    if (inFull_) return {fmt::format("({} : {})", text, typeName(term.type))};
    return {text, precedence::lead, 0};
  }

  Manner manner_;
  bool inFull_;
  bool isLemma_ = false;
  std::string self_ = "this";
  std::map<const Variable*, std::string> names_;
  std::set<std::string> taken_{"true", "false", "none", "True", "False"};
  std::vector<std::string> entered_;
};

Printed printTerm(const Term& term, Printer printer) {
  printer.reserveNames(term);
  return printer.print(term);
}

std::string explainHelpers(const Term& term, std::set<const Helper*>& seen) {
  std::string lines;
  if (term.op == Op::call && seen.insert(term.helper.get()).second) {
    Printer printer(Manner::explain);
    printer.reserveNames(*term.helper->body);
    lines = explainHelpers(*term.helper->body, seen) + printer.definition(*term.helper) + "\n";
  }
  for (const TermPtr& arg : term.args) lines += explainHelpers(*arg, seen);
  return lines;
}

}  // namespace

std::string show(const Term& term) { return printTerm(term, Printer(Manner::show)).text; }
std::string explain(const Term& term) { return printTerm(term, Printer(Manner::explain)).text; }
std::string show(const Type& type) { return printType(type, Manner::show).text; }
std::string restate(const Type& type) { return printType(type, Manner::restate).text; }

std::string restate(const Term& term, std::map<const Variable*, std::string> variables) {
  return printTerm(term, Printer(Manner::restate, std::move(variables)))
      .atLeast(precedence::argument);
}

std::string asLemma(const Term& statement, bool isAnythingOpen) {
  const bool isOfGame = anyUnfolded(statement, [](const Term& term) {
    return term.op == Op::call ? term.helper->isOfGame
                               : term.op == Op::builtin && !term.builtin->name.empty();
  });
  const Manner manner = isAnythingOpen && isOfGame ? Manner::show : Manner::restate;
  return printTerm(statement, Printer::ofLemmas(manner)).text;
}

std::string explainWithHelpers(const Term& statement) {
  std::set<const Helper*> seen;
  return explainHelpers(statement, seen) + explain(statement);
}

}  // namespace advocate::language
