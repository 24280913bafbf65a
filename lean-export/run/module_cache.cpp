#include "lean-export/run/module_cache.hpp"

#include <fmt/format.h>

#include <map>

#include "checker/support/files.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr const char* sealEnding = ".seal";

// The bytes of each file of a compiled module, by what follows the module's name in the file's.
using Parts = std::map<std::string, std::string>;

// Lean maps these files into memory unchecked, so that one wrong byte can crash it.
std::string sealOf(const std::string& fingerprint, const Parts& parts) {
  std::string seal = hashOf(fingerprint) + "\n";
  for (const auto& [ending, bytes] : parts) seal += fmt::format("{} {}\n", ending, hashOf(bytes));
  return seal;
}

Parts readParts(const fs::path& folder, const std::string& stem) {
  Parts parts;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(stem + ".") && entry.is_regular_file()) {
      parts[name.substr(stem.size())] = readFile(entry.path(), maxModuleBytes);
    }
  }
  return parts;
}

void writeParts(const fs::path& folder, const std::string& stem, const Parts& parts) {
  fs::create_directories(folder);
  for (const auto& [ending, bytes] : parts) writeFile(folder / (stem + ending), bytes);
}

}  // namespace

std::string hashOf(const std::string& bytes) {
  return fmt::format("{:016x}", std::hash<std::string>()(bytes));
}

void keepInCache(const std::string& fingerprint, const fs::path& olean) {
  const std::optional<fs::path> cache = cacheFolder();
  if (!cache) return;
  try {
    Parts parts = readParts(olean.parent_path(), olean.stem());
    parts.emplace(sealEnding, sealOf(fingerprint, parts));
    writeParts(*cache / "modules", hashOf(fingerprint), parts);
  } catch (const std::runtime_error&) {
    return;
  }
}

bool restoreFromCache(const std::string& fingerprint, const fs::path& olean) {
  const std::optional<fs::path> cache = cacheFolder();
  if (!cache) return false;
  try {
    Parts parts = readParts(*cache / "modules", hashOf(fingerprint));
    const auto seal = parts.extract(sealEnding);
    if (!seal || seal.mapped() != sealOf(fingerprint, parts)) return false;
    writeParts(olean.parent_path(), olean.stem(), parts);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace advocate::lean
