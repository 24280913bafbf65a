#include "checker/reader/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "checker/reader/limits.hpp"
#include "checker/reader/module.hpp"
#include "checker/reader/spaces.hpp"
#include "checker/support/files.hpp"

namespace advocate::reader {

/// Finds, reads and remembers imported modules.
class Importer {
 public:
  Importer(std::vector<std::string> roots, const Stop& stop)
      : roots_(std::move(roots)), stop_(stop) {
    for (const DeclarationPtr& builtin : builtins()) library_.add(builtin);
  }

  void useOnly(Reader::FileOf fileOf) { fileOf_ = std::move(fileOf); }

  /// Starts afresh, since an error may have left earlier imports unfinished.
  std::pair<Module, std::vector<Theorem>> readTop(const std::string& name, std::string_view text) {
    reading_.clear();
    return read(name, text, "");
  }

 private:
  using Path = std::filesystem::path;

  static Path identity(const Path& path) {
    std::error_code unreachable;
    const Path canonical = std::filesystem::weakly_canonical(path, unreachable);
    return unreachable ? path : canonical;
  }

  std::pair<Module, std::vector<Theorem>> read(const std::string& name, std::string_view text,
                                               const std::string& importedAs) {
    reading_.push_back(identity(name));
    Module module(library_, modules_++, importedAs, stop_);
    const auto importing = [this](const std::string& imported, const Place& place) {
      return import(imported, place);
    };
    const PlainText plain = withPlainSpaces(name, text, stop_);
    std::vector<Theorem> theorems = module.read(tokenize(name, plain.text, stop_), importing);
    const auto whole = std::make_shared<const std::string>(text);
    for (Theorem& theorem : theorems) {
      theorem.source.file = whole;
      theorem.warnings.insert(theorem.warnings.end(), plain.warnings.begin(), plain.warnings.end());
    }
    reading_.pop_back();
    return {std::move(module), std::move(theorems)};
  }

  Exports import(const std::string& name, const Place& place) {
    static const std::set<std::string> libraries{
        "Mathlib", "Std", "Init",      "Lean",         "Lake",        "Batteries",
        "Aesop",   "Qq",  "Plausible", "ProofWidgets", "ImportGraph", "LeanSearchClient"};
    if (libraries.contains(name.substr(0, name.find('.')))) return {.libraries = {name}};
    if (name == "Advocate") return {};  // Our tactic, on which no statement depends.
    Exports builtin{.libraries = {name}};
    for (std::size_t module = leanModule + 1; module < builtinModules; ++module) {
      if (module == numberOf(sigma::sigmaModule)) builtin.modules.clear();
      builtin.modules.insert(module);
      if (name == importName(module)) return builtin;
    }
    const std::string path = locate(name, place);
    const Path key = identity(path);
    if (const auto known = imported_.find(key); known != imported_.end()) return known->second;
    if (std::ranges::find(reading_, key) != reading_.end())
      throw InputError(place, fmt::format("the import of `{}` is circular", name));
    if (reading_.size() > limits::importDepth)
      throw InputError(
          place, fmt::format("imports nest deeper than the limit of {}", limits::importDepth));
    Exports exports = read(path, readFile(path, limits::fileBytes), name).first.publish(library_);
    return imported_[key] = std::move(exports);
  }

  [[nodiscard]] std::string locate(std::string name, const Place& place) const {
    const std::string module = name;
    std::ranges::replace(name, '.', '/');
    for (const std::string_view mark : {"«", "»"})
      for (std::size_t at = name.find(mark); at != std::string::npos; at = name.find(mark))
        name.erase(at, mark.size());
    name += ".lean";
    const auto shown = [&](const Path& path) {
      return Path(place.file).is_absolute() ? path : std::filesystem::proximate(path);
    };
    const auto lacking = [&](const char* where) {
      return MissingModule(
          place, fmt::format("cannot find the module `{}`: no {} holds `{}`", module, where, name));
    };
    if (fileOf_) {
      if (const std::optional<std::string> file = fileOf_(module)) return shown(*file);
      throw lacking("source folder of the Lake project");
    }
    std::vector<Path> folders(roots_.begin(), roots_.end());
    for (Path folder = std::filesystem::absolute(place.file).lexically_normal();
         folder.has_relative_path();)
      folders.push_back(folder = folder.parent_path());
    for (const Path& folder : folders) {
      std::error_code missing;
      const Path path = folder / Path(name).relative_path();
      if (std::filesystem::is_regular_file(path, missing)) return shown(path);
    }
    throw lacking("folder above this file");
  }

  std::vector<std::string> roots_;
  Reader::FileOf fileOf_;
  Stop stop_;
  NameTable library_;
  std::size_t modules_ = builtinModules;
  std::map<Path, Exports> imported_;
  std::vector<Path> reading_;
};

Reader::Reader(std::vector<std::string> importRoots, const Stop& stop)
    : stop_(stop), importer_(std::make_shared<Importer>(std::move(importRoots), stop)) {}

Reader Reader::ofProject(FileOf fileOf, const Stop& stop) {
  Reader reader({}, stop);
  reader.importer_->useOnly(std::move(fileOf));
  return reader;
}

std::vector<Theorem> Reader::readFile(const std::string& path) {
  return readText(inputName(path), advocate::readFile(path, limits::fileBytes));
}

std::vector<Theorem> Reader::readText(const std::string& name, std::string_view text) {
  auto [module, theorems] = importer_->readTop(name, text);
  sawOwnCommands_ = module.hasOwnCommands();
  return std::move(theorems);
}

TermPtr Reader::readTerm(std::string_view text, const std::string& name, std::string_view context) {
  const TokenFile term = tokenize("<term>", withPlainSpaces("<term>", text, stop_).text, stop_);
  return importer_->readTop(name, context).first.readTerm(term);
}

}  // namespace advocate::reader
