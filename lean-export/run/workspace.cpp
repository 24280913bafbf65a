#include "lean-export/run/workspace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "checker/support/files.hpp"
#include "lean-export/modules.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t importDepthLimit = 500;

// Ends a check before its own text is read.
struct ImportFailure {
  Answer answer;
};

ImportFailure brokenImport(const std::string& cause) { return {{Ending::brokenImport, cause}}; }

bool isBelow(std::string_view module, std::string_view root) {
  return module.substr(0, module.find('.')) == root;
}

bool comesWithLean(std::string_view module) {
  return isBelow(module, "Init") || isBelow(module, "Std") || isBelow(module, "Lean");
}

void writeWithFolders(const fs::path& file, std::string_view text) {
  fs::create_directories(file.parent_path());
  writeFile(file, text);
}

// The cache only saves time, so that one which cannot be written is no error.
void keepInCache(const fs::path& file, const fs::path& cached) {
  try {
    writeWithFolders(cached, readFile(file, maxModuleBytes));
  } catch (const std::runtime_error&) {
    return;
  }
}

Toolchain toolchainFor(const fs::path& folder, const Stop& stop) {
  if (folder.empty()) return plainToolchain(stop);
  if (!fs::is_directory(folder)) throw InputError({folder}, "there is no such folder");
  if (isLakeProject(folder)) return lakeToolchain(folder, stop);
  Toolchain toolchain = plainToolchain(stop);
  toolchain.sources = {folder};
  return toolchain;
}

// Takes the reports of `#print axioms`, which start on this line, out of the messages.
void readAudits(Answer& answer, std::span<const std::string> theorems, int firstLine) {
  std::erase_if(answer.messages, [&](const Message& message) {
    const int index = message.place.line - firstLine;
    if (index < 0 || index >= std::ssize(theorems)) return false;
    if (message.severity != Severity::information) return false;
    answer.axioms[theorems[static_cast<std::size_t>(index)]] = axiomsIn(message.text);
    return true;
  });
  for (const std::string& theorem : theorems) {
    if (answer.axioms.contains(theorem) || answer.objection()) continue;
    answer.messages.push_back({Severity::error, {"", firstLine}, theorem + " was not audited"});
  }
}

}  // namespace

Workspace::Workspace(const fs::path& folder, const Stop& stop)
    : folder_(folder),
      usesLake_(!folder.empty() && isLakeProject(folder)),
      toolchain_(toolchainFor(folder, stop)) {
  const auto present = [this](std::string_view module) { return fileOf(module).has_value(); };
  if (!folder.empty() && std::ranges::none_of(definitionModules, present)) {
    throw InputError({folder},
                     fmt::format("this workspace has none of the games' modules, such as {}",
                                 pathOf(wallModule).string()));
  }
}

std::optional<fs::path> Workspace::fileOf(std::string_view module) const {
  if (isBelow(module, "Advocate")) return std::nullopt;
  for (const fs::path& root : toolchain_.sources) {
    if (fs::is_symlink(root / pathOf(module)) || fs::exists(root / pathOf(module))) {
      return root / pathOf(module);
    }
  }
  return std::nullopt;
}

void Workspace::provide(const std::string& module, const std::string& text) {
  const std::lock_guard lock(building_);
  provided_[module] = text;
}

Answer Workspace::check(std::string_view text, std::span<const std::string> theorems,
                        const Stop& stop) {
  try {
    const std::lock_guard lock(building_);
    underway_.clear();
    requireImports(text, stop);
  } catch (const ImportFailure& failure) {
    return failure.answer;
  } catch (const Stopped& stopped) {
    return answerOf({.stopped = stopped.cause}, "");
  }
  std::string audited = std::string(text) + "\n";
  const int firstAudit = static_cast<int>(std::ranges::count(audited, '\n')) + 1;
  for (const std::string& theorem : theorems) {
    audited += fmt::format("set_option pp.fullNames true in #print axioms _root_.{}\n", theorem);
  }
  const ScratchFolder place;
  const fs::path file = place.path() / "Check.lean";
  writeFile(file, audited);
  Answer answer =
      runLean({"-DautoImplicit=false", "-DmaxErrors=0", "-R", place.path(), file}, "", stop);
  readAudits(answer, theorems, firstAudit);
  return answer;
}

Workspace::Fingerprint Workspace::requireImports(std::string_view text, const Stop& stop) {
  Fingerprint all = toolchain_.build + std::string(text);
  for (const std::string& module : importsOf(text)) {
    const Fingerprint imported = require(module, stop);
    all = all && imported ? Fingerprint(*all + *imported) : std::nullopt;
  }
  return all;
}

