// Everything that is reported about one theorem.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/engines/verdict.hpp"
#include "checker/language/diagnosis.hpp"
#include "checker/language/theorem.hpp"
#include "cli/command.hpp"
#include "traces/marks.hpp"

namespace advocate::cli {

/// A finding, with the reasons behind its example if it has one.
struct Explained {
  engines::Finding finding;
  std::optional<claims::Diagnosis> diagnosis;
};

/// The finding on a claim without one of its hypotheses.
struct Probe {
  std::string hypothesis;
  Explained without;
};

struct Disproof {
  std::string file;                  ///< Empty if none could be written.
  std::optional<std::string> doubt;  ///< Why there is none, or why Lean has not accepted it.
};

struct Checked {
  claims::Theorem theorem;
  claims::Claim claim;  ///< Empty if the statement is unsupported.
  Explained result;
  std::vector<Probe> probes;
  double seconds = 0;
  std::string repeat;  ///< The command that finds the example again.
  std::optional<Disproof> disproof;
  bool showsStatement = false;
};

/// Puts the theorem in normal form, and has `decide` give its finding unless it is unsupported.
/// `stop` is for the diagnosis of an example.
Checked checkWith(const claims::Theorem& theorem, const Rules& rules, const Stop& stop,
                  const std::function<engines::Finding(const claims::Claim&)>& decide);

Explained explained(const claims::Claim& claim, const Rules& rules, engines::Finding finding,
                    const Stop& stop);

/// The statement with every bracket and cast, after the helpers that it uses.
std::vector<std::string> understood(const claims::Term& statement);

Marks marksOf(const claims::Diagnosis& diagnosis, const std::string& title);

Exit exitOf(const engines::Verdict& verdict);

}  // namespace advocate::cli
