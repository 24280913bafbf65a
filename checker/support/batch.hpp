// Changing several files as one.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace advocate {

struct FileChange {
  std::filesystem::path file;        ///< A link here is replaced, and not followed.
  std::optional<std::string> bytes;  ///< Without these, the file is removed.
};

/// A file that says what the others may hold, and so is never missing. They are beside it, or one
/// folder down.
struct Journal {
  std::filesystem::path file;
  std::string during;
  std::string after;
};

/// Makes all the changes, with any folders that they need, or throws `InputError` and makes none.
/// Signals wait meanwhile. Even SIGKILL leaves only old files or only new ones: the old go from the
/// last to the first, and then the new come from the first to the last.
void changeTogether(const std::vector<FileChange>& changes, const Journal& journal);

}  // namespace advocate
