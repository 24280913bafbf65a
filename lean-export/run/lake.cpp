#include "lean-export/run/lake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "checker/support/error.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/run/module_cache.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t maxLakeFileBytes = std::size_t{1} << 24U;

std::string textOrNothing(const fs::path& file) {
  try {
    return readFile(file, maxLakeFileBytes);
  } catch (const InputError&) {
    return "";
  }
}

bool requiresPackages(const fs::path& project) {
  std::istringstream lines(textOrNothing(lakefileOf(project)));
  for (std::string line; std::getline(lines >> std::ws, line);) {
    if (line.starts_with("require") || line.starts_with("[[require")) return true;
  }
  return false;
}

std::string fieldOr(const nlohmann::json& object, const char* key, const std::string& usual) {
  return object.contains(key) && !object[key].is_null() ? object[key].get<std::string>() : usual;
}

// Adds the packages of a manifest, each in place of any that has its name.
void readManifest(const fs::path& project, const char* name, fs::path& fetched,
                  std::vector<LakePackage>& packages) {
  const fs::path file = project / name;
  if (std::error_code absent; !fs::exists(file, absent)) return;
  try {
    const auto manifest = nlohmann::json::parse(textOrNothing(file));
    fetched = fieldOr(manifest, "packagesDir", fetched);
    for (const nlohmann::json& entry : manifest.value("packages", nlohmann::json::array())) {
      LakePackage package{entry.at("name")};
      const bool isLocal = entry.at("type") == "path";
      const fs::path checkout = fetched / unquotedName(package.name);
      const fs::path below = isLocal ? fs::path(entry.at("dir").get<std::string>())
                                     : checkout / fieldOr(entry, "subDir", "");
      if (!isLocal) package.revision = fieldOr(entry, "rev", "");
      package.checkout = (project / checkout).lexically_normal();
      package.folder = (project / below).lexically_normal();
      const fs::path config = fieldOr(entry, "configFile", "");
      package.lakefile =
          config.has_extension() ? package.folder / config : lakefileOf(package.folder);
      if (std::error_code absent; !fs::exists(package.lakefile, absent))
        package.lakefile = lakefileOf(package.folder);
      package.isUsers = isLocal && !entry.value("inherited", false);
      std::erase_if(packages, [&](const LakePackage& other) { return other.name == package.name; });
      packages.push_back(std::move(package));
    }
  } catch (const nlohmann::json::exception&) {
    throw Unavailable(fmt::format("{} is not a manifest that advocate can read",
                                  file.lexically_normal().string()));
  }
}

void markMathlibs(const LakePackage& mathlib, std::vector<LakePackage>& packages) {
  std::vector<LakePackage> own{mathlib};
  fs::path fetched;
  readManifest(mathlib.folder, "lake-manifest.json", fetched, own);
  for (LakePackage& package : packages)
    package.comesWithMathlib = std::ranges::count(own, package.name, &LakePackage::name) > 0;
}

// Whether all that has been built in the usual place has its sources in the usual place.
bool showsUsualLayout(const fs::path& folder) {
  std::error_code absent;
  const fs::directory_iterator built(usualLayout(folder).library, absent);
  return built != fs::directory_iterator() &&
         std::all_of(begin(built), end(built), [&](const fs::directory_entry& entry) {
           const std::string name = entry.path().filename();
           const std::string root = name.substr(0, name.find('.'));
           return fs::exists(folder / root, absent) ||
                  fs::exists(folder / (root + ".lean"), absent);
         });
}

// A package that has the lakefile and the small files beside it, all as copies. Whatever it
// requires is an empty package in the folder above, so that Lake has no way to the user's files.
void copyLakefile(const LakePackage& package, std::span<const LakePackage> required,
                  const fs::path& copy) {
  fs::create_directory(copy);
  std::error_code unread;
  for (const fs::directory_entry& entry : fs::directory_iterator(package.folder, unread)) {
    const fs::path name = entry.path().filename();
    if (entry.is_regular_file(unread) && entry.file_size(unread) <= std::uintmax_t{1} << 16U &&
        name.stem() != "lakefile" && name != "lake-manifest.json" && name != ".git")
      fs::copy_file(entry, copy / name, unread);
  }
  writeFile(copy / ("lakefile" + package.lakefile.extension().string()),
            textOrNothing(package.lakefile));
  nlohmann::json entries = nlohmann::json::array();
  for (const LakePackage& other : required) {
    const std::string empty = fmt::format("../empty-{}", entries.size());
    fs::create_directory(copy / empty);
    writeFile(copy / empty / "lakefile.toml", "name = " + nlohmann::json(other.name).dump());
    entries.push_back({{"type", "path"},
                       {"name", other.name},
                       {"dir", empty},
                       {"inherited", false},
                       {"configFile", "lakefile.toml"}});
  }
  writeFile(copy / "lake-manifest.json",
            nlohmann::json{{"version", "1.1.0"}, {"packages", entries}}.dump());
}

