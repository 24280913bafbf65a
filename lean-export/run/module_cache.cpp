#include "lean-export/run/module_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/run/find_lean.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr const char* sealEnding = ".seal";
constexpr std::size_t nameDigits = 16;
constexpr std::size_t maxPartBytes = std::size_t{1} << 30U;

// The bytes of each file of a compiled module, by what follows the module's name in the file's.
using Parts = std::map<std::string, std::string>;

// The entry's seal has the whole hash.
std::string entryName(const std::string& fingerprint) {
  return hashOf(fingerprint).substr(0, nameDigits);
}

// Lean maps these files into memory unchecked, so that one wrong byte can crash it.
std::string sealOf(const std::string& fingerprint, const Parts& parts) {
  std::string seal = hashOf(fingerprint) + "\n";
  for (const auto& [ending, bytes] : parts) seal += fmt::format("{} {}\n", ending, hashOf(bytes));
  return seal;
}

template <class Number>
Number storedAt(const std::string& bytes, std::size_t offset) {
  Number number = 0;
  std::memcpy(&number, &bytes[offset], sizeof number);
  return number;
}

// The header has the address for which the file is laid out, and then that of its root object,
// which comes last. A Lean with another header gets the benefit of the doubt.
bool isWholeOlean(const std::string& bytes) {
  constexpr std::size_t baseAt = 80;
  constexpr std::size_t rootAt = 88;
  constexpr std::size_t sizeWithinObject = 4;
  if (bytes.size() < rootAt + 8) return false;
  const auto root = storedAt<std::uint64_t>(bytes, rootAt) - storedAt<std::uint64_t>(bytes, baseAt);
  if (root > maxPartBytes) return true;
  return root + 8 <= bytes.size() &&
         root + storedAt<std::uint16_t>(bytes, root + sizeWithinObject) <= bytes.size();
}

std::optional<std::string> endingCutShort(const Parts& parts) {
  for (const auto& [ending, bytes] : parts) {
    const bool isOlean = ending.starts_with(".olean") || ending == ".ir" || ending == ".ir.sig";
    const bool isJson = ending == ".reading" || ending == ".doubts" || ending == ".json";
    if ((isOlean && !isWholeOlean(bytes)) || (isJson && !nlohmann::json::accept(bytes)))
      return ending;
  }
  return std::nullopt;
}

Parts partsBeside(const fs::path& olean) {
  const std::string stem = olean.stem();
  Parts parts;
  for (const fs::directory_entry& entry : fs::directory_iterator(olean.parent_path())) {
    const std::string name = entry.path().filename();
    if (name.starts_with(stem + ".") && entry.is_regular_file())
      parts[name.substr(stem.size())] = readFile(entry.path(), maxPartBytes);
  }
  return parts;
}

void writeParts(const fs::path& folder, const std::string& stem, const Parts& parts) {
  fs::create_directories(folder);
  for (const auto& [ending, bytes] : parts) writeFile(folder / (stem + ending), bytes);
}

std::uintmax_t mostCachedBytes() {
  const std::string given = environmentVariable("ADVOCATE_CACHE_MB");
  std::uint32_t megabytes = 500;
  std::from_chars(given.data(), given.data() + given.size(), megabytes);
  return std::uintmax_t{megabytes} << 20U;
}

// A part of an entry, or the draft of one that a killed run has left.
bool isCacheName(const std::string& name) {
  return (name.find_first_not_of("0123456789abcdef") == nameDigits && name[nameDigits] == '.') ||
         (name.starts_with(".advocate-") && name.ends_with(".tmp"));
}

// Another run that is reading an entry meanwhile finds it damaged.
void trimCache(const fs::path& folder) {
  struct Entry {
    fs::file_time_type used = fs::file_time_type::min();
    std::uintmax_t bytes = 0;
    std::vector<fs::path> files;
  };
  std::map<std::string, Entry> entries;
  std::uintmax_t total = 0;
  std::error_code gone;
  for (const fs::directory_entry& file : fs::directory_iterator(folder, gone)) {
    const std::uintmax_t bytes = file.file_size(gone);
    const std::string name = file.path().filename();
    if (gone || !isCacheName(name)) continue;
    Entry& entry = entries[name.substr(0, name.find('.', 1))];
    entry.used = std::max(entry.used, file.last_write_time(gone));
    entry.bytes += bytes;
    entry.files.push_back(file);
    total += bytes;
  }
  std::multimap<fs::file_time_type, const Entry*> byUse;
  for (const auto& [name, entry] : entries) byUse.emplace(entry.used, &entry);
  const std::uintmax_t most = mostCachedBytes();
  for (const auto& [used, entry] : byUse) {
    if (total <= most) break;
    for (const fs::path& file : entry->files) fs::remove(file, gone);
    total -= entry->bytes;
  }
}

}  // namespace

std::optional<std::string> partCutShort(const fs::path& olean) {
  const std::optional<std::string> ending = endingCutShort(partsBeside(olean));
  return ending ? std::optional(olean.stem().string() + *ending) : std::nullopt;
}

void keepInCache(const std::string& fingerprint, const fs::path& olean) {
  const std::optional<fs::path> cache = cacheFolder();
  if (!cache) return;
  try {
    Parts parts = partsBeside(olean);
    if (endingCutShort(parts)) return;
    parts.emplace(sealEnding, sealOf(fingerprint, parts));
    writeParts(*cache / "modules", entryName(fingerprint), parts);
    trimCache(*cache / "modules");
  } catch (const std::runtime_error&) {
    return;
  }
}

bool restoreFromCache(const std::string& fingerprint, const fs::path& olean) {
  const std::optional<fs::path> cache = cacheFolder();
  if (!cache) return false;
  try {
    const std::string entry = *cache / "modules" / entryName(fingerprint);
    const std::string seal = readFile(entry + sealEnding, maxPartBytes);
    Parts parts;
    std::istringstream words(seal.substr(seal.find('\n') + 1));
    for (std::string ending, hash; words >> ending >> hash;)
      parts[ending] = readFile(entry + ending, maxPartBytes);
    if (seal != sealOf(fingerprint, parts) || endingCutShort(parts)) return false;
    writeParts(olean.parent_path(), olean.stem(), parts);
    std::error_code readOnly;
    fs::last_write_time(entry + sealEnding, fs::file_time_type::clock::now(), readOnly);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace advocate::lean
