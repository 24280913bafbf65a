#include "lean-export/certify/referee.hpp"

#include "checker/language/alike.hpp"
#include "checker/language/build.hpp"
#include "lean-export/certify/proof/paper.hpp"
#include "lean-export/certify/submission.hpp"

namespace advocate::lean {

using namespace language;

namespace {

bool speaksOfWholeGame(const Term& statement) {
  return anyUnfolded(statement, [](const Term& term) {
    return term.op == Op::call && (term.helper->name == "SneakyAngel.bigSigma" ||
                                   term.helper->name == "SneakyAngel.sigmaHat");
  });
}

}  // namespace

bool isOfWholeGames(const Theorem& theorem) { return theorem.place.file == "catalogue/games.lean"; }

std::optional<engines::Finding> PaperReferee::decide(const Theorem& theorem, const Stop& stop) {
  const Term& statement = *std::get<TermPtr>(theorem.statement);
  if (!theorem.restatement || !speaksOfWholeGame(statement)) return std::nullopt;
  std::optional<engines::Finding> finding;
  engines::attempt([&] {
    if (!stated_) stated_ = readers_.readCatalogue(isOfWholeGames);
    for (const Theorem& ours : *stated_) {
      const auto* its = std::get_if<TermPtr>(&ours.statement);
      if (finding || !isOfWholeGames(ours) || its == nullptr || !areAlike(statement, **its))
        continue;
      TheoremFile file(theorem);
      file.add(theorem, solutionName, citingPaper(ours.name, Bringing::imported).value());
      std::string text = file.text();
      if (!kernel_.objectionTo(text, Submission::proof, theorem, stop))
        finding = {engines::Proved{.proof = engines::Proof{.cited = ours.name}},
                   std::string(paperEngine)};
    }
  });
  return finding;
}

}  // namespace advocate::lean
