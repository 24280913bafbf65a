// Where the packages of a Lake project keep their sources and their compiled modules.
//
// Lake is never run on the user's project. Whatever it is asked, it first makes the packages agree
// with the manifest: it checks out, cleans, or deletes any that git does not vouch for.
#pragma once

#include <optional>
#include <span>

#include "lean-export/run/find_lean.hpp"

namespace advocate::lean {

std::filesystem::path lakefileOf(const std::filesystem::path& folder);
bool isLakeProject(const std::filesystem::path& folder);

struct LakePackage {
  std::string name;  ///< As the manifest has it.
  std::filesystem::path folder;
  std::filesystem::path lakefile;
  bool isUsers = true;            ///< The project itself, or a package that it names by its path.
  bool comesWithMathlib = false;  ///< Mathlib, or a package that it requires.
  std::string revision;           ///< The commit that the manifest names, if any.
  std::filesystem::path checkout;

  /// The commit that is checked out, if that can be told and is not `revision`.
  [[nodiscard]] std::optional<std::string> otherRevision() const;

  /// False if its lakefile is sure to leave everything in the usual places.
  [[nodiscard]] bool mayMoveFolders() const;
};

/// All that the project depends on, by its manifest. Throws `Unavailable` if that is broken, or if
/// they have not been fetched.
std::vector<LakePackage> dependenciesOf(const std::filesystem::path& project);

struct LakeLayout {
  std::vector<std::filesystem::path> sources;
  std::filesystem::path library;  ///< It need not exist.
};

LakeLayout usualLayout(const std::filesystem::path& folder);

/// `required` has all that the package's lakefile may require. Throws `Unavailable`, or `Stopped`.
LakeLayout layoutOf(const LakePackage& package, std::span<const LakePackage> required,
                    const Installation& lean, const Stop& stop);

}  // namespace advocate::lean
