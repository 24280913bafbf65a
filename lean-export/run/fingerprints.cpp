// What decides the compiled form of a module, without compiling it.
#include <fmt/format.h>

#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

// A library is too large to read. Lake's trace of a module has the hashes of all that it imports.
std::optional<std::string> libraryFingerprint(const Toolchain& toolchain,
                                              const std::string& module) {
  for (const fs::path& library : toolchain.libraries) {
    const fs::path olean = library / pathOf(module, ".olean");
    const fs::path trace = library / pathOf(module, ".trace");
    if (!fs::exists(olean)) continue;
    return fmt::format("{} {} {} {}", olean.string(), fs::file_size(olean),
                       fs::last_write_time(olean).time_since_epoch().count(),
                       fs::exists(trace) ? readFile(trace, maxModuleBytes) : "");
  }
  return std::nullopt;
}

}  // namespace

std::string Workspace::fingerprintOf(std::span<const std::string> modules) const {
  const std::lock_guard lock(building_);
  Fingerprints known;
  std::string all = toolchain_.lean.build;
  for (const std::string& module : modules) all += fingerprintOf(module, known);
  return all;
}

std::string Workspace::fingerprintOf(const std::string& module, Fingerprints& known) const {
  if (comesWithLean(module)) return module;
  // The empty entry ends a circle of imports, which `require` reports.
  const auto [entry, isNew] = known.try_emplace(module);
  if (!isNew) return entry->second;
  const std::optional<fs::path> file = fileOf(module);
  std::optional<std::string> text = file ? userText(*file) : ownText(module);
  if (!text) {
    const std::optional<std::string> built =
        builtAt(module) ? libraryFingerprint(toolchain_, module) : std::nullopt;
    const std::optional<fs::path> source = fileBelow(toolchain_.librarySources, module);
    if (built || !source) return entry->second = hashOf(module + built.value_or("nowhere"));
    text = userText(*source);
  }
  std::vector<std::string> imports = importsOf(*text);
  if (!file && module == wallModule) imports.emplace_back(standInModule);  // See `buildWalk`.
  std::string all = fmt::format("{}\n{}\n{}", module, file ? compiler_.fingerprint : "ours", *text);
  for (const std::string& imported : imports) all += fingerprintOf(imported, known);
  return entry->second = hashOf(all);
}

}  // namespace advocate::lean
