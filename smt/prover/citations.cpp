#include "smt/prover/citations.hpp"

#include <numeric>

namespace advocate::smt {
namespace {

using engines::Citation;
using Places = std::vector<std::size_t>;

// A fact as far as it can be named.
struct Named {
  Citation citation;
  Args values;
  bool leadsOn = false;  ///< It says nothing but that its premise's next quantifier is true.
};

Named nameOf(const Fact& fact, const Premise& premise, const Origins& origins) {
  Named named{{premise.of, premise.index}};
  std::vector<TermPtr>& arguments = named.citation.arguments;
  auto next = fact.values.begin();
  for (const Link& link : premise.links) {
    if (link.role == Link::Role::ofType) continue;
    if (link.role == Link::Role::hypothesis) {
      arguments.emplace_back();
      continue;
    }
    named.leadsOn = next == fact.values.end();
    if (named.leadsOn || link.role == Link::Role::element || next->first != link.variable.get())
      break;
    const TermPtr term = origins.of(next->second, link.variable->type);
    if (!term) break;
    arguments.push_back(term);
    named.values.push_back(next++->second);
  }
  while (!arguments.empty() && !arguments.back()) arguments.pop_back();
  return named;
}

Named nameOf(const Application& call, const Origins& origins) {
  Named named{{.of = Citation::Of::definition, .helper = call.helper}};
  for (std::size_t i = 0; i < call.args.size(); ++i) {
    const TermPtr term = origins.of(call.args[i], call.helper->parameters[i]->type);
    if (!term) break;
    named.citation.arguments.push_back(term);
    named.values.push_back(call.args[i]);
  }
  return named;
}

}  // namespace

Places premisesNeeded(Question& question, std::size_t premises, std::size_t tries) {
  std::vector<Places> groups(premises);
  Places given;
  for (std::size_t i = 0; const Fact& fact : question.facts())
    (fact.premise ? groups[*fact.premise] : given).push_back(i++);
  return question.neededAmong(groups, given, tries);
}

std::vector<Citation> instancesNeeded(Question& question, const Origins& origins,
                                      std::span<const Premise> premises, const Places& needed) {
  std::map<std::tuple<std::optional<std::size_t>, const Helper*, Args>, std::size_t> places;
  std::vector<Citation> instances;
  std::vector<Places> groups;
  Places given;
  for (std::size_t i = 0; i < question.facts().size(); ++i) {
    const Fact& fact = question.facts()[i];
    if (fact.premise && std::ranges::count(needed, *fact.premise) == 0) continue;
    Named named{.leadsOn = true};
    if (fact.premise) named = nameOf(fact, premises[*fact.premise], origins);
    if (fact.call != nullptr) named = nameOf(*fact.call, origins);
    if (named.leadsOn || fact.isDefining) {
      given.push_back(i);
      continue;
    }
    const auto [entry, added] = places.try_emplace(
        {fact.premise, named.citation.helper.get(), named.values}, groups.size());
    if (added) instances.push_back(std::move(named.citation));
    groups.resize(instances.size());
    groups[entry->second].push_back(i);
  }
  // Those that were found last are the first to go.
  std::ranges::reverse(groups);
  const Places kept = question.neededAmong(groups, given, groups.size());
  std::vector<Citation> result;
  for (auto place = kept.rbegin(); place != kept.rend(); ++place)
    result.push_back(instances[groups.size() - 1 - *place]);
  return result;
}

}  // namespace advocate::smt
