#include "smt/prover/relevance.hpp"

#include <cmath>

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "smt/prover/abstraction.hpp"

namespace advocate::smt {
namespace {

// How many each round may choose, and the share of a lemma's weight that must be known by then.
constexpr std::array<std::pair<std::size_t, double>, 2> relevanceRounds{{{16, 0.5}, {8, 0.7}}};

}  // namespace

// The definitions behind it count too, and so does arithmetic that is not linear.
const std::set<std::string>& Relevance::namesIn(const TermPtr& statement) {
  const auto [entry, added] = names_.try_emplace(statement);
  std::set<std::string>& names = entry->second;
  if (!added) return names;
  anyUnfolded(*statement, [&](const Term& term) {
    if (term.op == Op::call) names.insert(term.helper->name);
    if (term.op == Op::builtin) names.insert(fullNameOf(*term.builtin));
    if (term.op == Op::general && isOnlyNamed(term.general)) names.emplace(nameOf(term.general));
    const bool scales = term.op == Op::multiply || term.op == Op::divide || term.op == Op::modulo;
    if (scales && term.args[0]->op != Op::literal && term.args[1]->op != Op::literal)
      names.insert("*");
    return false;
  });
  return names;
}

std::vector<engines::Lemma> Relevance::choose(const TermPtr& statement,
                                              std::span<const engines::Lemma> lemmas,
                                              const Stop& stop) {
  std::map<std::string_view, double> uses;
  for (const engines::Lemma& lemma : lemmas) {
    stop.poll();
    for (const std::string& name : namesIn(lemma.statement)) ++uses[name];
  }
  std::set<std::string> known = namesIn(statement);
  std::set<std::size_t> chosen;
  for (const auto& [most, least] : relevanceRounds) {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t i = 0; i < lemmas.size(); ++i) {
      double shared = 0;
      double all = 0;
      for (const std::string& name : namesIn(lemmas[i].statement)) {
        const double weight = 1 / std::log(uses[name] + 1);
        all += weight;
        if (known.contains(name)) shared += weight;
      }
      if (shared > 0 && shared >= least * all && !chosen.contains(i))
        ranked.emplace_back(shared * std::pow(shared / all, 2), i);
    }
    std::ranges::sort(ranked, std::greater());
    ranked.resize(std::min(most, ranked.size()));
    for (const auto& [score, i] : ranked) {
      chosen.insert(i);
      known.insert(namesIn(lemmas[i].statement).begin(), namesIn(lemmas[i].statement).end());
    }
  }
  std::vector<engines::Lemma> result;
  for (const std::size_t i : chosen) result.push_back(lemmas[i]);
  return result;
}

}  // namespace advocate::smt