// The folders that `lake env` gives for a private copy, relative to that unless they are absolute.
nlohmann::json evaluateLakefile(const LakePackage& package, std::span<const LakePackage> required,
                                const Installation& lean, const Stop& stop) {
  constexpr double mostSeconds = 120;
  const ScratchFolder place;
  const fs::path top = fs::canonical(place.path());
  const fs::path copy = top / "package";
  copyLakefile(package, required, copy);
  const Invocation invocation{
      {lean.programs / "lake", "--no-cache", "--keep-toolchain", "env"},
      copy,
      {{"GIT_ALLOW_PROTOCOL", "none"}, {"LEAN_PATH", ""}, {"LEAN_SRC_PATH", ""}, {"PWD", copy}}};
  const std::string variables = "\n" + outputOf(invocation, stop.within(mostSeconds));
  const auto foldersOf = [&](const std::string& variable) {
    std::vector<std::string> folders;
    for (const std::string folder : foldersIn(textAfter(variables, "\n" + variable + "=", "\n"))) {
      if (fs::path(folder).lexically_normal().string().starts_with(top.string() + "/empty-") ||
          folder.starts_with(lean.programs.parent_path().string() + "/src/lean") ||
          folder.starts_with(lean.programs.parent_path().string() + "/lib/lean"))
        continue;
      folders.push_back(
          folder.starts_with(copy.string()) ? "." + folder.substr(copy.string().size()) : folder);
    }
    return folders;
  };
  return {{"sources", foldersOf("LEAN_SRC_PATH")}, {"libraries", foldersOf("LEAN_PATH")}};
}

LakeLayout evaluatedLayout(const LakePackage& package, std::span<const LakePackage> required,
                           const Installation& lean, const Stop& stop) {
  const std::string fingerprint =
      fmt::format("layout\n{}{}", lean.build, textOrNothing(package.lakefile));
  const ScratchFolder place;
  const fs::path file = place.path() / "layout.json";
  if (!restoreFromCache(fingerprint, file)) {
    writeFile(file, evaluateLakefile(package, required, lean, stop).dump());
    keepInCache(fingerprint, file);
  }
  const auto folders = nlohmann::json::parse(readFile(file, maxLakeFileBytes));
  const auto placed = [&](const std::string& folder) {
    return (package.folder / folder).lexically_normal();
  };
  LakeLayout layout = usualLayout(package.folder);
  if (!folders.at("sources").empty()) layout.sources.clear();
  for (const nlohmann::json& folder : folders.at("sources"))
    layout.sources.push_back(placed(folder));
  if (!folders.at("libraries").empty()) layout.library = placed(folders.at("libraries").front());
  return layout;
}

}  // namespace

fs::path lakefileOf(const fs::path& folder) {
  std::error_code absent;
  const fs::path inLean = folder / "lakefile.lean";
  return fs::exists(inLean, absent) ? inLean : folder / "lakefile.toml";
}

bool isLakeProject(const fs::path& folder) {
  std::error_code absent;
  return fs::exists(lakefileOf(folder), absent);
}

bool LakePackage::mayMoveFolders() const {
  const std::string text = textOrNothing(lakefile);
  return std::ranges::any_of(std::array{"srcDir", "buildDir", "leanLibDir"},
                             [&](const char* key) { return text.find(key) != std::string::npos; });
}

std::optional<std::string> LakePackage::otherRevision() const {
  const auto firstLine = [&](const std::string& name) {
    const std::string text = textOrNothing(checkout / ".git" / name);
    return text.substr(0, text.find('\n'));
  };
  if (revision.empty()) return std::nullopt;
  constexpr std::string_view branch = "ref: ";
  std::string head = firstLine("HEAD");
  if (head.starts_with(branch)) head = firstLine(head.substr(branch.size()));
  return head.size() == revision.size() && head != revision ? std::optional(head) : std::nullopt;
}

LakeLayout usualLayout(const fs::path& folder) {
  return {{folder}, folder / ".lake/build/lib/lean"};
}

std::vector<LakePackage> dependenciesOf(const fs::path& project) {
  std::vector<LakePackage> packages;
  fs::path fetched = ".lake/packages";
  for (const char* name : {"lake-manifest.json", ".lake/package-overrides.json"})
    readManifest(project, name, fetched, packages);
  const auto isMissing = [](const LakePackage& package) {
    std::error_code absent;
    return !fs::is_directory(package.folder, absent);
  };
  const auto mathlib = std::ranges::find(packages, "mathlib", &LakePackage::name);
  if (packages.empty() ? requiresPackages(project)
                       : std::ranges::all_of(packages, isMissing) ||
                             (mathlib != packages.end() && isMissing(*mathlib))) {
    throw Unavailable(fmt::format("the dependencies of {} are not set up; run `lake update` there",
                                  fs::weakly_canonical(project).string()));
  }
  if (mathlib != packages.end()) markMathlibs(*mathlib, packages);
  return packages;
}

LakeLayout layoutOf(const LakePackage& package, std::span<const LakePackage> required,
                    const Installation& lean, const Stop& stop) {
  if (!package.mayMoveFolders() || (!package.isUsers && showsUsualLayout(package.folder)))
    return usualLayout(package.folder);
  try {
    return evaluatedLayout(package, required, lean, stop);
  } catch (const Unavailable& failure) {
    // An import from the package then says what is lacking, if there is any such import.
    if (!package.isUsers) return usualLayout(package.folder);
    throw Unavailable(fmt::format("Lake could not read a copy of {}: {}",
                                  package.lakefile.lexically_normal().string(), failure.reason));
  }
}

}  // namespace advocate::lean
