#include "checker/support/batch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <set>

#include "checker/support/draft.hpp"
#include "checker/support/error.hpp"
#include "checker/support/files.hpp"

namespace advocate {
namespace fs = std::filesystem;
namespace {

constexpr const char* wingName = ".advocate-drafts";

// What a run that was killed has left.
void clearWings(const fs::path& folder) {
  std::error_code absent;
  fs::remove_all(folder / wingName, absent);
  for (const fs::path& entry : fs::directory_iterator(folder, absent))
    fs::remove_all(entry / wingName, absent);
}

// Unless it is kept, all that it did is undone when it goes.
class Batch {
 public:
  Batch() = default;
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  ~Batch() {
    std::error_code error;
    for (; !moves_.empty() && !error; moves_.pop_back())
      fs::rename(moves_.back().second, moves_.back().first, error);
    if (error) return;  // The old files that could not go back are still in the wings.
    for (const fs::path& wing : wings_) fs::remove_all(wing, error);
    for (; !folders_.empty(); folders_.pop_back()) fs::remove(folders_.back(), error);
  }

  void keep() {
    moves_.clear();
    folders_.clear();
  }

  // Where a version of the file waits. It is beside the file, since a rename cannot cross disks.
  fs::path inWings(const fs::path& file, const char* version) {
    const fs::path wing = file.parent_path() / wingName;
    if (wings_.insert(wing).second) make(wing);
    return wing / (file.filename().string() + version);
  }

  void draft(const fs::path& file, const char* version, std::string_view bytes) {
    const fs::path path = inWings(file, version);
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    const bool isWritten = descriptor >= 0 && writeAll(descriptor, bytes) && fsync(descriptor) == 0;
    const std::error_code cause(errno, std::generic_category());
    if (descriptor >= 0) close(descriptor);
    if (!isWritten) throw fs::filesystem_error("write", cause);
    std::error_code absent;
    if (fs::is_regular_file(file, absent))
      fs::permissions(path, fs::status(file).permissions(), absent);
  }

  void move(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    moves_.emplace_back(from, to);
  }

 private:
  void make(const fs::path& folder) {
    if (folder.empty() || fs::is_directory(folder)) return;
    make(folder.parent_path());
    if (fs::create_directory(folder)) folders_.push_back(folder);
  }

  SignalsHeld held_;
  std::set<fs::path> wings_;
  std::vector<fs::path> folders_;
  std::vector<std::pair<fs::path, fs::path>> moves_;
};

}  // namespace

void changeTogether(const std::vector<FileChange>& changes, const Journal& journal) {
  clearWings(journal.file.parent_path());
  Batch batch;
  fs::path current;
  try {
    for (const auto& [file, bytes] : changes)
      if (bytes) batch.draft(current = file, ".new", *bytes);
    batch.draft(current = journal.file, ".during", journal.during);
    batch.draft(journal.file, ".after", journal.after);
    fs::rename(batch.inWings(journal.file, ".during"), journal.file);
    for (std::size_t i = changes.size(); i-- > 0;) {
      current = changes[i].file;
      if (fs::exists(fs::symlink_status(current)))
        batch.move(current, batch.inWings(current, ".old"));
    }
    for (const auto& [file, bytes] : changes)
      if (bytes) batch.move(batch.inWings(current = file, ".new"), file);
    fs::rename(batch.inWings(current = journal.file, ".after"), journal.file);
    batch.keep();
  } catch (const fs::filesystem_error& error) {
    throw InputError({current}, "cannot write: " + error.code().message());
  }
}

}  // namespace advocate
