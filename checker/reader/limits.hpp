// The reader's limits. They keep its time, and the stack of whatever walks a term, bounded.
#pragma once

#include <cstddef>

namespace advocate::reader::limits {

constexpr std::size_t fileBytes = 4U << 20U;
constexpr int nesting = 500;                ///< Of a term with its helpers unfolded.
constexpr std::size_t termSize = 200'000;   ///< Likewise.
constexpr int typeSize = 100;               ///< With its abbreviations unfolded.
constexpr std::size_t steps = 3'000'000;    ///< Of working out one statement's types.
constexpr std::size_t scopeEntries = 1000;  ///< `open`s and `variable`s in force, each.
constexpr std::size_t sections = 100;
constexpr std::size_t importDepth = 200;
constexpr std::size_t nameBytes = 1000;

}  // namespace advocate::reader::limits
