// Everything that is reported about one theorem.
#pragma once

#include "checker/engines/examination.hpp"
#include "checker/support/error.hpp"

namespace advocate::pipeline {

/// A proof or a disproof.
struct LeanFile {
  std::string text;                   ///< Empty if none could be made, and once it is written.
  std::optional<std::string> doubt;   ///< Why there is none, or why Lean has not accepted it.
  std::vector<std::string> refusals;  ///< What Prove2Me's rules have against it.
  std::string file;                   ///< Where it was written.
};

struct Checked : engines::Examination {
  language::Theorem theorem;
  std::string repeat;  ///< The command that finds the example again.
  std::optional<LeanFile> disproof;
  std::optional<LeanFile> proof;
  /// For a claim that is not proved: how it follows from lemmas of which some are open.
  std::optional<engines::Proof> consequence;

  std::optional<LeanFile> reduction;  ///< A proof that assumes or imports some of its lemmas.
  std::optional<InputError> unsaved;  ///< Why its queries could not all be saved.
  bool showsStatement = false;

  /// Its proof or its consequence, if it has one.
  [[nodiscard]] const std::optional<engines::Proof>& argument() const {
    const auto* proved = std::get_if<engines::Proved>(&result.finding.verdict);
    return proved != nullptr ? proved->proof : consequence;
  }
};

}  // namespace advocate::pipeline
