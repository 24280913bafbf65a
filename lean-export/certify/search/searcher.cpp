#include "lean-export/certify/search/searcher.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "checker/games/wall/names.hpp"
#include "checker/reader/names.hpp"
#include "checker/reader/reader.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

using engines::Lemma;

// No engine can take this one, so it is not among the game's `Proof.` theorems.
const Lemma escapes{Lemma::Source::cited,
                    "escapes",
                    {},
                    "∀ (D : DevilStrategy) (p : Nat), Nice p D → 2 ≤ p → Escapes wallAngel D"};

// Their texts are in the game's namespace.
const std::vector<Lemma>& lemmasOfGame() {
  static const std::vector<Lemma> all = [] {
    std::vector<Lemma> lemmas{escapes};
    for (const auto& [text, source] : {std::pair{wall::invariantsText(), Lemma::Source::invariant},
                                       {wall::theoremsText(), Lemma::Source::cited}}) {
      const std::string file = fmt::format("open {}\n{}", wall::walkModule.space, text);
      for (const language::Theorem& theorem : reader::Reader().readText("", file))
        lemmas.push_back({source, reader::lastName(theorem.fullName), {}, theorem.source.text});
    }
    return lemmas;
  }();
  return all;
}

Lemma lemmaOf(const Entry& entry) {
  const bool isProved = entry.standing == Entry::Standing::proved;
  return {isProved ? Lemma::Source::user : Lemma::Source::open, entry.theorem.name};
}

}  // namespace

nlohmann::json Searcher::ask(const Task& task, const Stop& stop) {
  constexpr double heartbeatsInSecond = 8'000;
  constexpr double leeway = 30;
  const double seconds = task.request.proofSeconds;
  nlohmann::json offers = nlohmann::json::array();
  const auto offer = [&](const Lemma& lemma, const std::string& name, bool hasProof) {
    offers.push_back({{"name", name},
                      {"text", lemma.text},
                      {"isOpen", lemma.source == Lemma::Source::open},
                      {"hasProof", hasProof},
                      {"isNeeded", std::ranges::count(task.needed, lemma.name) > 0}});
  };
  for (const Lemma& lemma : lemmasOfGame()) offer(lemma, lemma.name, true);
  for (const Entry* entry : task.lemmas)
    offer(lemmaOf(*entry), entry->theorem.fullName, entry->proof.has_value());

  const language::Theorem& theorem = task.theorem;
  const Project project = projectOf(theorem, named_);
  latest_ = stop;
  if (!readers_.contains(project)) {
    readers_.try_emplace(project, project.folder, Toolchains(stop).of(project), std::nullopt,
                         Stop().unless(isWanted_), Extras{.restates = true});
  }
  return readers_.at(project).callOn(
      theorem.place.file, *theorem.source.file,
      {"Searching", "Search.answer", {}, "Advocate.Searched", leeway + 6 * seconds},
      {{"name", theorem.name == "example" ? "" : theorem.fullName},
       {"lines", {theorem.firstLine, theorem.lastLine}},
       {"offers", offers},
       {"hasThreads", task.request.effort.jobs > 1},
       {"heartbeats", static_cast<Int>(seconds * heartbeatsInSecond)}});
}

std::optional<SearchedProof> Searcher::search(const Task& task, const Stop& stop) {
  nlohmann::json answer;
  try {
    Kernel::guarded([&] {
      answer = ask(task, stop);
      return std::nullopt;
    });
  } catch (const ImportFailure&) {
    return std::nullopt;
  }
  if (!answer.contains("script")) return std::nullopt;
  SearchedProof found{{.seconds = secondsToGrind}};
  std::string& tactics = found.attempt.script.tactics;
  tactics = fmt::format("{}", fmt::join(answer.at("script").get<std::vector<std::string>>(), "\n"));
  for (const std::size_t place : answer.at("lemmas")) {
    std::string reference;
    if (place < lemmasOfGame().size()) {
      reference = (place == 0 ? "NoReturn." : "Proof.") +
                  found.proof.lemmas.emplace_back(lemmasOfGame()[place]).name;
    } else {
      const Entry* entry = task.lemmas.at(place - lemmasOfGame().size());
      found.proof.lemmas.push_back(lemmaOf(*entry));
      reference = found.attempt.uses.emplace_back(entry)->reference();
    }
    tactics = replaced(tactics, fmt::format("«lemma {}»", place), reference);
  }
  return found;
}

}  // namespace advocate::lean
