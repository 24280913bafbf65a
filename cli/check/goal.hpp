// One request of Advocate.lean: a line of JSON on standard input, and a reply on standard output.
#pragma once

#include "cli/check/options.hpp"

namespace advocate::cli {

/// Any further input, or its end, stops the work as Ctrl-C does.
Exit answerTactic(const CheckOptions& options, const Stop& stop);

}  // namespace advocate::cli
