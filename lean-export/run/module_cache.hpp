// What Lean has made, kept between runs. The cache only saves time: an entry that is damaged
// counts as absent, and one that cannot be written is no error.
#pragma once

#include <filesystem>
#include <string>

namespace advocate::lean {

std::string hashOf(const std::string& bytes);

/// `fingerprint` is all that decides the compiled form. The files that Lean writes beside `olean`
/// go with it.
void keepInCache(const std::string& fingerprint, const std::filesystem::path& olean);
bool restoreFromCache(const std::string& fingerprint, const std::filesystem::path& olean);

}  // namespace advocate::lean
