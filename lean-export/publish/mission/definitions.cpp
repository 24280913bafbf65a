#include "lean-export/publish/mission/definitions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lean-export/library/modules.hpp"
#include "lean-export/publish/mission/description.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::lean {
namespace {

using Role = CommandOutline::Role;

bool isOfMathlib(const std::string& module) {
  return module == standInModule || isBelow(module, "Mathlib");
}

// A file without imports was read among all the games' modules, and gets those that it uses.
bool isWanted(const FileOutline::Import& imported, const FileOutline& file, const Slice& needs) {
  if (!imported.isImplicit) return true;
  if (imported.file != nullptr ? needs.touches(*imported.file)
                               : needs.uses().modules.contains(imported.module)) {
    return true;
  }
  const std::string space(
      std::ranges::find(games::modules, imported.module, &language::Module::name)->space);
  const bool isFirstOfGame = imported.module == gameModule || imported.module == sigmaModule;
  return isFirstOfGame && std::ranges::any_of(file.commands, [&](const CommandOutline& command) {
           return command.opens.contains(space);
         });
}

std::vector<std::string> textsOf(const FileOutline& file, const Slice& slice) {
  std::vector<std::string> texts;
  for (std::size_t index = 0; index < file.commands.size(); ++index) {
    const CommandOutline& command = file.commands[index];
    if (command.role == Role::definition && (!file.module.empty() || slice.has({&file, index})))
      texts.push_back(command.text);
  }
  return texts;
}

}  // namespace

std::string importLines(const std::vector<std::string>& imports) {
  std::string lines;
  for (const std::string& module : imports) lines += fmt::format("import {}\n", module);
  return lines;
}

DefinitionModules::DefinitionModules(const std::vector<const FileOutline*>& files,
                                     const Slice& slice, const std::string& name,
                                     const std::string& source) {
  std::vector<const FileOutline*> all;
  std::set<std::string> taken;
  for (const language::Module& game : games::modules) taken.emplace(game.name);
  for (const FileOutline* file : files) {
    for (const FileOutline* behind : filesBehind(*file)) {
      if (std::ranges::count(all, behind) == 0) all.push_back(behind);
      taken.insert(behind->module);
    }
  }
  for (const MissionDefinition& definition : paperDefinitions())
    modules_[definition.module] = {definition, ""};
  for (const FileOutline* file : all) {
    std::string module = file->module;
    std::string text = file->text;
    if (module.empty()) {
      if (!slice.touches(*file)) continue;
      const std::string stem = fmt::format("Definitions.Def_{}_{}", name,
                                           plainName(std::filesystem::path(file->name).stem()));
      module = stem;
      for (int copy = 2; isPublished(module) || !taken.insert(module).second; ++copy)
        module = fmt::format("{}_{}", stem, copy);
      const Slice part = slice.partFor(*file);
      const std::string header = importLines(importsFor(*file, part));
      text = header + (header.empty() ? "" : "\n") + part.textOf(*file);
    }
    names_[file] = module;
    if (modules_.contains(module) && modules_.at(module).definition.text == text) continue;
    modules_[module] = {{module, text, describeModule(module, textsOf(*file, slice), source)},
                        file->name};
  }
}

void DefinitionModules::collect(const FileOutline& file, const Slice& needs,
                                std::vector<std::string>& into) const {
  const auto add = [&](const std::string& module) {
    if (std::ranges::count(into, module) == 0) into.push_back(module);
  };
  for (const FileOutline::Import& imported : file.imports) {
    // Neither the tactic nor Lean's own library is to be had on Prove2Me.
    if (isBelow(imported.module, "Advocate") || isBelow(imported.module, "Lean") ||
        !isWanted(imported, file, needs)) {
      continue;
    }
    if (imported.file == nullptr || isGameModule(imported.module)) {
      add(imported.module);
      continue;
    }
    collect(*imported.file, needs, into);
    if (needs.touches(*imported.file)) add(names_.at(imported.file));
  }
  if (std::ranges::any_of(file.imports, &FileOutline::Import::isImplicit) &&
      std::ranges::any_of(needs.uses().modules, isOfMathlib)) {
    for (const char* module : publishedMathlib) add(module);
  }
}

std::vector<std::string> DefinitionModules::withoutImplied(std::vector<std::string> imports) const {
  std::set<std::string> implied;
  for (const Module* module : behind(imports))
    for (const std::string& imported : importsOf(module->definition.text)) implied.insert(imported);
  if (implied.contains(std::string(wallModule)) || std::ranges::count(imports, wallModule) > 0)
    implied.insert({std::string(boundaryModule), std::string(gameModule)});
  std::erase_if(imports, [&](const std::string& module) { return implied.contains(module); });
  return imports;
}

std::vector<std::string> DefinitionModules::importsFor(const FileOutline& file,
                                                       const Slice& needs) const {
  std::vector<std::string> imports;
  collect(file, needs, imports);
  return withoutImplied(imports);
}

std::vector<std::string> DefinitionModules::importsWith(const FileOutline& file,
                                                        const Slice& needs) const {
  std::vector<std::string> imports = importsFor(file, needs);
  if (needs.touches(file)) imports.push_back(names_.at(&file));
  return withoutImplied(imports);
}

void DefinitionModules::visit(const std::string& module, std::vector<const Module*>& found) const {
  const auto entry = modules_.find(module);
  if (entry == modules_.end()) {
    // One of our published modules, which may import a copy of the user's.
    for (const std::string& imported : importsOf(builtInModule(module).value_or("")))
      visit(imported, found);
  } else if (std::ranges::count(found, &entry->second) == 0) {
    for (const std::string& imported : importsOf(entry->second.definition.text))
      visit(imported, found);
    found.push_back(&entry->second);
  }
}

std::vector<const DefinitionModules::Module*> DefinitionModules::behind(
    const std::vector<std::string>& imports) const {
  std::vector<const Module*> found;
  for (const std::string& module : imports) visit(module, found);
  return found;
}

}  // namespace advocate::lean
