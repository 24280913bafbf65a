// Traces in the Informal Trace Format of Quint and Apalache.
#pragma once

#include <string>

#include "checker/rules/trace.hpp"

namespace advocate {

/// Every state of the format repeats the whole burned set, so its size is quadratic in the rounds.
inline constexpr Int maxItfRounds = 2000;

/// The text of a `.itf.json` file, with one state for each position of the Angel. Its variables
/// are `round`, `angel`, `burned`, `result` and, in the wall game, `wall`.
/// Throws `InputError` for more than `maxItfRounds` rounds.
std::string traceItf(const Trace& trace);

}  // namespace advocate
