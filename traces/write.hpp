// Traces as JSON text, with every rule of their game recorded.
#pragma once

#include <span>
#include <string>

#include "traces/recorded.hpp"

namespace advocate {

/// One line, with its newline: an entry of JSON Lines.
std::string traceLine(const Trace& trace, std::span<const SingleStep> singleSteps = {});

/// A document for people to read, in lines of at most 100 columns.
std::string traceDocument(const Trace& trace);

/// The Informal Trace Format of Quint and Apalache, with one state for each position of the Angel.
/// Its variables are `round`, `angel`, `burned`, `result` and, in the wall game, `wall`. Throws
/// `InputError` for a game that is too long for it.
std::string traceItf(const Trace& trace);

std::string jsonOf(Point v);
std::string jsonOf(const Burn& burn);
std::string jsonOf(const Wall& wall);
std::string jsonOf(const SingleStep& step);
/// A number, or `null`.
std::string jsonOf(std::optional<Int> number);

}  // namespace advocate
