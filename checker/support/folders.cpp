#include "checker/support/folders.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <set>

namespace advocate {
namespace fs = std::filesystem;

FoundFiles filesBelow(const std::string& folder,
                      const std::function<bool(const std::string& name)>& wanted) {
  FoundFiles found;
  std::set<fs::path> entered;
  // Links wait at the back, so that a folder which is there in person goes by its own name.
  std::deque<fs::path> waiting{folder};
  while (!waiting.empty()) {
    const fs::path current = waiting.front();
    waiting.pop_front();
    std::error_code error;
    const fs::path identity = fs::canonical(current, error);
    if (!error && !entered.insert(identity).second) continue;
    std::set<fs::path> entries;
    for (fs::directory_iterator entry(current, error), end; entry != end; entry.increment(error)) {
      if (!entry->path().filename().string().starts_with('.')) entries.insert(entry->path());
    }
    if (error)
      found.errors.emplace_back(Place{current}, "cannot read this folder: " + error.message());
    for (const fs::path& path : entries) {
      const bool linked = fs::is_symlink(path, error);
      const fs::file_status status = fs::status(path, error);
      if (status.type() == fs::file_type::not_found && !wanted(path.filename())) continue;
      if (error) {
        found.errors.emplace_back(
            Place{path},
            (linked ? "cannot follow this link: " : "cannot read: ") + error.message());
      } else if (fs::is_directory(status)) {
        waiting.insert(linked ? waiting.end() : waiting.begin(), path);
      } else if (wanted(path.filename()) && fs::is_regular_file(status)) {
        found.files.push_back(path);
      } else if (wanted(path.filename())) {
        found.errors.emplace_back(Place{path}, "a pipe or a device is read only if it is named");
      }
    }
  }
  std::ranges::sort(found.files);
  std::ranges::sort(found.errors, {}, [](const InputError& error) { return error.place.file; });
  return found;
}

}  // namespace advocate
