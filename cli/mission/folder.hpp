// The folder of a mission. It may be the user's workspace, and its files are sent as they are and
// so carry no seal. A record in the folder says which are ours.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace advocate::cli {

/// Failures throw `InputError`.
class MissionFolder {
 public:
  /// Our two missions may share a folder with the user's, and a run for theirs leaves our Lean
  /// files.
  enum class Author { user, advocate };

  /// Refuses a folder that could not be written into. It makes nothing.
  MissionFolder(std::filesystem::path folder, Author author, bool force);

  /// Whether an earlier run wrote the file, and nobody has changed it since.
  [[nodiscard]] bool isOurs(const std::filesystem::path& file) const;

  /// Puts these files, by their paths within the folder, in place of those of the last run. If one
  /// cannot be written, or must not, then none is. Unless they are all that the user's sources
  /// yield, nothing that an earlier run made from those may go.
  void replaceWith(const std::map<std::string, std::string>& files, bool areAll = true) const;

 private:
  struct Entry {
    std::string digest;
    Author author;
  };
  using Record = std::map<std::string, Entry>;  ///< By path.

  /// The entries of the files that are still as they were written.
  [[nodiscard]] Record readRecord() const;
  [[nodiscard]] static std::string textOf(const Record& record);

  std::filesystem::path folder_;
  Author author_;
  bool force_;
  Record record_;
};

}  // namespace advocate::cli
