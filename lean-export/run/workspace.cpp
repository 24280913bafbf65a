#include "lean-export/run/workspace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "checker/reader/spaces.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/run/module_cache.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t importDepthLimit = 500;

std::mutex firstCauseMutex;
std::optional<std::string> firstCause;

void noteCutShort(const std::string& cause) {
  const std::scoped_lock lock(firstCauseMutex);
  if (!firstCause) firstCause = cause;
}

ImportFailure brokenImport(const std::string& cause) { return {{Ending::brokenImport, cause}}; }

const fs::path& existing(const fs::path& folder) {
  if (!folder.empty() && !fs::is_directory(folder)) {
    throw InputError({folder}, "there is no such folder");
  }
  return folder;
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

std::optional<std::string> firstCutShort() {
  const std::scoped_lock lock(firstCauseMutex);
  return firstCause;
}

Workspace::Workspace(const fs::path& folder, const Stop& stop)
    : folder_(folder), toolchain_(toolchainFor(existing(folder), stop)) {
  const auto present = [this](std::string_view module) { return fileOf(module).has_value(); };
  if (!folder.empty() && std::ranges::none_of(games::modules, present, &language::Module::name)) {
    throw InputError({folder},
                     fmt::format("this workspace has none of the games' modules, such as {}",
                                 pathOf(wallModule).string()));
  }
}

Workspace::Workspace(fs::path folder, Toolchain toolchain, Compiler compiler)
    : folder_(std::move(folder)),
      toolchain_(std::move(toolchain)),
      compiler_(std::move(compiler)) {}

std::optional<fs::path> Workspace::fileOf(std::string_view module) const {
  if (isBelow(module, "Advocate")) return std::nullopt;
  return toolchain_.fileOf(module);
}

std::map<std::string, fs::path> Workspace::userModules() const {
  const std::lock_guard lock(building_);
  std::map<std::string, fs::path> modules = imported_;
  for (const fs::path& root : toolchain_.sources) {
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(
             root / "Definitions", fs::directory_options::skip_permission_denied, unreadable);
         entry != fs::recursive_directory_iterator(); entry.increment(unreadable)) {
      fs::path file = entry->path();
      if (file.extension() != ".lean" || !entry->is_regular_file(unreadable)) continue;
      modules.emplace(
          replaced(file.lexically_relative(root).replace_extension().string(), "/", "."), file);
    }
  }
  return modules;
}

bool Workspace::hasImported(const std::string& module) const {
  const std::lock_guard lock(building_);
  return imported_.contains(module);
}

void Workspace::provide(const std::string& module, const std::string& text) {
  const std::lock_guard lock(building_);
  provided_[module] = text;
}

