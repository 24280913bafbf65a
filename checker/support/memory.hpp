// The limit on the memory of the whole run: this process, and the programs that it starts.
//
// What counts is resident memory that no file backs, so neither Z3's code nor the libraries that
// Lean maps. None of these functions but `usualMemoryLimit` allocates, and any thread may call
// them.
#pragma once

#include <string>

#include "checker/rules/checked.hpp"

namespace advocate {

inline constexpr Int megabyte = Int{1} << 20;

/// Half of the machine's memory or of the container's, and at most 8 GB. `root` is put before the
/// paths /proc and /sys.
Int usualMemoryLimit(const std::string& root = "");

/// In bytes, as all sizes here. There is no limit until one is set.
void setMemoryLimit(Int bytes);
Int memoryLimit();

/// Sets so much more aside for a program of ours that is waiting, or less if it is negative.
void reserveMemory(Int bytes);

/// What this process holds, or another. It is 0 if that cannot be found out.
Int heldMemory();
Int heldMemory(int process);

/// Hands what has been freed back to the system, after which it no longer counts.
void releaseFreedMemory();

/// How often this process has been found beyond the limit.
Int memoryExcesses();

/// Whether it has been since there were so many excesses. It looks at most once a millisecond.
bool hasPassedMemoryLimit(Int earlierExcesses);

/// Whether this process may take so much more. A refusal counts as an excess. It leaves a little
/// room beyond the limit, so that work which polls a `Stop` is ended by that, and can be reported.
bool mayAllocate(Int bytes);

}  // namespace advocate