Workspace::Fingerprint Workspace::require(const std::string& module, const Stop& stop) {
  if (comesWithLean(module)) return module;
  if (const auto done = built_.find(module); done != built_.end()) return done->second;
  const bool circular = std::ranges::find(underway_, module) != underway_.end();
  underway_.push_back(module);
  if (circular)
    throw brokenImport(fmt::format("circular imports: {}", fmt::join(underway_, " → ")));
  if (underway_.size() > importDepthLimit) {
    throw brokenImport(fmt::format("imports are nested more than {} deep", importDepthLimit));
  }
  Fingerprint fingerprint = build(module, stop);
  underway_.pop_back();
  return built_[module] = fingerprint;
}

Workspace::Fingerprint Workspace::build(const std::string& module, const Stop& stop) {
  if (const auto file = fileOf(module)) {
    std::string text = readFile(*file, maxModuleBytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    requireImports(text, stop);
    const fs::path copy = scratch_.path() / "sources" / pathOf(module);
    writeWithFolders(copy, text);
    compile(module, copy, *file, stop);
    return std::nullopt;
  }
  if (module == standInModule && toolchain_.hasMathlib) {
    return buildOwn(module, "import Mathlib.Data.Fintype.Prod\n", stop);
  }
  if (provided_.contains(module)) return buildOwn(module, provided_[module], stop);
  if (const auto text = builtInModule(module)) return buildOwn(module, std::string(*text), stop);
  if (isBelow(module, "Mathlib") && !toolchain_.hasMathlib) {
    stoodIn_ = true;
    return buildOwn(module, fmt::format("import {}\n", standInModule), stop);
  }
  const auto holds = [&](const fs::path& root) {
    return fs::exists(root / pathOf(module, ".olean"));
  };
  if (std::ranges::any_of(toolchain_.libraries, holds)) return std::nullopt;
  const std::optional<std::string> lack =
      usesLake_ ? lakeBuild(folder_, module, stop)
                : "there is no " + (folder_ / pathOf(module)).string();
  if (lack) throw brokenImport(fmt::format("cannot import {}: {}", module, *lack));
  return std::nullopt;
}

// Only what is made from our own texts is cached, so a user's edit can never meet a stale copy.
Workspace::Fingerprint Workspace::buildOwn(const std::string& module, const std::string& text,
                                           const Stop& stop) {
  Fingerprint fingerprint = requireImports(text, stop);
  std::optional<fs::path> cached = fingerprint ? cacheFolder() : std::nullopt;
  if (cached) {
    *cached /= fmt::format("modules/{:016x}.olean", std::hash<std::string>()(*fingerprint));
    std::error_code absent;
    fs::create_directories(compiled(module).parent_path());
    if (fs::copy_file(*cached, compiled(module), absent)) return fingerprint;
  }
  const fs::path source = scratch_.path() / "sources" / pathOf(module);
  writeWithFolders(source, text);
  compile(module, source, "advocate's " + pathOf(module).string(), stop);
  if (cached) keepInCache(compiled(module), *cached);
  return fingerprint;
}

void Workspace::compile(const std::string& module, const fs::path& source,
                        const std::string& shownAs, const Stop& stop) const {
  fs::create_directories(compiled(module).parent_path());
  Answer answer =
      runLean({"-R", scratch_.path() / "sources", "-o", compiled(module), source}, shownAs, stop);
  const std::optional<std::string> objection = answer.objection();
  if (!objection) return;
  const bool rejected = answer.ending == Ending::finished;
  answer.cause = rejected ? fmt::format("{} does not compile: {}", module, *objection)
                          : fmt::format("while compiling {}, {}", module, *objection);
  if (rejected) answer.ending = Ending::brokenImport;
  throw ImportFailure{answer};
}

fs::path Workspace::compiled(std::string_view module) const {
  return scratch_.path() / "compiled" / pathOf(module, ".olean");
}

Answer Workspace::runLean(std::vector<std::string> arguments, const std::string& shownAs,
                          const Stop& stop) const {
  std::string searchPath = scratch_.path() / "compiled";
  for (const fs::path& library : toolchain_.libraries) searchPath += ":" + library.string();
  arguments.insert(arguments.begin(), {toolchain_.lean, "--json"});
  return answerOf(runProgram({arguments, scratch_.path(), {{"LEAN_PATH", searchPath}}}, stop),
                  shownAs);
}

}  // namespace advocate::lean
