// The folder of the user's own mission. It may be their workspace, so it keeps a record of what was
// written there, and nothing else in it is ever replaced or removed.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace advocate::cli {

/// Failures throw `InputError`.
class MissionFolder {
 public:
  /// Makes the folder if it is missing.
  explicit MissionFolder(std::filesystem::path folder);

  /// Whether an earlier run wrote the file, and nobody has changed it since.
  [[nodiscard]] bool isOurs(const std::filesystem::path& file) const;

  /// Puts these files, by their paths within the folder, in place of those of the last run. If one
  /// cannot be written, or must not, then none is.
  void replaceWith(const std::map<std::string, std::string>& files) const;

 private:
  std::filesystem::path folder_;
  std::map<std::string, std::string> record_;  ///< The digest of each file that is ours, by path.
};

}  // namespace advocate::cli
