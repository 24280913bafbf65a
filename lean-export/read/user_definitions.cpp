#include "lean-export/read/user_definitions.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"
#include "checker/reader/commands.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

using language::Module;

// Within a game, each module imports the one before it.
bool mayRestOn(const Module& module, const Module& below) {
  return module.space == below.space &&
         std::ranges::find(games::modules, below) <= std::ranges::find(games::modules, module);
}

bool isOurs(std::string_view module, const fs::path& file) {
  try {
    return readFile(file, maxModuleBytes) == builtInModule(module);
  } catch (const InputError&) {
    return false;
  }
}

// A command beyond those of our own module, which could change what a statement means to Lean
// without a change to any of the games' names. The built-in reader would not see it.
std::optional<std::string> additionIn(const fs::path& file) {
  static const std::set<std::string> harmless{
      "import", "module",  "namespace", "section",    "end", "open",   "theorem",
      "lemma",  "example", "variable",  "set_option", "def", "abbrev", "structure"};
  const auto isKnown = [](const std::string& name) {
    return std::ranges::count(games::builtins(), name,
                              [](const auto* b) { return fullNameOf(*b); }) > 0 ||
           std::ranges::any_of(games::types(), [&](const language::Type& type) {
             return type.named != nullptr && name == fullNameOf(*type.named);
           });
  };
  try {
    const reader::TokenFile tokens = reader::tokenize(file, readFile(file, maxModuleBytes), Stop());
    for (const reader::LeanCommand& command : reader::splitCommands(tokens))
      if (!harmless.contains(command.keyword) || command.attributes.contains("instance"))
        return command.keyword;
    for (const Declared& declared : declarationsIn(tokens))
      if (declared.isDefinition() && !isKnown(declared.name)) return declared.name;
  } catch (const InputError&) {
    return std::nullopt;  // The cross-check will report it.
  }
  return std::nullopt;
}

// A field has no law of its own: the laws of the definitions that use it fix what it means.
bool isField(const language::Builtin& builtin) {
  return builtin.name.find('.') != std::string_view::npos;
}

}  // namespace

GameFiles gameFilesBelow(std::span<const fs::path> sources) {
  GameFiles files;
  for (const Module& module : games::modules)
    if (const auto file = fileBelow(sources, module.name))
      files[module.name] = file->lexically_normal();
  return files;
}

UserDefinitions::UserDefinitions(const GameFiles& files, std::string workspace, Open open,
                                 double seconds, Stop stop)
    : workspace_(std::move(workspace)),
      open_(std::move(open)),
      seconds_(seconds),
      stop_(std::move(stop)) {
  for (const auto& [module, file] : files)
    if (!isOurs(module, file)) changed_[module] = file;
  for (const auto& [module, file] : changed_)
    if (const std::optional<std::string> addition = additionIn(file))
      addition_ =
          fmt::format("the `{}` in {} could change what this means", *addition, file.string());
}

bool UserDefinitions::restsOnChange(const Module& module) const {
  return std::ranges::any_of(games::modules, [&](const Module& below) {
    return mayRestOn(module, below) && changed_.contains(below.name);
  });
}

void UserDefinitions::compare() {
  if (findings_ || failure_) return;
  try {
    findings_ = checkWorkspace(*open_(), seconds_, stop_);
  } catch (const Unavailable&) {
    failure_ = std::current_exception();
    if (!workspace_.empty()) return;
    for (const auto& [module, file] : changed_) {
      warnings_.push_back({{file},
                           "without Lean this file cannot be compared with the C++ rules, so the "
                           "verdicts are about the published definitions"});
    }
  } catch (const InputError&) {
    if (workspace_.empty()) throw;
    failure_ = std::current_exception();
  }
}

const std::vector<Compared>& UserDefinitions::findings() {
  compare();
  if (failure_) std::rethrow_exception(failure_);
  return *findings_;
}

std::optional<std::string> UserDefinitions::doubtAbout(const Module& module) {
  if (!restsOnChange(module)) return std::nullopt;
  compare();
  if (!findings_) return std::nullopt;
  const Compared* worst = nullptr;
  for (const Compared& finding : *findings_) {
    const Module& below = definitionNamed(finding.name).module;
    if (mayRestOn(module, below) && restsOnChange(below) &&
        finding.result > (worst != nullptr ? worst->result : Comparison::equal))
      worst = &finding;
  }
  if (worst == nullptr) return std::nullopt;
  doubted_ = true;
  const char* how = worst->result == Comparison::differs  ? "differs from"
                    : worst->result == Comparison::agrees ? "was only tested against"
                                                          : "could not be compared with";
  return fmt::format("the workspace's `{}` {} the C++ rule", worst->name, how);
}

std::optional<std::string> UserDefinitions::doubtAbout(const language::Builtin& builtin) {
  if (builtin.name.empty()) return std::nullopt;
  if (builtin.law == language::Law::none && !isField(builtin) && restsOnChange(builtin.module))
    return fmt::format("the workspace's `{}` is not compared with the C++ rule", builtin.name);
  return doubtAbout(builtin.module);
}

std::optional<std::string> UserDefinitions::doubtAbout(const language::Type& type) {
  std::optional<std::string> doubt;
  if (type.named != nullptr && !type.named->name.empty()) doubt = doubtAbout(type.named->module);
  for (const language::Type& part : type.parts)
    if (!doubt) doubt = doubtAbout(part);
  return doubt;
}

std::optional<std::string> UserDefinitions::doubtAbout(const language::Term& term) {
  std::optional<std::string> doubt;
  if (changed_.empty()) return doubt;
  anyUnfolded(term, [&](const language::Term& part) {
    if (part.builtin != nullptr) doubt = doubtAbout(*part.builtin);
    if (!doubt) doubt = doubtAbout(part.variable ? part.variable->type : part.type);
    return doubt.has_value();
  });
  return doubt || failure_ || leanPrograms().empty() ? doubt : addition_;
}

bool UserDefinitions::isFaithful(const Module& module) {
  const auto adds = [&](const Module& below) {
    const auto file = changed_.find(below.name);
    return mayRestOn(module, below) && file != changed_.end() && additionIn(file->second);
  };
  return std::ranges::none_of(games::modules, adds) && !doubtAbout(module) && !failure_;
}

std::string UserDefinitions::note() const {
  if (!findings_) return "";
  if (!workspace_.empty()) return noteOn(workspace_, *findings_, true);
  const fs::path folder = changed_.begin()->second.parent_path().parent_path();
  return noteOn(folder.empty() ? "." : folder, *findings_, false);
}

}  // namespace advocate::lean
