#include "cli/mission/folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <sstream>

#include "checker/support/batch.hpp"
#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "cli/outputs.hpp"

namespace advocate::cli {
namespace fs = std::filesystem;
namespace {

// Each line has a digest, a path and, for a file of our two missions, `builtInMark`. While the
// files are being changed, a path has a line for its old content and one for its new.
constexpr const char* recordName = ".advocate-mission";
constexpr std::string_view builtInMark = "built-in";

// Records of version 0.1.0 have the standard library's hash.
bool hasDigest(const std::string& text, const std::string& digest) {
  const auto former = [](const std::string& bytes) {
    return fmt::format("{:016x}", std::hash<std::string>()(bytes));
  };
  std::string plain = text;
  std::erase(plain, '\r');
  return digest == digestOf(text) || digest == former(text) || digest == former(plain);
}

void requireRoomFor(const fs::path& file) {
  requireFolder(file.parent_path());
  if (fs::exists(file.parent_path())) requireWritable(file);
}

// Two runs with one folder take turns. A folder that is yet to be made holds nothing to lose.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
      close(descriptor_);
      throw Stopped(StopCause::interrupt);
    }
  }
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

}  // namespace

MissionFolder::MissionFolder(fs::path folder, Author author, bool force)
    : folder_(std::move(folder)), author_(author), force_(force) {
  requireRoomFor(folder_ / recordName);
  record_ = readRecord();
}

MissionFolder::Record MissionFolder::readRecord() const {
  Record record;
  std::istringstream lines(peekFile(folder_ / recordName).value_or(""));
  for (std::string line; std::getline(lines, line);) {
    std::string digest;
    std::string path;
    std::string mark;
    std::istringstream(line) >> digest >> path >> mark;
    // A link is not ours, whatever it leads to.
    std::error_code absent;
    if (!fs::path(path).is_relative() || path.find("..") != std::string::npos ||
        fs::is_symlink(folder_ / path, absent)) {
      continue;
    }
    const std::optional<std::string> text = peekFile(folder_ / path);
    if (text && hasDigest(*text, digest))
      record[path] = {digestOf(*text), mark == builtInMark ? Author::advocate : Author::user};
  }
  return record;
}

std::string MissionFolder::textOf(const Record& record) {
  std::string text;
  for (const auto& [path, entry] : record) {
    text += fmt::format("{} {}", entry.digest, path);
    text += entry.author == Author::advocate ? fmt::format(" {}\n", builtInMark) : "\n";
  }
  return text;
}

bool MissionFolder::isOurs(const fs::path& file) const {
  std::error_code absent;
  return record_.contains(fs::relative(file, folder_, absent));
}

void MissionFolder::replaceWith(const std::map<std::string, std::string>& files,
                                bool areAll) const {
  const FolderLock lock(folder_);
  Outputs outputs(force_);
  Record before = readRecord();
  // What this run has read as a source is no longer a by-product of the user's mission.
  std::erase_if(before, [&](const auto& entry) {
    return entry.second.author == Author::user && outputs.isInput(folder_ / entry.first);
  });
  Record after = before;
  std::vector<FileChange> changes;
  for (const auto& [path, entry] : before) {
    outputs.vouchFor(folder_ / path);
    // A body that stayed behind could be sent by mistake.
    const bool isSuperseded =
        entry.author == Author::user
            ? author_ == Author::user
            : path.starts_with("submit-definition/") && files.contains("submit-problem.json");
    if (files.contains(path) || !isSuperseded) continue;
    if (!areAll && entry.author == Author::user) {
      throw InputError(
          {folder_ / path},
          "this would be removed, but may come from what could not be read. Nothing was written.");
    }
    changes.push_back({folder_ / path});
    after.erase(path);
  }
  for (const auto& [path, text] : files) {
    const fs::path file = folder_ / path;
    const std::optional<std::string> old = peekFile(file);
    const bool isSame = old && digestOf(*old) == digestOf(text);
    if (!isSame) changes.push_back({file, text});
    // The user's own copy of a file must not become one that a later run removes.
    if (!isSame || author_ == Author::advocate) after[path] = {digestOf(text), author_};
  }
  for (const FileChange& change : changes) requireRoomFor(change.file);
  try {
    for (const auto& [file, bytes] : changes) {
      if (bytes) outputs.requireReplaceable(file, *bytes);
      if (std::error_code absent; !force_ && fs::is_symlink(file, absent))
        throw InputError(
            {file}, "cannot write: it would replace a link of yours; move it, or give --force");
    }
    changeTogether(changes, {folder_ / recordName, textOf(before) + textOf(after), textOf(after)});
  } catch (const InputError& error) {
    throw InputError(error.place, fmt::format("{}. Nothing was written.", error.what()));
  }
}

}  // namespace advocate::cli
