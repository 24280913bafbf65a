#include "checker/support/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "checker/support/error.hpp"

namespace advocate {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void failOn(const std::string& path, std::string_view verb) {
  throw InputError({path}, fmt::format("cannot {}: {}", verb, std::strerror(errno)));
}

void writeAll(std::FILE* file, const std::string& name, std::string_view bytes) {
  if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
      std::fflush(file) != 0) {
    failOn(name, "write");
  }
}

}  // namespace

std::string inputName(const std::string& path) { return path == "-" ? "<stdin>" : path; }

std::string readFile(const std::string& path, std::size_t limit) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) failOn(path, "read");
  std::error_code notRegular;
  const std::uintmax_t size = opened ? std::filesystem::file_size(path, notRegular) : 0;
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
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
    refuseAbove(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  if (std::ferror(file) != 0) failOn(inputName(path), "read");
  return bytes;
}

void writeFile(const std::string& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  if (path == "-") return print(bytes);
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // A device or a pipe cannot be replaced.
    return writeAll(File(std::fopen(path.c_str(), "wb")).get(), path, bytes);
  }
  const fs::path target = fs::exists(old) ? fs::canonical(path) : fs::path(path);
  const fs::path draft = target.parent_path() / fmt::format(".advocate-{}.tmp", getpid());
  try {
    const File file(std::fopen(draft.c_str(), "wb"));
    writeAll(file.get(), path, bytes);
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (fsync(fileno(file.get())) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
      failOn(path, "write");
    }
  } catch (const InputError&) {
    fs::remove(draft, ignored);
    throw;
  }
}

void print(std::string_view text) { writeAll(stdout, "<stdout>", text); }

}  // namespace advocate
