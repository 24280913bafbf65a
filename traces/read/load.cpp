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

FoundFiles traceFiles(const std::string& path) {
  std::error_code missing;
  if (path == "-" || !std::filesystem::is_directory(path, missing)) return {.files = {path}};
  FoundFiles found = filesBelow(path, [](const std::string& name) {
    return !name.ends_with(".itf.json") && (name.ends_with(".json") || name.ends_with(".jsonl"));
  });
  if (found.files.empty() && found.errors.empty())
    found.errors.emplace_back(Place{path}, "this folder has no .json or .jsonl file");
  return found;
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
