#include "smt/prover/prover.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/reader/commands.hpp"
#include "checker/reader/names.hpp"
#include "checker/reader/reader.hpp"
#include "smt/prover/inference/inference.hpp"
#include "smt/wall/theory.hpp"

namespace advocate::smt {
namespace {

using engines::Lemma, engines::ProofAttempt, language::Theorem;
using Source = Lemma::Source;

using Subjects = std::set<std::string>;

// Only the proofs of invariants get this rule. The invariants say the same with fewer instances.
constexpr std::string_view niceRule = "burn_is_nice";

// What the statement speaks of that Z3 knows only by name. A lemma can help only with those.
Subjects subjectsOf(const Term& statement, Symbols& symbols) {
  Subjects subjects;
  std::set<const Helper*> seen;
  const std::function<bool(const Term&)> look = [&](const Term& term) {
    const Builtin* builtin = term.op == Op::call ? term.helper->builtin : term.builtin;
    if (builtin != nullptr)
      std::ranges::move(wallSubjectsOf(*builtin), std::inserter(subjects, subjects.end()));
    if (term.op == Op::general && isOnlyNamed(term.general)) subjects.emplace(nameOf(term.general));
    const bool isOpened = builtin == nullptr || builtin->value == nullptr;
    if (term.op != Op::call || !isOpened || !seen.insert(term.helper.get()).second) return false;
    if (term.helper->recursive) subjects.insert(std::to_string(symbols.of(*term.helper)));
    return anySubterm(*term.helper->body, look);
  };
  anySubterm(statement, look);
  return subjects;
}

bool isPlain(const Subjects& subjects) { return subjects.empty() || subjects == Subjects{"jumps"}; }

bool hasFin(const Type& type) {
  return (type.declared && type.declared->name == "Fin") || std::ranges::any_of(type.parts, hasFin);
}

bool isOfWallGame(const Term& statement) {
  return !anyUnfolded(statement, [](const Term& term) {
    const Builtin* builtin = term.op == Op::call ? term.helper->builtin : term.builtin;
    const bool isNamed = builtin != nullptr && (term.op == Op::call || term.op == Op::builtin);
    return isNamed && !builtin->name.empty() && builtin->module.space != wall::walkModule.space;
  });
}

}  // namespace

std::vector<Lemma> readLemmas(std::string_view text, Source source) {
  const std::string file =
      fmt::format("import {}\nopen {}\n{}", wall::walkModule.name, wall::walkModule.space, text);
  std::vector<Lemma> lemmas;
  for (const Theorem& theorem : reader::Reader().readText("lemmas.lean", file)) {
    if (const auto* refusal = std::get_if<Unsupported>(&theorem.statement)) throw *refusal;
    lemmas.push_back(
        {source, reader::lastName(theorem.fullName), std::get<TermPtr>(theorem.statement)});
  }
  return lemmas;
}

std::vector<Lemma> rulesOfPlay(const Rules& rules) {
  std::vector<Lemma> lemmas = readLemmas(wall::rulesText(), Source::rule);
  std::erase_if(lemmas, [&](const Lemma& lemma) {
    return rules.burns != 1 && lemma.name.starts_with("one_burn");
  });
  return lemmas;
}

const std::vector<Lemma>& Prover::lemmasOfPlay(const Rules& rules) {
  if (lemmasOfPlay_.empty()) {
    lemmasOfPlay_ = rulesOfPlay(rules);
    std::ranges::move(readLemmas(invariantsText_, Source::invariant),
                      std::back_inserter(lemmasOfPlay_));
  }
  return lemmasOfPlay_;
}

bool Prover::isSound(const std::string& invariant, const Request& request, const Stop& stop) {
  if (const auto known = isSound_.find(invariant); known != isSound_.end()) return known->second;
  Request own{.rules = request.rules};
  own.proofSeconds = std::max(own.proofSeconds, request.proofSeconds);
  if (!request.effort.savePrefix.empty())
    own.effort.savePrefix = fmt::format("{}{}-", request.effort.savePrefix, invariant);
  std::set<std::string> used;  // By its proof in Lean.
  const reader::TokenFile file = reader::tokenize("", invariantsText_, stop);
  for (const reader::LeanCommand& command : reader::splitCommands(file)) {
    reader::Cursor in = command.afterKeyword();
    if (reader::lastName(in.next().text) != invariant) continue;
    while (!in.done()) used.insert(reader::lastName(in.next().text));
  }
  const std::vector<Lemma>& all = lemmasOfPlay(request.rules);
  const auto lemma = std::ranges::find(all, invariant, &Lemma::name);
  std::vector<Lemma> before;
  std::copy_if(all.begin(), lemma, std::back_inserter(before), [&](const Lemma& other) {
    return (other.source == Source::rule && other.name != niceRule) || used.contains(other.name);
  });
  return isSound_[invariant] = argue(lemma->statement, before, own, stop).proof.has_value();
}

// An invariant is proved once a proof turns out to need it. If it cannot be, the search starts
// again.
ProofAttempt Prover::argue(const TermPtr& statement, std::vector<Lemma> lemmas,
                           const Request& request, const Stop& stop, bool mayInfer) {
  for (;;) {
    std::erase_if(lemmas, [&](const Lemma& lemma) {
      return lemma.source == Source::invariant && isSound_.contains(lemma.name) &&
             !isSound_.at(lemma.name);
    });
    const Stop end = stop.within(request.proofSeconds);
    const auto infer = [&] { return byInvariant(statement, lemmas, request, end); };
    ProofAttempt result =
        seekProof(statement, lemmas, request, end, mayInfer ? infer : Inferring());
    const auto stands = [&](const Lemma& lemma) {
      return lemma.source != Source::invariant || isSound(lemma.name, request, stop);
    };
    if (!result.proof || std::ranges::all_of(result.proof->lemmas, stands)) return result;
  }
}

// The invariant is proved like any claim, and the claim from it. Whatever it rests on is listed for
// the claim too.
std::optional<engines::Proof> Prover::byInvariant(const TermPtr& statement,
                                                  std::vector<Lemma> lemmas, const Request& request,
                                                  const Stop& stop) {
  std::optional<Lemma> found = guessInvariant(statement, lemmas, request.rules, stop);
  // Its text would compute with a `Fin` where the term has that one's number.
  if (!found || anySubterm(*found->statement, [](const Term& term) { return hasFin(term.type); }))
    return std::nullopt;
  Request own = request;
  if (!own.effort.savePrefix.empty()) own.effort.savePrefix += "invariant-";
  const std::optional<engines::Proof> shown = argue(found->statement, lemmas, own, stop).proof;
  if (!shown) return std::nullopt;
  found->proof = std::make_shared<const engines::Proof>(*shown);
  lemmas.push_back(*found);
  std::optional<engines::Proof> proof = argue(statement, std::move(lemmas), request, stop).proof;
  if (!proof || !hasLemma(proof->lemmas, Source::found)) return proof;
  for (const Lemma& lemma : shown->lemmas)
    if (std::ranges::count(proof->lemmas, lemma.statement, &Lemma::statement) == 0)
      proof->lemmas.push_back(lemma);
  return proof;
}

ProofAttempt Prover::prove(const TermPtr& statement, const Request& request, const Stop& stop,
                           std::span<const Lemma> given) {
  ProofAttempt result;
  if (!isOfWallGame(*statement)) return result;
  attempt([&] {
    Symbols symbols;
    const Subjects subjects = subjectsOf(*statement, symbols);
    const auto helps = [&](const Lemma& lemma) {
      stop.poll();
      const Subjects its = subjectsOf(*lemma.statement, symbols);
      return std::ranges::includes(subjects, its) && !isPlain(its);
    };
    std::vector<Lemma> theirs;
    std::vector<Lemma> cited;
    for (const Lemma& lemma : given)
      (lemma.source == Source::cited ? cited : theirs).push_back(lemma);
    std::vector<Lemma> lemmas = relevance_.choose(statement, theirs, stop);
    // Z3 sees through such a theorem by itself, and its instances would crowd out others.
    std::erase_if(lemmas, [&](const Lemma& lemma) {
      return lemma.source == Source::user && isPlain(subjectsOf(*lemma.statement, symbols)) &&
             !anyUnfolded(*lemma.statement, [](const Term& term) { return term.op == Op::exists; });
    });
    const bool isReduction = hasLemma(given, Source::open);
    const bool isWitnessed = asksForWitness(*statement);
    if (isReduction ? !hasLemma(lemmas, Source::open) : lemmas.empty() && isWitnessed) return;
    // Lean has proved these of the published rules only.
    if (request.rules == Rules()) std::ranges::copy_if(cited, std::back_inserter(lemmas), helps);
    if (subjects.contains("play")) {
      std::ranges::copy_if(
          lemmasOfPlay(request.rules), std::back_inserter(lemmas),
          [&](const Lemma& lemma) { return helps(lemma) && lemma.name != niceRule; });
    }
    result = argue(statement, std::move(lemmas), request, stop, !isReduction && !isWitnessed);
    // A search for the witness can also show it.
    if (isWitnessed && (!result.proof || result.proof->lemmas.empty())) result = {};
  });
  return result;
}

}  // namespace advocate::smt
