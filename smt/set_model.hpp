// Z3 models a set as any predicate. A counterexample needs one that can be written down.
#pragma once

#include "checker/engines/engine.hpp"
#include "smt/translator.hpp"

namespace advocate::smt {

/// The values with sets that agree with the model where the claim looks, and are simple elsewhere.
/// If no such sets refute the claim, the values that come back fail their replay.
claims::Assignment withSets(const engines::Query& query, Session& session,
                            const Translator& translator, const z3::model& model,
                            claims::Assignment values);

}  // namespace advocate::smt
