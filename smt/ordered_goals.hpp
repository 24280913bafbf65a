// Goals without a play, such as a recursion's at each depth. If any is true, one is the first, so
// each may assume that those before it are false, as an induction would.
#pragma once

#include "smt/session.hpp"

namespace advocate::smt {

bool asksInOrder(const Query& query);

/// Without its last goals, for as long as each can be true only if the one before it is.
Query withoutImpliedGoals(Query query);

}  // namespace advocate::smt
