// Deciding a theorem given as Lean text.
#pragma once

#include <string>

#include "checker/engines/replay.hpp"
#include "checker/games/games.hpp"
#include "checker/reader/reader.hpp"
#include "pipeline/circuits.hpp"

namespace advocate::tests {

// The last theorem of the file. Throws the reader's refusal.
inline language::TermPtr statementOf(const std::string& file) {
  const language::Theorem theorem = reader::Reader().readText("test.lean", file).back();
  if (const auto* reason = std::get_if<language::Unsupported>(&theorem.statement))
    throw language::Unsupported(*reason);
  return std::get<language::TermPtr>(theorem.statement);
}

inline language::Claim claimOf(const std::string& file) {
  return language::normalise(statementOf(file));
}

// From the binders and the statement, as in `(n : Nat) : n = n`.
inline std::string theoremStating(const std::string& statement, const std::string& helpers) {
  return "import Definitions.Def_AngelDevil_WallWalk\nimport Definitions.Def_SneakyAngel_Sigma\n"
         "open AngelDevil SneakyAngel\n" +
         helpers + "\ntheorem t " + statement + " := by sorry\n";
}

inline language::Claim claimStating(const std::string& statement, const std::string& helpers = "") {
  return claimOf(theoremStating(statement, helpers));
}

inline engines::Finding decideWith(const std::string& name, const language::Claim& claim,
                                   engines::Request request, const Stop& stop = {}) {
  pipeline::Engines all;
  all.random = engines::RandomEngine(300);
  request.engine = name;
  return pipeline::BoundedCheck(all, claim, request, stop).until(stop);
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
