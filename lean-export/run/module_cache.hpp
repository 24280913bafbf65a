// What Lean has made, kept between runs. The cache only saves time: an entry that is damaged
// counts as absent, and one that cannot be written is no error. Beyond its size, the entries that
// have gone unused the longest are dropped.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace advocate::lean {

/// The name of a file of this module that ends too soon, if there is one. Lean reports no error
/// when a write fails, and crashes when it loads such a file.
std::optional<std::string> partCutShort(const std::filesystem::path& olean);

/// `fingerprint` is all that decides the compiled form. The files that Lean writes beside `olean`
/// go with it. A module with a part that is cut short is not kept.
void keepInCache(const std::string& fingerprint, const std::filesystem::path& olean);
bool restoreFromCache(const std::string& fingerprint, const std::filesystem::path& olean);

}  // namespace advocate::lean
