#include "smt/prover/citations.hpp"

#include "checker/language/build.hpp"

namespace advocate::smt {
namespace {

using engines::Citation;
using Source = engines::Lemma::Source;

constexpr std::array avoidedSources{Source::open, Source::cited, Source::user};

// A fact as a premise applied to arguments, as far as Lean has terms for those.
struct NamedFact {
  Citation citation;
  Args values;
  bool isIntermediate = false;  ///< It only leads to its premise's next quantifier.
  bool lacksIndex = false;      ///< A `Nat` argument has no term.
};

NamedFact nameOf(const Fact& fact, const Premise& premise, const Origins& origins) {
  NamedFact named{{premise.of, premise.index}};
  std::vector<TermPtr>& arguments = named.citation.arguments;
  auto next = fact.values.begin();
  for (const Link& link : premise.links) {
    if (link.role == Link::Role::ofType) continue;
    if (link.role == Link::Role::hypothesis) {
      arguments.emplace_back();
      continue;
    }
    named.isIntermediate = next == fact.values.end();
    if (named.isIntermediate || link.role == Link::Role::element ||
        next->first != link.variable.get())
      break;
    const TermPtr term = origins.of(next->second, link.variable->type);
    named.lacksIndex = !term && link.variable->type.kind == Kind::nat;
    if (!term) break;
    arguments.push_back(term);
    named.values.push_back(next++->second);
  }
  while (!arguments.empty() && !arguments.back()) arguments.pop_back();
  return named;
}

NamedFact nameOf(const Application& call, const Origins& origins) {
  NamedFact named{{.of = Citation::Of::definition, .helper = call.helper}};
  for (std::size_t i = 0; i < call.args.size(); ++i) {
    const TermPtr term = origins.of(call.args[i], call.helper->parameters[i]->type);
    if (!term) break;
    named.citation.arguments.push_back(term);
    named.values.push_back(call.args[i]);
  }
  return named;
}

}  // namespace

Scope scopeOf(Abstraction& a, const language::Spine& spine) {
  Scope scope;
  for (const Link& link : spine.links) {
    if (!link.variable) continue;
    attempt([&] {
      const Support own = scope.size() < language::maxVariables ? Support{1} << scope.size() : 0;
      const Symbolic value = a.unknowns.anyValue(link.variable->type, own);
      a.origins.note(value, mentionOf(link.variable, {}));
      scope.emplace_back(link.variable.get(), value);
    });
  }
  return scope;
}

std::vector<Premise> premisesFrom(Abstraction& a, std::span<const engines::Lemma> lemmas) {
  std::vector<Premise> premises;
  for (std::size_t i = 0; i < lemmas.size(); ++i) {
    attempt([&] {
      const language::Spine spine = spineOf(lemmas[i].statement);
      const Node formula = a.evaluate(statementOf(spine.links, spine.conclusion)).node;
      premises.push_back({Citation::Of::lemma, i, spine.links, formula, lemmas[i].source});
    });
  }
  return premises;
}

std::size_t countGiven(std::span<const Premise> premises) {
  return static_cast<std::size_t>(std::ranges::count_if(premises, [](const Premise& premise) {
    return std::ranges::count(avoidedSources, premise.source) > 0;
  }));
}

Places premisesNeeded(Question& question, std::span<const Premise> premises) {
  std::vector<Places> groups(premises.size());
  Places given;
  for (std::size_t i = 0; const Fact& fact : question.facts())
    (fact.premise ? groups[*fact.premise] : given).push_back(i++);
  std::vector<Places> unwanted;
  for (const Source source : avoidedSources) {
    const std::size_t all = unwanted.size();
    unwanted.emplace_back();
    for (std::size_t i = 0; i < premises.size(); ++i) {
      if (premises[i].source != source) continue;
      unwanted[all].push_back(i);
      unwanted.push_back({i});
    }
  }
  return question.neededAmong(groups, given, unwanted, false);
}

std::vector<Citation> citationsNeeded(Question& question, const Origins& origins,
                                      std::span<const Premise> premises, const Places& needed) {
  std::map<std::tuple<std::optional<std::size_t>, const Helper*, Args>, std::size_t> places;
  std::vector<Citation> citations;
  std::vector<Places> groups;
  Places given;
  // Lean goes round in circles on a rule whose index it has to find, and is quicker with an
  // invariant than with the rules behind it.
  Places openRules;
  Places rules;
  for (std::size_t i = 0; i < question.facts().size(); ++i) {
    const Fact& fact = question.facts()[i];
    const Premise* premise = fact.premise ? &premises[*fact.premise] : nullptr;
    const auto isFrom = [&](Source source) {
      return premise != nullptr && premise->source == source;
    };
    if (std::ranges::any_of(avoidedSources, isFrom) &&
        std::ranges::count(needed, *fact.premise) == 0)
      continue;
    NamedFact named{.isIntermediate = true};
    if (premise != nullptr) named = nameOf(fact, *premise, origins);
    if (fact.call != nullptr) named = nameOf(*fact.call, origins);
    if (named.isIntermediate || fact.isSkolem) {
      given.push_back(i);
      continue;
    }
    const auto [entry, added] = places.try_emplace(
        {fact.premise, named.citation.helper.get(), named.values}, groups.size());
    if (added && isFrom(Source::rule))
      (named.lacksIndex ? openRules : rules).push_back(groups.size());
    if (added) citations.push_back(std::move(named.citation));
    groups.resize(citations.size());
    groups[entry->second].push_back(i);
  }
  std::vector<Citation> result;
  for (const std::size_t place : question.neededAmong(groups, given, {openRules, rules}, true))
    result.push_back(citations[place]);
  return result;
}

}  // namespace advocate::smt
