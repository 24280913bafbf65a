#include "checker/language/general.hpp"

#include <algorithm>
#include <array>

#include <set>

namespace advocate::language {
namespace {

using Named = std::pair<General, std::string_view>;
constexpr auto names = std::to_array<Named>({{General::lambda, "lambda"},
                                             {General::apply, "apply"},
                                             {General::construct, "construct"},
                                             {General::unreachable, "unreachable"},
                                             {General::power, "power"},
                                             {General::collect, "collect"},
                                             {General::toFinset, "toFinset"},
                                             {General::unite, "union"},
                                             {General::card, "card"},
                                             {General::powerset, "powerset"},
                                             {General::image, "image"},
                                             {General::biUnion, "biUnion"},
                                             {General::sum, "sum"},
                                             {General::product, "prod"},
                                             {General::sup, "sup"},
                                             {General::reaches, "reaches"},
                                             {General::reachesInSteps, "reachesInSteps"}});

Type finsetOf(const Type& element) { return {Kind::finset, {element}}; }

// Whether the test passes on the type, or on that of anything that one of its values may hold.
bool anyHeld(const Type& type, bool (*test)(const Type&), std::vector<const Inductive*> open = {}) {
  const auto within = [&](const Type& part) { return anyHeld(part, test, open); };
  if (test(type)) return true;
  if (isFunction(type)) return within(resultOf(type));
  if (!type.declared) return std::ranges::any_of(type.parts, within);
  if (std::ranges::count(open, type.declared.get()) > 0) return false;
  open.push_back(type.declared.get());
  return std::ranges::any_of(type.declared->constructors, [&](const Constructor& made) {
    return std::ranges::any_of(made.data, within);
  });
}

}  // namespace

std::string_view nameOf(General operation) {
  return std::ranges::find(names, operation, &Named::first)->second;
}

std::optional<General> generalNamed(std::string_view name) {
  const auto* found = std::ranges::find(names, name, &Named::second);
  return found == names.end() ? std::nullopt : std::optional(found->first);
}

std::optional<Type> typeOfGeneral(const Term& term) {
  std::vector<Type> args;
  for (const TermPtr& arg : term.args) args.push_back(arg->type);
  const Type& first = args.empty() ? term.type : args.front();
  const Type& last = args.empty() ? term.type : args.back();
  const Type bound = term.variable ? term.variable->type : Type();
  const Type nat{Kind::nat};
  const auto from = [&](const std::vector<Type>& expected, bool binds, const Type& result) {
    const bool fits = args == expected && binds == (term.variable != nullptr);
    return fits ? std::optional(result) : std::nullopt;
  };
  const auto across = [&](const Type& result) {
    return from({finsetOf(bound), last}, true, result);
  };
  const bool onFinset = last.kind == Kind::finset;
  switch (term.general) {
    case General::lambda: return from({last}, true, functionType(bound, last));
    case General::apply:
      return isFunction(first) ? from({first, first.parts[0]}, false, resultOf(first))
                               : std::nullopt;
    case General::construct:
      if (term.type.kind != Kind::data || term.value < 0 ||
          term.value >= std::ssize(constructorsOf(term.type)))
        break;
      return from(constructorsOf(term.type)[static_cast<std::size_t>(term.value)].data, false,
                  term.type);
    case General::unreachable: return from({}, false, term.type);
    case General::power:
      return isNumber(first) ? from({first, nat}, false, {first.kind}) : std::nullopt;
    case General::collect: return from({{Kind::prop}}, true, finsetOf(bound));
    case General::toFinset:
      return last.kind == Kind::list ? from({last}, false, finsetOf(last.parts[0])) : std::nullopt;
    case General::unite: return onFinset ? from({last, last}, false, last) : std::nullopt;
    case General::card: return onFinset ? from({last}, false, nat) : std::nullopt;
    case General::powerset: return onFinset ? from({last}, false, finsetOf(last)) : std::nullopt;
    case General::image: return across(finsetOf(last));
    case General::biUnion: return onFinset ? across(last) : std::nullopt;
    case General::sum:
    case General::product: return isNumber(last) ? across({last.kind}) : std::nullopt;
    case General::sup: return last == nat ? across(nat) : std::nullopt;
    case General::reaches:
    case General::reachesInSteps:
      return from({functionType(last, finsetOf(last)), last, last}, false, {Kind::prop});
  }
  return std::nullopt;
}

TermPtr generalOf(General operation, std::vector<TermPtr> args, const VariablePtr& bound) {
  const Place place = args.at(0)->place;
  Term term{Op::general, {}, std::move(args), place, 0, bound};
  term.general = operation;
  term.type = typeOfGeneral(term).value();
  return std::make_shared<Term>(std::move(term));
}

std::span<const Constructor> constructorsOf(const Type& type) {
  static const std::array ofInteger{Constructor{"ofNat", {}, {{Kind::nat}}},
                                    Constructor{"negSucc", {}, {{Kind::nat}}}};
  if (type.kind == Kind::integer) return ofInteger;
  if (type.kind == Kind::data) return type.declared->constructors;
  return {};
}

bool holdsProofs(const Type& type) {
  return anyHeld(type, [](const Type& part) {
    return part.declared &&
           std::ranges::any_of(part.declared->constructors, [](const Constructor& made) {
             return std::ranges::any_of(made.fields, &Constructor::Field::isProof);
           });
  });
}

bool holdsSignedWords(const Type& type) {
  return anyHeld(type, [](const Type& part) {
    static const std::set<std::string_view> words{"Int8", "Int16", "Int32", "Int64"};
    return part.declared && words.contains(part.declared->name);
  });
}

bool holdsFunctions(const Type& type) { return anyHeld(type, isFunction); }

}  // namespace advocate::language
