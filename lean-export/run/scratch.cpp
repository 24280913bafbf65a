#include "lean-export/run/scratch.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>

#include "lean-export/run/survivor.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view rootPrefix = "advocate-";

/// A root gets this file once it is locked. One that has it and is not locked has been abandoned.
constexpr const char* lockedMark = ".locked-while-in-use";

fs::path newFolder(const fs::path& parent, std::string_view prefix) {
  std::string name = parent / fmt::format("{}XXXXXX", prefix);
  if (mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  return name;
}

int openFolder(const fs::path& folder) {
  return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void removeAbandoned(const fs::path& temporary) {
  std::error_code ignored;
  for (fs::directory_iterator entry(temporary, ignored), end; entry != end;
       entry.increment(ignored)) {
    if (!entry->path().filename().string().starts_with(rootPrefix)) continue;
    const int folder = openFolder(entry->path());
    if (folder < 0) continue;
    struct stat status {};
    if (fstat(folder, &status) == 0 && status.st_uid == geteuid() &&
        faccessat(folder, lockedMark, F_OK, 0) == 0 && flock(folder, LOCK_EX | LOCK_NB) == 0) {
      fs::remove_all(entry->path(), ignored);
    }
    close(folder);
  }
}

// Lean is being killed at the same moment, and may still be writing.
void removeInsistently(const fs::path& folder) {
  for (int tries = 0; tries < 50; ++tries) {
    std::error_code failure;
    fs::remove_all(folder, failure);
    if (!failure) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

}  // namespace

// The one folder that holds all the others for as long as there are any.
class ScratchFolder::Root {
 public:
  explicit Root(const fs::path& temporary)
      : path(newFolder(temporary, rootPrefix)),
        remover_([this] { removeInsistently(path); }),
        lock_(openFolder(path)) {
    if (flock(lock_, LOCK_EX) == 0) mknodat(lock_, lockedMark, S_IFREG | 0600, 0);
  }

  ~Root() {
    removeInsistently(path);
    close(lock_);
  }

  Root(const Root&) = delete;
  Root& operator=(const Root&) = delete;

  static std::shared_ptr<Root> current() {
    static std::mutex turn;
    static std::weak_ptr<Root> known;
    const std::scoped_lock lock(turn);
    std::shared_ptr<Root> root = known.lock();
    if (root) return root;
    const fs::path temporary = fs::absolute(fs::temp_directory_path());
    removeAbandoned(temporary);
    known = root = std::make_shared<Root>(temporary);
    return root;
  }

  const fs::path path;

 private:
  Survivor remover_;
  int lock_;
};

ScratchFolder::ScratchFolder() : root_(Root::current()), path_(newFolder(root_->path, "")) {}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::optional<std::string> ScratchFolder::lackOfRoom() const {
  std::string name = path_ / "room-XXXXXX";
  const int file = mkostemp(name.data(), O_CLOEXEC);
  const int error = file < 0 ? errno : posix_fallocate(file, 0, 8192);
  if (file >= 0) {
    close(file);
    unlink(name.c_str());
  }
  if (error != ENOSPC && error != EDQUOT) return std::nullopt;
  return fmt::format("there is no room for Lean's files in {}: {}",
                     root_->path.parent_path().string(), std::strerror(error));
}

}  // namespace advocate::lean
