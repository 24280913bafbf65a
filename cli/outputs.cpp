#include "cli/outputs.hpp"

#include <fmt/format.h>
#include <regex.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "checker/support/seal.hpp"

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

// As in `-o /dev/stdout > log`.
std::string_view standardStreamAt(const std::string& path) {
  return isSameFile(path, "/dev/stdout")   ? "output"
         : isSameFile(path, "/dev/stderr") ? "error"
                                           : "";
}

bool isOfLeanProject(const std::string& path) {
  const auto isNamedSo = [](const std::filesystem::path& file) {
    const std::string name = file.filename();
    return name.ends_with(".lean") || name.ends_with(".olean") || name == "lakefile.toml" ||
           name == "lake-manifest.json" || name == "lean-toolchain";
  };
  return isNamedSo(path) || isNamedSo(destinationOf(path));
}

// By POSIX, since `std::regex` takes seconds to compile.
bool matches(const std::string& text, const char* pattern) {
  regex_t compiled;
  if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) throw std::bad_alloc();
  const bool found = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  return found;
}

// Whether the first JSON value has our `format`, or us as ITF's `source`. It is not kept in memory.
bool namesOurFormat(std::istream& stream) {
  using Event = nlohmann::json::parse_event_t;
  struct Decided {
    bool isOurs;
  };
  std::string outerKey;
  std::string key;
  const auto follow = [&](int depth, Event event, const nlohmann::json& value) {
    if (event == Event::key) key = value.get<std::string>();
    if (event == Event::key && depth == 1) outerKey = key;
    if (event == Event::value && value.is_string()) {
      if (depth == 1 && key == "format")
        throw Decided{value.get<std::string>().starts_with("advocate-")};
      if (depth == 2 && outerKey == "#meta" && key == "source") throw Decided{value == "advocate"};
    }
    return depth == 0 ? event == Event::object_start : depth == 1 && outerKey == "#meta";
  };
  try {
    std::ignore = nlohmann::json::parse(stream, follow, false);
  } catch (const Decided& decided) {
    return decided.isOurs;
  }
  return false;
}

// Tells our trace, report or picture by how it opens, so even one that was edited or cut off.
bool isResult(const std::string& path) {
  std::ifstream stream(path, std::ios::binary);
  std::string start(std::size_t{1} << 16U, '\0');
  stream.read(start.data(), std::ssize(start));
  start.resize(static_cast<std::size_t>(stream.gcount()));
  constexpr std::string_view board = R"(<canvas id="board" role="img" aria-labelledby="words">)";
  if (start.starts_with("<!DOCTYPE html>")) return start.find(board) != std::string::npos;
  // Our SVG, a board in text below any title, and the text of `crosscheck`.
  constexpr const char* opening =
      "^(<svg xmlns='[^']*' width='[0-9]+' height='[0-9]+' viewBox='0 0 [0-9]+ [0-9]+' role='img'>"
      "[[:space:]]*<title>"
      "|([^\n]*\n)?[[:alnum:]_]+ game(, [^\n]*)?: (open at|blocked at|escaped to|trapped at) "
      "\\(-?[0-9]+, -?[0-9]+\\) (after|on move) [0-9]"
      "|Lean [0-9][^[:space:]]*, with (advocate's own|the Lake project|the files of) )";
  constexpr std::size_t longestOpening = 1'000;
  if (matches(start.substr(0, longestOpening), opening)) return true;
  stream.clear();
  return namesOurFormat(stream.seekg(0));
}

bool alreadyHolds(const std::string& path, std::string_view bytes) {
  const std::optional<std::string> old = peekFile(path, 2 * bytes.size());
  return old && digestOf(*old) == digestOf(bytes);
}

}  // namespace

Option forceOption(bool& force) {
  return {"--force", &force, "Replace even files that you wrote or changed, but never an input"};
}

std::string Outputs::inputAt(const std::string& path) const {
  if (!isRegularFile(path)) return "";
  for (const std::vector<std::string>& inputs : {inputs_, filesRead()}) {
    for (const std::string& input : inputs)
      if (isSameFile(path, input == "-" ? "/dev/stdin" : input)) return inputName(input);
  }
  return "";
}

void Outputs::refuseInput(const std::string& path) const {
  if (const std::string input = inputAt(path); !input.empty())
    throw InputError({path}, "cannot write: it would replace the input " + input);
}

void Outputs::refuseForeign(const std::string& path) const {
  if (force_ || !isRegularFile(path) || vouched_.contains(path) || !standardStreamAt(path).empty())
    return;
  // Lean and Lake need their files even if these are empty.
  const bool isLean = isOfLeanProject(path);
  const bool isNamed = path == out_;
  if (isNamed && !isLean && isResult(path)) return;
  if (const std::optional<std::string> old = peekFile(path)) {
    if (old->empty() ? !isLean || !isNamed || outIsLean_ : isSealed(*old)) return;
  }
  const char* what = !isNamed || outIsLean_ ? "a file of yours"
                     : isLean               ? "a file of a Lean project"
                                            : "a file that is no trace, report or picture";
  throw InputError(
      {path}, fmt::format("cannot write: it would replace {}; move it, or give --force", what));
}

void Outputs::reserveOut(const std::string& path, bool isLean) {
  out_ = path;
  outIsLean_ = isLean;
  reserve(path, "-o");
  if (!isLean) refuseForeign(path);
}

void Outputs::reserve(const std::string& path, const std::string& option) {
  refuseInput(path);
  reserveName(path, option);
}

void Outputs::reserveName(const std::string& path, const std::string& option) {
  if (path == "-") return;
  requireWritable(path);
  if (std::filesystem::exists(path) && !isRegularFile(path)) return;
  const std::string_view stream = standardStreamAt(path);
  if (!stream.empty() && std::filesystem::file_size(path) > 0) {
    throw InputError(
        {path}, fmt::format("cannot write: it would replace what standard {} is added to", stream));
  }
  const auto [earlier, isNew] = reserved_.emplace(destinationOf(path), option);
  if (!isNew) {
    throw InputError({path}, fmt::format("cannot write: it is an output of both {} and {}",
                                         earlier->second, option));
  }
}

std::string Outputs::withSeal(const std::string& path, std::string_view bytes) const {
  if (path == out_) return outIsLean_ && path != "-" ? sealed(bytes, leanComment) : "";
  for (const auto& [ending, marks] :
       {std::pair(".lean", leanComment), {".svg", svgComment}, {".smt2", smtComment}}) {
    if (path.ends_with(ending)) return sealed(bytes, marks);
  }
  return "";
}

void Outputs::requireReplaceable(const std::string& path, std::string_view bytes) const {
  try {
    refuseInput(path);
    refuseForeign(path);
  } catch (const InputError&) {
    const std::string whole = withSeal(path, bytes);
    if (!alreadyHolds(path, bytes) && (whole.empty() || !alreadyHolds(path, whole))) throw;
  }
}

void Outputs::write(const std::string& path, std::string_view bytes) const {
  requireReplaceable(path, bytes);
  if (isInput(path)) return;
  const std::string whole = withSeal(path, bytes);
  writeFile(path, whole.empty() ? bytes : whole);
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
