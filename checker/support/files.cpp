#include "checker/support/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <mutex>
#include <set>

#include "checker/support/draft.hpp"
#include "checker/support/error.hpp"
#include "checker/support/printable.hpp"
#include "checker/support/stop.hpp"

namespace advocate {
namespace fs = std::filesystem;
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Imports and workspaces are read far from the command that must not overwrite them.
std::mutex pathsReadMutex;
std::set<std::string> pathsRead;

[[noreturn]] void failOn(const std::string& path, std::string_view verb, int error = errno) {
  if (error == EINTR) throw Stopped(StopCause::interrupt);
  throw InputError({path}, fmt::format("cannot {}: {}", verb, std::strerror(error)));
}

[[noreturn]] void refuseFolder(const std::string& path, const std::string& why) {
  throw InputError({path}, "cannot write into this folder: " + why);
}

// `access` alone would let root write anything.
bool isReadOnly(const fs::path& path) {
  struct stat about {};
  if (stat(path.c_str(), &about) != 0) return false;
  const mode_t ours = about.st_uid == geteuid() ? S_IWUSR : S_IWUSR | S_IWGRP | S_IWOTH;
  return (about.st_mode & ours) == 0 || access(path.c_str(), W_OK) != 0;
}

// A device or a pipe cannot be replaced, and is written in place.
bool isStream(const fs::file_status& status) {
  return fs::exists(status) && !fs::is_regular_file(status);
}

fs::file_status writableStatus(const std::string& path) {
  if (path.empty()) throw InputError("the name of the output is empty");
  const auto refuse = [&](std::string_view why) {
    throw InputError({path}, fmt::format("cannot write: {}", why));
  };
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::status_known(status)) failOn(path, "write", error.value());
  if (fs::is_directory(status) || path.ends_with('/')) refuse("this names a folder, not a file");
  if (isReadOnly(path)) refuse("the file is read-only");
  if (isStream(status)) return status;
  const fs::path folder = fs::path(destinationOf(path)).parent_path();
  if (!fs::is_directory(folder, error)) refuse("its folder does not exist");
  if (isReadOnly(folder)) refuse("its folder is read-only");
  return status;
}

}  // namespace

std::string inputName(const std::string& path) { return path == "-" ? "<stdin>" : path; }

std::string readFile(const std::string& path, std::size_t limit) {
  {
    const std::scoped_lock lock(pathsReadMutex);
    pathsRead.insert(path);
  }
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) failOn(path, "read");
  std::error_code notRegular;
  const std::uintmax_t size = opened ? fs::file_size(path, notRegular) : 0;
  const auto refuseAbove = [&](std::uintmax_t count) {
    if (count <= limit) return;
    throw InputError({inputName(path)},
                     fmt::format("the file is larger than the limit of {} MiB", limit >> 20U));
  };
  std::string bytes;
  if (!notRegular) {
    refuseAbove(size);
    bytes.reserve(size);
  }
  std::array<char, 1U << 16U> block{};
  while (std::feof(file) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) failOn(inputName(path), "read");
    refuseAbove(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  return bytes;
}

std::optional<std::string> peekFile(const std::string& path, std::size_t limit) {
  std::error_code notRegular;
  const std::uintmax_t size = fs::file_size(path, notRegular);
  if (notRegular || size > limit) return std::nullopt;
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    return std::nullopt;
  return bytes;
}

std::vector<std::string> filesRead() {
  const std::scoped_lock lock(pathsReadMutex);
  return {pathsRead.begin(), pathsRead.end()};
}

std::string destinationOf(const std::string& path) {
  constexpr int mostLinks = 40;
  std::error_code error;
  fs::path file = fs::absolute(path, error);
  // `canonical` does not follow a link to a file that is yet to be made.
  for (int links = 0; links < mostLinks && fs::is_symlink(file, error); ++links)
    file = file.parent_path() / fs::read_symlink(file, error);
  const fs::path folder = fs::canonical(file.parent_path(), error);
  return error ? file : folder / file.filename();
}

// In pieces, because a signal's handler runs only once a write to a disk has returned.
bool writeAll(int descriptor, std::string_view bytes) {
  constexpr std::size_t piece = std::size_t{1} << 20U;
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), std::min(bytes.size(), piece));
    if (count < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void requireWritable(const std::string& path) {
  if (path == "-" || isStream(writableStatus(path))) return;
  const Draft trial(fs::path(destinationOf(path)).parent_path());
  if (trial.descriptor() < 0) failOn(path, "write");
}

void writeFile(const std::string& path, std::string_view bytes) {
  if (path == "-") return print(bytes);
  const fs::file_status old = writableStatus(path);
  if (isStream(old)) {
    const File stream(std::fopen(path.c_str(), "wb"));
    if (!stream || !writeAll(fileno(stream.get()), bytes)) failOn(path, "write");
    return;
  }
  const fs::path target = destinationOf(path);
  const Draft draft(target.parent_path());
  if (draft.descriptor() < 0) failOn(path, "write");
  if (fs::exists(old)) fchmod(draft.descriptor(), static_cast<mode_t>(old.permissions()));
  if (!writeAll(draft.descriptor(), bytes) || !draft.replace(target)) failOn(path, "write");
}

void requireFolder(const std::string& path) {
  std::error_code error;
  fs::path existing = path;
  while (existing.has_relative_path() && !fs::exists(existing, error))
    existing = existing.parent_path();
  if (existing.empty()) existing = ".";
  const std::string subject = existing == path ? "it" : existing.string();
  if (!fs::is_directory(existing, error)) refuseFolder(path, subject + " is a file");
  if (isReadOnly(existing)) refuseFolder(path, subject + " is read-only");
}

void makeFolder(const std::string& path) {
  requireFolder(path);
  std::error_code error;
  fs::create_directories(path, error);
  if (error) refuseFolder(path, error.message());
}

void print(std::string_view text) {
  const std::size_t plain = printablePrefix(text);  // A trace can be too large to copy.
  printColoured(text.substr(0, plain));
  printColoured(printableLines(text.substr(plain)));
}

void printAside(std::string_view text) { writeAll(STDERR_FILENO, printableLines(text)); }

void printColoured(std::string_view text) {
  if (!writeAll(STDOUT_FILENO, text)) failOn("<stdout>", "write");
}

}  // namespace advocate
