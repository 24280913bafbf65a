// What Lean is asked about a counterexample or a witness, and what its answer does to the verdict.
// Every engine rests on the one translator, so only Lean can tell when that has misread a theorem.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "checker/engines/examination.hpp"

namespace advocate::lean {

/// A finding that awaits Lean, which may change it.
struct Case {
  const language::Theorem* theorem;
  engines::Examination* made;
  Rules rules;
};

/// Whether Lean has read the theorem, and it is refuted or is proved by a witness.
bool awaitsLean(const language::Theorem& theorem, const engines::Finding& finding);

/// The `Example` of Witness.lean.
nlohmann::json exampleForLean(const engines::Examination& made, const Rules& rules);

/// Leaves the claim undecided, unless the `opinion` of Witness.lean is null.
void heed(const nlohmann::json& opinion, engines::Examination& made);

/// Leaves the claim undecided, and names the values that would have decided it.
void withdraw(engines::Undecided why, engines::Examination& made);

}  // namespace advocate::lean
