#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/command.hpp"

namespace advocate::cli {
namespace {

bool isRegularFile(const std::string& path) {
  std::error_code absent;
  return path != "-" && std::filesystem::is_regular_file(path, absent);
}

bool isSameFile(const std::string& one, const std::string& other) {
  std::error_code absent;
  return std::filesystem::equivalent(one, other, absent);
}

bool isOfLeanProject(const std::filesystem::path& file) {
  const std::string name = file.filename();
  return name.ends_with(".lean") || name.ends_with(".olean") || name == "lakefile.toml" ||
         name == "lake-manifest.json" || name == "lean-toolchain";
}

}  // namespace

void Outputs::refuseInput(const std::string& path) const {
  if (!isRegularFile(path)) return;
  for (const std::vector<std::string>& inputs : {inputs_, filesRead()}) {
    for (const std::string& input : inputs) {
      if (!isSameFile(path, input == "-" ? "/dev/stdin" : input)) continue;
      throw InputError({path}, "cannot write: it would replace the input " + inputName(input));
    }
  }
}

void Outputs::reserve(const std::string& path, const std::string& option) {
  refuseInput(path);
  reserveName(path, option);
}

void Outputs::reserveName(const std::string& path, const std::string& option) {
  if (path == "-") return;
  requireWritable(path);
  if (std::filesystem::exists(path) && !isRegularFile(path)) return;
  // As in `-o /dev/stdout >> log`.
  for (const auto& [device, stream] :
       {std::pair("/dev/stdout", "output"), {"/dev/stderr", "error"}}) {
    if (!isSameFile(path, device) || std::filesystem::file_size(path) == 0) continue;
    throw InputError(
        {path}, fmt::format("cannot write: it would replace what standard {} is added to", stream));
  }
  const auto [earlier, isNew] = reserved_.emplace(destinationOf(path), option);
  if (!isNew) {
    throw InputError({path}, fmt::format("cannot write: it is an output of both {} and {}",
                                         earlier->second, option));
  }
}

void Outputs::reserveReport(const std::string& path) {
  reserve(path);
  if (isRegularFile(path) && (isOfLeanProject(path) || isOfLeanProject(destinationOf(path))))
    throw InputError({path}, "cannot write: it would replace a file of a Lean project");
}

void Outputs::write(const std::string& path, std::string_view bytes) const {
  try {
    refuseInput(path);
  } catch (const InputError&) {
    if (std::filesystem::file_size(path) == bytes.size() && readFile(path, bytes.size()) == bytes)
      return;
    throw;
  }
  writeFile(path, bytes);
}

bool writeOrPrint(const Outputs& outputs, const std::string& path, std::string_view text) {
  try {
    outputs.write(path, printableLines(text));
    return true;
  } catch (const InputError& error) {
    if (path == "-") throw;
    report(error);
    print(text);
    return false;
  }
}

}  // namespace advocate::cli
