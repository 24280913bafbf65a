// A Lean with its libraries: on its own, or as a Lake project uses it.
#pragma once

#include "lean-export/run/lake.hpp"

namespace advocate::lean {

struct Toolchain {
  Installation lean;
  std::vector<std::filesystem::path> libraries;  ///< Where Lake projects have compiled modules.
  std::vector<std::filesystem::path> sources;    ///< Where the user's own modules are.
  std::filesystem::path project;                 ///< The workspace, if it is a Lake project.
  std::filesystem::path mathlibProject;          ///< The Lake project that has Mathlib, if any.
  std::vector<std::filesystem::path> helpers;    ///< Further sources, not of the games' modules.
  std::vector<std::filesystem::path> librarySources;  ///< For a module that is not built.
  /// The packages whose compiled modules may be out of date. Mathlib's are downloaded, and so their
  /// times say nothing.
  std::vector<LakeLayout> builtHere;
  std::size_t lastResorts = 0;  ///< So many of the last `sources` are unknown to Lake.
  /// A sentence for each package that is at another commit than the manifest names.
  std::vector<std::string> strayCheckouts;

  /// The user's file for this module. What Lake would not find gives way to the packages.
  [[nodiscard]] std::optional<std::filesystem::path> fileOf(std::string_view module) const;
};

struct UsualFolders {
  Toolchain toolchain;  ///< Without a Lean.
  bool areSure;         ///< No lakefile can have moved the `sources`.
};

/// A project's folders, as far as they can be told without Lean. Some dependencies are among the
/// `sources`: those that the user may be editing, and those with one of the games' modules.
UsualFolders usualFoldersOf(const std::filesystem::path& project);

/// For the files of this folder, or for none if it is empty. Where they have no Mathlib, that of
/// the project in `ADVOCATE_MATHLIB` is lent to them. Throws `Unavailable`, or `Stopped`.
Toolchain toolchainFor(const std::filesystem::path& folder, const Stop& stop);

}  // namespace advocate::lean
