// Z3 models a set as any predicate. A counterexample needs one that can be written down.
#pragma once

#include "checker/engines/bounded.hpp"
#include "smt/translator.hpp"

namespace advocate::smt {

/// The values with sets that agree with the model where the claim looks, and are simple elsewhere.
/// If no such sets refute the claim, the values that come back fail their replay.
Assignment withSets(const Query& query, Session& session, const Translator& translator,
                    const z3::model& model, Assignment values);

}  // namespace advocate::smt
