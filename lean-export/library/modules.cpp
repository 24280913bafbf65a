#include "lean-export/library/modules.hpp"

#include <algorithm>

#include "checker/reader/tokens.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

std::optional<std::string_view> embeddedText(std::span<const EmbeddedFile> files,
                                             std::string_view module) {
  const std::string path = pathOf(module);
  const auto found = std::ranges::find(files, path, &EmbeddedFile::name);
  return found == files.end() ? std::nullopt : std::optional(found->text);
}

}  // namespace

std::filesystem::path pathOf(std::string_view module, std::string_view extension) {
  std::string path(module);
  std::ranges::replace(path, '.', '/');
  return std::filesystem::path(path.append(extension)).relative_path();
}

std::optional<std::filesystem::path> fileBelow(std::span<const std::filesystem::path> folders,
                                               std::string_view module) {
  for (const std::filesystem::path& folder : folders) {
    std::error_code absent;
    std::filesystem::path file = folder / pathOf(module);
    if (exists(symlink_status(file, absent))) return file;
  }
  return std::nullopt;
}

std::optional<std::string_view> builtInModule(std::string_view module) {
  return embeddedText(leanModuleFiles(), module);
}

std::string_view proofText(std::string_view name) {
  return embeddedText(leanProofFiles(), name).value();
}

std::string ownTexts() {
  std::string all;
  for (const auto files : {leanModuleFiles(), leanProofFiles()})
    for (const EmbeddedFile& file : files) all.append(file.name).append(file.text);
  return all;
}

bool isGameModule(std::string_view module) {
  return std::ranges::count(games::modules, module, &language::Module::name) > 0;
}

bool isBelow(std::string_view module, std::string_view root) {
  return module.substr(0, module.find('.')) == root;
}

bool comesWithLean(std::string_view module) {
  return isBelow(module, "Init") || isBelow(module, "Std") || isBelow(module, "Lean");
}

std::vector<std::string> importsOf(std::string_view text) {
  std::vector<std::string> imports;
  for (const reader::Token& module : reader::importTokens(text))
    imports.push_back(unquotedName(module.text));
  return imports;
}

std::string_view afterImports(std::string_view text) {
  const std::vector<reader::Token> modules = reader::importTokens(text);
  return modules.empty() ? text : text.substr(text.find('\n', modules.back().end) + 1);
}

std::string inModuleSystem(std::string_view text) {
  std::string header = "module";
  for (const std::string& module : importsOf(text)) header += " public import " + module;
  // On one line, so that Lean's messages keep their places.
  const std::string_view body = afterImports(text);
  const auto lines = std::ranges::count(text, '\n') - std::ranges::count(body, '\n');
  return (header + " @[expose] public section ").append(lines, '\n').append(body);
}

}  // namespace advocate::lean
