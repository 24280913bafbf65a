// Temporary folders, which do not outlast the run however it ends.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace advocate::lean {

/// A new private folder, which is removed with this object. If we are killed, a process that waits
/// for that removes it. If that is killed too, the next run does.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Why nothing more can be written here, if that is so.
  [[nodiscard]] std::optional<std::string> lackOfRoom() const;

 private:
  class Root;

  std::shared_ptr<Root> root_;
  std::filesystem::path path_;
};

}  // namespace advocate::lean
