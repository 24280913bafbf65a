// A Lean with its libraries: on its own, or as a Lake project uses it.
#pragma once

#include "lean-export/run/find_lean.hpp"

namespace advocate::lean {

struct Toolchain {
  Installation lean;
  std::vector<std::filesystem::path> libraries;  ///< Where Lake projects have compiled modules.
  std::vector<std::filesystem::path> sources;    ///< Where the user's own modules are.
  std::filesystem::path project;                 ///< The workspace, if it is a Lake project.
  std::filesystem::path mathlibProject;          ///< The Lake project that has Mathlib, if any.
  std::vector<std::filesystem::path> helpers;    ///< Further sources, not of the games' modules.
};

std::filesystem::path lakefileOf(const std::filesystem::path& folder);
bool isLakeProject(const std::filesystem::path& folder);

/// The dependencies that are read from their sources, like the project's own files: those that the
/// user may be editing, and those with one of the games' modules.
std::vector<std::filesystem::path> dependencySources(const std::filesystem::path& project);

/// For the files of this folder, or for none if it is empty. Where they have no Mathlib, that of
/// the project in `ADVOCATE_MATHLIB` is lent to them. Throws `Unavailable`, or `Stopped`.
Toolchain toolchainFor(const std::filesystem::path& folder, const Stop& stop);

/// Has Lake compile a module of one of the project's dependencies. Returns what it said on failure.
std::optional<std::string> lakeBuild(const Installation& lean, const std::filesystem::path& project,
                                     const std::string& module, const Stop& stop);

}  // namespace advocate::lean
