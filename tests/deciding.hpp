// Deciding a theorem given as Lean text.
#pragma once

#include <string>

#include "checker/engines/decide.hpp"
#include "checker/engines/random.hpp"
#include "checker/engines/search.hpp"
#include "checker/reader/reader.hpp"
#include "smt/z3_engine.hpp"

namespace advocate::tests {

// The last theorem of the file. Throws the reader's refusal.
inline claims::TermPtr statementOf(const std::string& file) {
  const claims::Theorem theorem = claims::Reader().readText("test.lean", file).back();
  if (const auto* reason = std::get_if<claims::Unsupported>(&theorem.statement))
    throw claims::Unsupported(*reason);
  return std::get<claims::TermPtr>(theorem.statement);
}

inline claims::Claim claimOf(const std::string& file) {
  return claims::normalise(statementOf(file));
}

// From the binders and the statement, as in `(n : Nat) : n = n`.
inline std::string theoremStating(const std::string& statement, const std::string& helpers) {
  return "import Definitions.Def_AngelDevil_WallWalk\nimport Definitions.Def_SneakyAngel_Sigma\n"
         "open AngelDevil SneakyAngel\n" +
         helpers + "\ntheorem t " + statement + " := by sorry\n";
}

inline claims::Claim claimStating(const std::string& statement, const std::string& helpers = "") {
  return claimOf(theoremStating(statement, helpers));
}

inline engines::Finding decideWith(const std::string& name, const claims::Claim& claim,
                                   const engines::Request& request, const Stop& stop = {}) {
  engines::SearchEngine search;
  smt::Z3Engine z3;
  engines::RandomEngine random(300);
  std::vector<engines::Engine*> chosen{&search, &z3, &random};
  std::erase_if(chosen, [&](const engines::Engine* engine) {
    return name != "auto" && engine->name() != name;
  });
  return engines::decide(claim, request, chosen, stop);
}

// Such as `refuted 3`, `holds` or `undecided overflow`.
inline std::string summaryOf(const engines::Finding& finding) {
  std::string name(nameOf(finding.verdict));
  if (const auto* undecided = std::get_if<engines::Undecided>(&finding.verdict)) {
    return name + " " + std::string(nameOf(undecided->reason));
  }
  return finding.example() != nullptr ? name + " " + std::to_string(finding.example()->rounds)
                                      : name;
}

}  // namespace advocate::tests
