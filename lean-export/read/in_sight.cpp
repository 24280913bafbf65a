// The files that a theorem has in sight, whose theorems its proof may use.
#include "checker/reader/limits.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::lean {

void Readers::addInSight(Module module, std::set<std::string>& seen, std::vector<Module>& modules) {
  const Toolchain folders = toolchains_.foldersOf(module.project);
  for (const std::string& name : importsOf(*module.text)) {
    const std::optional<std::filesystem::path> file = folders.fileOf(name);
    if (!file || !seen.insert(name).second) continue;
    std::shared_ptr<const std::string>& text = imported_[*file];
    if (!text)
      text = std::make_shared<std::string>(advocate::readFile(*file, reader::limits::fileBytes));
    addInSight({name, std::filesystem::proximate(*file), text, module.project}, seen, modules);
  }
  modules.push_back(std::move(module));
}

const std::vector<Readers::Module>& Readers::modulesInSight(const language::Theorem& theorem) {
  const auto [known, isNew] = inSight_.try_emplace(theorem.place.file);
  if (!isNew || !theorem.source.file) return known->second;
  std::set<std::string> seen;
  std::vector<Module> modules;
  try {
    addInSight({"", known->first, theorem.source.file, projectOf(theorem, options_.workspace)},
               seen, modules);
  } catch (const InputError&) {
    modules.clear();
  } catch (const Unavailable&) {
    modules.clear();
  }
  return known->second = std::move(modules);
}

std::vector<language::Theorem> Readers::readModule(const Module& module) try {
  return read({module.file, *module.text, module.project},
              [](const language::Theorem&) { return true; });
} catch (const InputError&) {
  return {};
} catch (const Unavailable&) {
  return {};
}

}  // namespace advocate::lean
