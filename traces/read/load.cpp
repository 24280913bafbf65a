#include <algorithm>
#include <filesystem>
#include <iterator>

#include "checker/support/embedded.hpp"
#include "checker/support/files.hpp"
#include "traces/read/read.hpp"

namespace advocate {

std::span<const EmbeddedFile> corpusFiles();

std::vector<Recorded> readTraceFile(const std::string& path) {
  return readTraces(readFile(path, maxTraceBytes), inputName(path));
}

std::vector<std::string> traceFiles(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code missing;
  if (path == "-" || !fs::is_directory(path, missing)) return {path};
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory() && !name.ends_with(".itf.json") &&
               (name.ends_with(".json") || name.ends_with(".jsonl"))) {
      files.push_back(entry->path().string());
    }
  }
  if (files.empty()) throw InputError({path}, "this folder has no .json or .jsonl file");
  std::ranges::sort(files);
  return files;
}

std::vector<Recorded> loadTraces(const std::vector<std::string>& paths) {
  std::vector<Recorded> traces;
  for (const std::string& path : paths) {
    for (const std::string& file : traceFiles(path)) {
      std::ranges::move(readTraceFile(file), std::back_inserter(traces));
    }
  }
  return traces;
}

std::vector<Recorded> loadCorpus() {
  std::vector<Recorded> traces;
  for (const EmbeddedFile& file : corpusFiles()) {
    std::ranges::move(readTraces(file.text, "corpus/" + std::string(file.name)),
                      std::back_inserter(traces));
  }
  return traces;
}

}  // namespace advocate
