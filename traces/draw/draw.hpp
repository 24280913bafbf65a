// Pictures of a trace. Where no marks are given, a blocked landing, a burn that is not Nice and the
// squares that trap the Angel are marked.
#pragma once

#include <string>

#include "traces/recorded.hpp"

namespace advocate {

/// A compact board with its legend, in UTF-8. `colour` adds a terminal's escape codes.
std::string drawText(const Trace& trace, const Marks& marks = {}, bool colour = false);

std::string drawSvg(const Trace& trace, const Marks& marks = {});

/// One page that steps through the trace. Throws `InputError` for one that is too long.
std::string drawHtml(const Trace& trace, const Marks& marks = {});

}  // namespace advocate