Answer Workspace::check(std::string_view text, std::span<const std::string> theorems,
                        const Stop& stop) {
  try {
    require(importsOf(text), stop);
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

void Workspace::require(std::span<const std::string> modules, const Stop& stop) {
  const std::lock_guard lock(building_);
  for (const std::string& module : modules) require(module, stop);
}

void Workspace::require(const std::string& module, const Stop& stop) {
  if (comesWithLean(module) || built_.contains(module)) return;
  if (const auto known = hopeless_.find(module); known != hopeless_.end()) throw known->second;
  if (std::ranges::find(underway_, module) != underway_.end()) {
    throw brokenImport(
        fmt::format("circular imports: {} → {}", fmt::join(underway_, " → "), module));
  }
  if (underway_.size() >= importDepthLimit) {
    throw brokenImport(fmt::format("imports are nested more than {} deep", importDepthLimit));
  }
  underway_.push_back(module);
  try {
    build(module, stop);
  } catch (const ImportFailure& failure) {
    const Ending ending = failure.answer.ending;
    if (ending == Ending::outOfMemory || (ending == Ending::timedOut && hadFairTime_))
      hopeless_.emplace(module, failure);
    underway_.pop_back();
    throw;
  } catch (...) {
    underway_.pop_back();
    throw;
  }
  underway_.pop_back();
  built_.insert(module);
}

const std::string& Workspace::userText(const fs::path& file) const {
  if (const auto known = userTexts_.find(file); known != userTexts_.end()) return known->second;
  const std::string text = readFile(file, maxModuleBytes);
  // Odd spaces are mended only for reading. What Lean checks is what the user has.
  if (!compiler_.compile) return userTexts_[file] = withoutMark(text);
  return userTexts_[file] = reader::withPlainSpaces(file, withoutMark(text)).text;
}

std::optional<std::string> Workspace::ownText(const std::string& module) const {
  const bool hasMathlib = !toolchain_.mathlibProject.empty();
  if (module == standInModule && hasMathlib)
    return fmt::format("import {}\n", fmt::join(publishedMathlib, "\nimport "));
  if (provided_.contains(module)) return provided_.at(module);
  if (module == tacticModule) {
    return R"(import Lean
syntax "#advocate_eval " term : command
meta register_option advocate.program : String := { defValue := "" }
)";
  }
  if (const auto text = builtInModule(module)) return std::string(*text);
  if (isBelow(module, "Mathlib") && !hasMathlib) return fmt::format("import {}\n", standInModule);
  return std::nullopt;
}

void Workspace::build(const std::string& module, const Stop& stop) {
  if (const auto file = fileOf(module)) {
    imported_[module] = *file;
    const std::string& text = userText(*file);
    require(importsOf(text), stop);
    if (compiler_.compile) return compiler_.compile(module, text, stop);
    compile({module, text, *file, compiled(module), Author::user}, stop);
  } else if (const std::optional<std::string> text = ownText(module)) {
    if (isBelow(module, "Mathlib")) stoodIn_ = true;
    if (module == wallModule && fileOf(boundaryModule)) return buildWalk(*text, stop);
    buildOwn(module, *text, stop);
  } else if (!isBuilt(module)) {
    buildDependency(module, stop);
  }
}

// A user's module below ours need not pass on Mathlib, which ours then imports for itself. It does
// not do so at first, since that module may have a `Set` of its own.
void Workspace::buildWalk(const std::string& text, const Stop& stop) {
  const std::string module(wallModule);
  require(importsOf(text), stop);
  try {
    buildOwn(module, text, stop);
  } catch (const ImportFailure& failure) {
    if (failure.answer.ending != Ending::brokenImport) throw;
    buildOwn(module, fmt::format("import {}\n{}", standInModule, text), stop);
  }
}

bool Workspace::isBuilt(const std::string& module) const {
  if (!builtAt(module)) return false;
  return std::ranges::any_of(toolchain_.libraries,
                             [&](const fs::path& library) {
                               return fs::exists(library / pathOf(module, ".olean"));
                             }) ||
         fs::exists(compiled(module));
}

bool Workspace::hasCompiled(const std::string& module, std::string_view extension) const {
  const auto holds = [&](const fs::path& root) {
    return fs::exists(root / pathOf(module, extension));
  };
  return holds(compiledFolder()) || holds(dependencyFolder()) ||
         std::ranges::any_of(toolchain_.libraries, holds);
}

// A `module` file can import only others of its kind, and any other file can import both kinds. So
// what a user's file may import is made a `module` wherever its own imports allow.
bool Workspace::joinsModuleSystem(const std::string& module, const std::string& text) const {
  return !toolchain_.lean.isOld() && !provided_.contains(module) &&
         std::ranges::all_of(importsOf(text), [this](const std::string& imported) {
           return hasCompiled(imported, ".olean.private");
         });
}

void Workspace::buildOwn(const std::string& module, std::string text, const Stop& stop) {
  const std::vector<std::string> imports = importsOf(text);
  require(imports, stop);
  if (joinsModuleSystem(module, text)) text = inModuleSystem(text);
  const std::string fingerprint = fingerprintOf(imports) + module + text;
  if (restoreFromCache(fingerprint, compiled(module))) return;
  compile({module, text, "advocate's " + pathOf(module).string(), compiled(module), Author::us},
          stop);
  keepInCache(fingerprint, compiled(module));
}

void Workspace::compile(const Compilation& job, const Stop& stop) {
  const fs::path sources = scratch_.path() / "sources";
  const fs::path source = sources / pathOf(job.module);
  for (const fs::path& file : {source, job.olean}) fs::create_directories(file.parent_path());
  writeFile(source, job.text);
  // Prove2Me has `autoImplicit` off. What a library does is its own affair.
  const std::vector<std::string> arguments{
      fmt::format("-DautoImplicit={}", job.author == Author::library),
      "-R",
      sources,
      "-o",
      job.olean,
      source};
  Answer answer = job.author == Author::us
                      ? checkedWhole(runLean(arguments, job.shownAs, stop), job.olean)
                      : writeWithLean(job.olean, arguments, job.shownAs, stop);
  const std::optional<std::string> objection = answer.objection();
  if (!objection) return;
  const bool rejected = answer.ending == Ending::finished;
  answer.cause = rejected ? fmt::format("{} does not compile: {}", job.module, *objection)
                          : fmt::format("while compiling {}, {}", job.module, *objection);
  if (rejected) answer.ending = Ending::brokenImport;
  // If the program that reads the user's modules is rejected, none of them gets read.
  if (compiler_.compile && isBelow(job.module, "Advocate")) noteCutShort(answer.cause);
  throw ImportFailure{answer};
}

Answer Workspace::checkedWhole(Answer answer, const fs::path& olean) const {
  const std::optional<std::string> part = answer.objection() ? std::nullopt : partCutShort(olean);
  if (!part) return answer;
  cutShort_ = true;
  const std::string cause = fmt::format("Lean could not write all of {}; is there room in {}?",
                                        *part, fs::temp_directory_path().string());
  noteCutShort(cause);
  return {Ending::crashed, cause};
}

Answer Workspace::writeWithLean(const fs::path& olean, std::vector<std::string> arguments,
                                const std::string& shownAs, const Stop& stop) {
  const std::lock_guard lock(building_);
  const auto begun = Stop::Clock::now();
  Answer answer = runLean(std::move(arguments), shownAs, stop.within(secondsLeft_));
  const double seconds = std::chrono::duration<double>(Stop::Clock::now() - begun).count();
  secondsLeft_ -= seconds;
  hadFairTime_ = seconds > allowance_ / 2;
  return checkedWhole(std::move(answer), olean);
}

fs::path Workspace::compiled(std::string_view module) const {
  return compiledFolder() / pathOf(module, ".olean");
}

Invocation Workspace::leanWith(std::vector<std::string> arguments) const {
  std::string searchPath = compiledFolder().string() + ":" + dependencyFolder().string();
  for (const fs::path& library : toolchain_.libraries) searchPath += ":" + library.string();
  arguments.insert(arguments.begin(), {toolchain_.lean.programs / "lean", "--json"});
  return {arguments, scratch_.path(), {{"LEAN_PATH", searchPath}}};
}

Answer Workspace::runLean(std::vector<std::string> arguments, const std::string& shownAs,
                          const Stop& stop) const {
  return heard(runProgram(leanWith(std::move(arguments)), stop), shownAs);
}

Answer Workspace::askLean(const std::string& main, const std::string& subject,
                          const fs::path& request, const fs::path& answer, const Stop& stop) {
  const std::lock_guard lock(building_);
  if (!server_ || served_ != main + subject) {
    const fs::path file = scratch_.path() / "Main.lean";
    writeFile(file, main);
    server_.emplace(leanWith({"--run", file}));
    served_ = main + subject;
  }
  const Finished finished = server_->ask(request, answer, stop);
  if (subject.empty()) server_.reset();
  return checkedWhole(heard(finished, "advocate's Lean program"), answer);
}

Answer Workspace::heard(const Finished& finished, const std::string& shownAs) const {
  Answer answer = answerOf(finished, shownAs);
  // Some of what it has said may be lost too.
  if (const std::optional<std::string> lack = scratch_.lackOfRoom())
    answer = {Ending::crashed, *lack};
  if (answer.ending != Ending::finished) {
    cutShort_ = true;
    noteCutShort(answer.cause);
  }
  return answer;
}

}  // namespace advocate::lean
