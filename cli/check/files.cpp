#include "cli/check/files.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"

namespace advocate::cli {
namespace {

// The names of queries are not known beforehand, so each file that might be one is taken for one.
void reserveQueries(Outputs& outputs, const CheckOptions& options,
                    const std::set<std::string>& stems) {
  namespace fs = std::filesystem;
  const fs::path folder = options.smt2;
  std::set<fs::path> files;
  std::error_code unlisted;
  for (const fs::path& file : fs::directory_iterator(folder, unlisted)) files.insert(file);
  const fs::path report = destinationOf(options.out);
  if (fs::equivalent(report.parent_path(), folder, unlisted))
    files.insert(folder / report.filename());
  for (const fs::path& file : files) {
    const std::string name = file.filename();
    if (name.ends_with(".smt2") && stems.contains(name.substr(0, name.find('-'))))
      outputs.reserve(file, "--smt2");
  }
}

}  // namespace

std::string proofFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Proof_{}.lean", stem);
}

std::string reductionFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Reduction_{}.lean", stem);
}

std::string disproofFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Disproof_{}.lean", stem);
}

Outputs prepareOutputs(const CheckOptions& options, const std::vector<Selected>& theorems) {
  for (const std::string& folder : {options.save, options.disproof, options.proof, options.smt2}) {
    if (!folder.empty()) makeFolder(folder);
  }
  Outputs outputs(options.force);
  if (!options.out.empty()) outputs.reserveOut(options.out);
  std::set<std::string> stems;
  for (const Selected& selected : theorems) {
    const std::string& stem = *stems.insert(selected.stem).first;
    for (const char* ending : {"json", "svg"}) {
      if (!options.save.empty())
        outputs.reserve(fmt::format("{}/{}.{}", options.save, stem, ending), "--save");
    }
    // An earlier disproof can be among the inputs, and is mostly written again unchanged.
    if (!options.disproof.empty())
      outputs.reserveName(disproofFile(options.disproof, stem), "--disproof");
    for (const auto fileOf : {proofFile, reductionFile})
      if (!options.proof.empty()) outputs.reserveName(fileOf(options.proof, stem), "--proof");
  }
  if (!options.smt2.empty()) reserveQueries(outputs, options, stems);
  return outputs;
}

// JSON has no comments, so the trace's digest is kept in its picture.
void saveExample(Outputs& outputs, const std::string& path, const std::string& trace,
                 std::string picture) {
  const std::string traceFile = path + ".json";
  const std::string pictureFile = path + ".svg";
  const auto noteOn = [](const std::string& text) {
    return fmt::format("<!-- The trace beside this picture: {} -->\n", digestOf(text));
  };
  const std::string oldNote = noteOn(peekFile(traceFile).value_or(""));
  const std::string oldPicture = peekFile(pictureFile).value_or("");
  const bool wasOurs = oldPicture.find(oldNote) != std::string::npos;
  if (wasOurs) outputs.vouchFor(traceFile);
  if (!picture.empty()) {
    if (digestOf(oldPicture) == digestOf(picture)) outputs.vouchFor(pictureFile);
    picture += !trace.empty() ? noteOn(trace) : wasOurs ? oldNote : "";
    outputs.requireReplaceable(pictureFile, picture);
  }
  if (!trace.empty()) outputs.write(traceFile, trace);
  if (!picture.empty()) outputs.write(pictureFile, picture);
}

std::vector<InputError> saveQueries(const Outputs& outputs, const std::filesystem::path& drafts,
                                    const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<InputError> errors;
  for (const fs::path& draft :
       std::set<fs::path>(fs::directory_iterator(drafts), fs::directory_iterator())) {
    try {
      outputs.write(folder / draft.filename(), readFile(draft, fs::file_size(draft)));
    } catch (const InputError& error) {
      errors.push_back(error);
    }
    fs::remove(draft);
  }
  return errors;
}

}  // namespace advocate::cli
