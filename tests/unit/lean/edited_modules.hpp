// A workspace of our own modules, with some of their text changed.
#pragma once

#include <map>

#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "tests/lean_support.hpp"

namespace advocate::lean {

struct Edit {
  std::string name;  ///< The definition that it changes.
  std::string_view module;
  std::string from;
  std::string to;
};

inline void writeBelow(const std::filesystem::path& folder,
                       const std::map<std::string, std::string>& files) {
  for (const auto& [path, text] : files) {
    std::filesystem::create_directories((folder / path).parent_path());
    writeFile(folder / path, text);
  }
}

/// A Lake project with its sources in src/, and a Mathlib of one module that is not built yet.
inline void writeProjectWithMathlib(const std::filesystem::path& folder) {
  writeBelow(folder, {{"lakefile.toml",
                       "name = \"user\"\nsrcDir = \"src\"\n[[require]]\nname = \"mathlib\"\n"
                       "path = \"deps/mathlib\"\n[[lean_lib]]\nname = \"Definitions\"\n"},
                      {"lake-manifest.json", R"({"version": "1.1.0", "packages": [{"type": "path",
                  "name": "mathlib", "inherited": false, "dir": "deps/mathlib",
                  "configFile": "lakefile.toml"}]})"},
                      {"deps/mathlib/lakefile.toml",
                       "name = \"mathlib\"\n[[lean_lib]]\nname = \"Mathlib\"\n"},
                      {"deps/mathlib/Mathlib/Special.lean", "def special : Nat := 1\n"}});
}

inline void writeEdited(const std::filesystem::path& folder, const std::vector<Edit>& edits) {
  std::map<std::string, std::string> files;
  for (const Edit& edit : edits) {
    std::string& text =
        files.try_emplace(pathOf(edit.module), builtInModule(edit.module).value()).first->second;
    REQUIRE(text.find(edit.from) != std::string::npos);
    text = replaced(text, edit.from, edit.to);
  }
  writeBelow(folder, files);
}

}  // namespace advocate::lean
