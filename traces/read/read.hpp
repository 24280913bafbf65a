// Reading traces. Failures throw `InputError` with the file, the place and the cause.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/support/folders.hpp"
#include "traces/recorded.hpp"

namespace advocate {

/// One JSON trace, several in a row (JSON Lines), the counterexamples of a `check --json` report,
/// or a burn list. There is at least one.
std::vector<Recorded> readTraces(std::string_view text, const std::string& name);

/// `readTraces` on a file, or on standard input for `-`.
std::vector<Recorded> readTraceFile(const std::string& path);

/// Each path itself or, for a folder, the `.json` and `.jsonl` files below it, in order.
FoundFiles traceFiles(const std::vector<std::string>& paths);

/// The traces of traces/corpus, which are built into the program.
std::vector<Recorded> loadCorpus();

}  // namespace advocate
