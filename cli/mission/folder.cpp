#include "cli/mission/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

#include "checker/support/error.hpp"
#include "checker/support/files.hpp"
#include "lean-export/run/module_cache.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::cli {
namespace fs = std::filesystem;
namespace {

constexpr const char* recordName = ".advocate-mission";

// Nothing for a link, which is not ours, whatever it leads to.
std::optional<std::string> digestOf(const fs::path& file) {
  std::error_code absent;
  if (!fs::is_regular_file(fs::symlink_status(file, absent))) return std::nullopt;
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();  // `readFile` would make it an input.
  return lean::hashOf(bytes.str());
}

bool isThere(const fs::path& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

std::string recordText(const std::map<std::string, std::string>& record) {
  std::string text;
  for (const auto& [path, digest] : record) text += fmt::format("{} {}\n", digest, path);
  return text;
}

}  // namespace

MissionFolder::MissionFolder(fs::path folder) : folder_(std::move(folder)) {
  makeFolder(folder_);
  requireWritable(folder_ / recordName);
  if (!isThere(folder_ / recordName)) return;
  std::istringstream lines(readFile(folder_ / recordName, lean::maxModuleBytes));
  for (std::string digest, path; lines >> digest >> path;) {
    const bool isInside = fs::path(path).is_relative() && path.find("..") == std::string::npos;
    if (isInside && digestOf(folder_ / path) == digest) record_[path] = digest;
  }
}

bool MissionFolder::isOurs(const fs::path& file) const {
  std::error_code absent;
  return record_.contains(fs::relative(file, folder_, absent));
}

void MissionFolder::replaceWith(const std::map<std::string, std::string>& files) const {
  // A file that this run has read as a source is the user's now.
  std::map<std::string, std::string> ours = record_;
  std::set<fs::path> read;
  for (const std::string& file : filesRead()) read.insert(fs::weakly_canonical(file));
  std::erase_if(ours, [&](const auto& entry) {
    const fs::path file = folder_ / entry.first;
    return read.contains(fs::weakly_canonical(file)) || digestOf(file) != entry.second;
  });

  std::map<std::string, std::string> record;
  for (const auto& [path, text] : files) {
    const fs::path file = folder_ / path;
    if (!isThere(file) || ours.contains(path)) {
      record[path] = lean::hashOf(text);
    } else if (!fs::is_regular_file(file) || readFile(file, lean::maxModuleBytes) != text) {
      throw InputError({file},
                       "cannot write: it would replace a file of yours; move it, or choose another "
                       "folder for -o. Nothing was written.");
    }
  }
  for (const auto& entry : record) {
    makeFolder((folder_ / entry.first).parent_path());
    requireWritable(folder_ / entry.first);
  }
  for (const auto& entry : ours) requireWritable(folder_ / entry.first);
  for (const auto& entry : record) writeFile(folder_ / entry.first, files.at(entry.first));
  // A body that stayed behind could be submitted by mistake.
  for (const auto& entry : ours)
    if (!record.contains(entry.first)) fs::remove(folder_ / entry.first);
  writeFile(folder_ / recordName, recordText(record));
}

}  // namespace advocate::cli
