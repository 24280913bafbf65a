// The files that `check` writes: the report, and those of `--save`, `--proof`, `--disproof` and
// `--smt2`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/check/options.hpp"
#include "cli/outputs.hpp"

namespace advocate::cli {

std::string proofFile(const std::string& folder, const std::string& stem);
std::string reductionFile(const std::string& folder, const std::string& stem);
std::string disproofFile(const std::string& folder, const std::string& stem);

/// Makes the folders, and throws `InputError` for any file that the run could not write, or must
/// not. The theorems have been read by then.
Outputs prepareOutputs(const CheckOptions& options, const std::vector<Selected>& theorems);

/// Writes `PATH.json` and `PATH.svg`, or neither if one must not be replaced. Either text may be
/// empty.
void saveExample(Outputs& outputs, const std::string& path, const std::string& trace,
                 std::string picture);

/// Moves the queries that the solver has left in `drafts` into the folder. One that cannot be
/// written is returned, and does not hold up the others.
std::vector<InputError> saveQueries(const Outputs& outputs, const std::filesystem::path& drafts,
                                    const std::filesystem::path& folder);

}  // namespace advocate::cli
