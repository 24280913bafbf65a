#include "cli/check/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>

#include "checker/claims/catalogue.hpp"
#include "checker/claims/read/reader.hpp"

namespace advocate::cli {
namespace {

namespace fs = std::filesystem;
using claims::Theorem;

bool isCalled(const Theorem& theorem, const std::string& name) {
  return theorem.fullName == name || theorem.name == name || theorem.fullName.ends_with("." + name);
}

// Hidden folders, such as `.lake`, hold other people's modules.
std::vector<std::string> leanFilesIn(const std::string& folder) {
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (path.extension() == ".lean" && path.filename() != "lakefile.lean" &&
               !entry->is_directory()) {
      files.push_back(path.string());
    }
  }
  std::ranges::sort(files);
  return files;
}

class Selector {
 public:
  explicit Selector(const std::vector<std::string>& importRoots) : reader_(importRoots) {}

  void add(const std::string& target) {
    std::error_code absent;

    if (fs::is_directory(target, absent)) {
      for (const std::string& file : leanFilesIn(target)) addFile(file, std::nullopt);
    } else if (target == "-" || fs::exists(target, absent)) {
      addFile(target, std::nullopt);
    } else if (!addLine(target) && !addCatalogue(target)) {
      selection_.errors.emplace_back(
          Place{target}, "no such file, and no such claim in the catalogue (see `advocate list`)");
    }
  }

  bool addCatalogue(const std::optional<std::string>& name) {
    const std::size_t before = selection_.theorems.size();
    for (const Theorem& theorem : claims::catalogue()) {
      if (!name || isCalled(theorem, *name))
        selection_.theorems.push_back({theorem, {theorem.name}});
    }
    return selection_.theorems.size() > before;
  }

  Selection take() { return std::move(selection_); }

 private:
  // `FILE:LINE`, or `FILE:LINE:COLUMN` as it is pasted from a message.
  bool addLine(std::string target) {
    for (int numbers = 0; numbers < 2; ++numbers) {
      const std::size_t colon = target.rfind(':');
      if (colon == std::string::npos) return false;
      int line = 0;
      const char* end = target.data() + target.size();
      const auto parsed = std::from_chars(target.data() + colon + 1, end, line);
      if (parsed.ec != std::errc() || parsed.ptr != end) return false;
      target.resize(colon);
      if (std::error_code absent; fs::exists(target, absent)) {
        addFile(target, line);
        return true;
      }
    }
    return false;
  }

  void addFile(const std::string& file, std::optional<int> line) {
    try {
      const std::size_t before = selection_.theorems.size();
      for (Theorem& theorem : reader_.readFile(file)) {
        if (line && (*line < theorem.firstLine || *line > theorem.lastLine)) continue;
        std::vector<std::string> arguments{file, "--only", theorem.name};
        if (theorem.name == "example" && file != "-")
          arguments = {fmt::format("{}:{}", file, theorem.place.line)};
        selection_.theorems.push_back({std::move(theorem), std::move(arguments)});
      }
      if (line && selection_.theorems.size() == before)
        throw InputError(Place{file, *line}, "there is no theorem here");
    } catch (const InputError& error) {
      const auto same = [&](const InputError& other) {
        return describe(other.place) == describe(error.place) &&
               std::string_view(other.what()) == error.what();
      };
      if (std::ranges::none_of(selection_.errors, same)) selection_.errors.push_back(error);
    }
  }

  claims::Reader reader_;
  Selection selection_;
};

}  // namespace

Selection selectTheorems(const std::vector<std::string>& targets,
                         const std::vector<std::string>& only,
                         const std::vector<std::string>& importRoots) {
  Selector selector(importRoots);
  if (targets.empty()) selector.addCatalogue(std::nullopt);
  for (const std::string& target : targets) selector.add(target);
  Selection selection = selector.take();
  if (selection.theorems.empty() && selection.errors.empty()) {
    throw InputError(Place{targets.front()}, "there is no theorem here");
  }
  if (only.empty()) return selection;
  for (const std::string& name : only) {
    const auto called = [&](const Selected& entry) { return isCalled(entry.theorem, name); };
    if (selection.errors.empty() && std::ranges::none_of(selection.theorems, called)) {
      throw InputError(fmt::format("--only {}: there is no theorem of that name", name));
    }
  }
  std::erase_if(selection.theorems, [&](const Selected& entry) {
    return std::ranges::none_of(
        only, [&](const std::string& name) { return isCalled(entry.theorem, name); });
  });
  return selection;
}

}  // namespace advocate::cli
