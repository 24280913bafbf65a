#include "lean-export/read/lean_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "checker/reader/spaces.hpp"
#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/run/module_cache.hpp"
#include "lean-export/run/numerals.hpp"
#include "lean-export/run/program.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

using nlohmann::json;

/// The name of a text that nothing imports.
constexpr const char* unnamedModule = "Advocate.Input";

constexpr std::string_view mainText = R"(import Advocate.Main
#share_imports
unsafe def main := Advocate.main
)";

std::vector<std::string> ofEachGameModule(std::string_view language::Module::*part) {
  std::vector<std::string> parts;
  for (const language::Module& module : games::modules) parts.emplace_back(module.*part);
  return parts;
}

std::string readerFingerprint() {
  return hashOf(
      fmt::format("{}{}{}", programsFingerprint(), mainText, fmt::join(gameNames(), " ")));
}

// A verdict takes one line, and Lean's hints speak of its editor.
std::string inOneLine(std::string message) {
  constexpr std::size_t longest = 400;
  for (const char* aside : {"\n\nHint:", "\n\nNote:"})
    message.resize(std::min(message.size(), message.find(aside)));
  std::string line;
  std::istringstream words(message);
  for (std::string word; words >> word;) {
    if (line.size() > longest) return line + " …";
    line += line.empty() ? word : " " + word;
  }
  return line;
}

Place placeIn(const std::string& file, const json& entry) {
  return {file, entry.at("line").get<int>(), entry.at("column").get<int>()};
}

std::optional<language::Restatement> restatementOf(const json& translation) {
  const json::json_pointer where("/restatement/text");
  if (!translation.contains(where)) return std::nullopt;
  const json& given = translation.at(where.parent_pointer());
  language::Restatement made{given.at("text"), given.at("imports"), given.at("commands"),
                             given.at("opens")};
  std::erase(made.imports, tacticModule);
  made.constants = constantsIn(given);
  return made;
}

std::optional<language::Original> originalIn(const json& translation) {
  const json original = translation.value("original", json());
  if (!original.is_object()) return std::nullopt;
  return language::Original{original.at("meaning"), original.at("unexposed")};
}

// How to say the statement again, what it means to Lean, and what the proofs that were left out of
// it had to show.
void addGrounds(language::Theorem& theorem, const json& entry) {
  if (!entry.contains("translation")) return;
  const json& translation = entry.at("translation");
  theorem.trial = trialIn(translation);
  theorem.restatement = restatementOf(translation);
  theorem.original = originalIn(translation);
  if (const auto general = translation.find("general"); general != translation.end())
    theorem.inAllUniverses = {restatementOf(*general), originalIn(*general)};
  // They are run on Lean's text alone, since they are not worth a cross-check.
  const Trust nothing = [](const language::Builtin&) { return false; };
  for (const json& given : translation.at("obligations")) {
    const std::string description = fmt::format(
        "a proof in `{}`, at line {}, must show `{}`", given.at("owner").get<std::string>(),
        given.at("line").get<int>(), given.at("goal").get<std::string>());
    try {
      const language::TermPtr statement =
          decodeTerm(given.at("translation"), theorem.place, nothing);
      theorem.obligations.push_back({description, statement});
    } catch (const language::Unsupported&) {
      continue;
    }
  }
}

}  // namespace

std::vector<language::Restatement::Constant> constantsIn(const json& entry) {
  std::vector<language::Restatement::Constant> constants;
  for (const json& constant : entry.at("constants")) {
    constants.push_back({constant.at("name"), constant.at("module"), constant.at("stuck"),
                         constant.at("recursive")});
  }
  return constants;
}

language::Trial trialIn(const json& translation) {
  if (!translation.contains("trial")) return {};
  return {translation.at("trial"), translation.at("types"), translation.at("reductions"),
          translation.at("weight")};
}

std::vector<std::string> gameNames() {
  std::vector<std::string> names;
  for (const language::Builtin* builtin : games::builtins())
    if (!builtin->name.empty()) names.push_back(fullNameOf(*builtin));
  return names;
}

// A name of the games that some other module defines only shares its spelling with ours.
Decode decoderOf(const std::shared_ptr<const json>& reading, const json& entry,
                 const Place& place) {
  return [reading, &entry, place](const Trust& trust) {
    if (const auto error = entry.find("error"); error != entry.end())
      throw language::Unsupported(placeIn(place.file, *error), inOneLine(error->at("text")));
    return decodeTerm(entry.at("translation"), place, [&](const language::Builtin& builtin) {
      const std::string origin = reading->at("origins").value(fullNameOf(builtin), "");
      return (builtin.name.empty() || origin == builtin.module.name) && trust(builtin);
    });
  };
}

LeanReader::LeanReader(const fs::path& folder, Toolchain toolchain, std::optional<double> seconds,
                       Stop stop, Extras forImports)
    : workspace_(folder, std::move(toolchain),
                 {readerFingerprint(),
                  [this](const std::string& module, const std::string& text, const Stop& limit) {
                    const Reading reading = read({module, text, {}, {}, forImports_}, limit);
                    if (!reading->contains("error")) return;
                    const std::string cause = reading->at("error").at("text");
                    throw ImportFailure{{Ending::brokenImport,
                                         fmt::format("{} does not compile: {}", module, cause)}};
                  }}),
      seconds_(seconds),
      stop_(std::move(stop)),
      forImports_(forImports) {
  providePrograms(workspace_);
}

// Under the name by which others import it, one run of Lean serves them too. That name starts at
// the folder where the file's own imports do, or else beside the definitions.
std::string LeanReader::moduleOf(const std::string& file, std::string_view text) const {
  std::vector<fs::path> landmarks{"Definitions", "."};
  for (const std::string& module : importsOf(text))
    landmarks.insert(landmarks.begin(), pathOf(module));
  std::error_code absent;
  if (!fs::is_regular_file(file, absent)) return unnamedModule;
  for (const fs::path& landmark : landmarks) {
    for (const fs::path& root : workspace_.toolchain().sources) {
      if (!fs::exists(root / landmark, absent)) continue;
      const std::string module =
          replaced(fs::relative(file, root, absent).replace_extension().string(), "/", ".");
      const std::optional<fs::path> found = workspace_.fileOf(module);
      if (found && !module.starts_with('.') && !comesWithLean(module) &&
          fs::equivalent(*found, file, absent))
        return module;
    }
  }
  return unnamedModule;
}

std::vector<std::string> LeanReader::Job::allImports() const {
  std::vector<std::string> all = importsOf(text);
  all.insert(all.end(), imports.begin(), imports.end());
  return all;
}

json LeanReader::requestFor(const Job& job) {
  return {{"text", job.text},
          {"module", splitAt(job.module, ".")},
          {"writesModule", job.module != unnamedModule},
          {"imports", job.imports},
          {"restates", job.extras.restates},
          {"explains", job.extras.explains},
          {"examples", json::parse(job.examples)},
          {"names", gameNames()},
          {"term", job.term ? json(*job.term) : json()},
          {"opens", ofEachGameModule(&language::Module::space)}};
}

LeanReader::Reading LeanReader::read(const Job& job, const Stop& stop) {
  const std::vector<std::string> imports = job.allImports();
  const std::string fingerprint =
      fmt::format("{}\n{}\n{}\n{} {}\n{}\n{}\n{}", readerFingerprint(),
                  workspace_.fingerprintOf(imports), job.module, job.extras.restates,
                  job.extras.explains, job.examples, job.term ? hashOf(*job.term) : "", job.text);
  if (const auto known = readings_.find(fingerprint); known != readings_.end())
    return known->second;
  const fs::path olean = workspace_.compiled(job.module);
  const fs::path answer = fs::path(olean).replace_extension("reading");
  fs::remove(answer);
  const bool wasCached = restoreFromCache(fingerprint, olean);
  if (!wasCached) {
    workspace_.require(imports, stop);
    runOn(requestFor(job), std::string(mainText), job.module, workspace_, stop);
  }
  if (!fs::exists(answer)) throw ImportFailure{{Ending::crashed, "Lean ended without an answer"}};
  const auto reading = std::make_shared<const json>(
      json::parse(withNumeralsWrapped(readFile(answer, std::size_t{1} << 30U))));
  // A failed import may be mended without a change to any text.
  if (!wasCached && !reading->contains("error")) keepInCache(fingerprint, olean);
  return readings_[fingerprint] = reading;
}

LeanReader::Reading LeanReader::readTop(const std::string& name, Job& job) {
  if (seconds_) workspace_.allow(*seconds_);
  try {
    Reading reading;
    if (importsOf(job.text).empty() && job.imports.empty() && !isGameModule(job.module)) {
      Job withGames = job;
      withGames.module = unnamedModule;
      withGames.imports = ofEachGameModule(&language::Module::name);
      reading = read(withGames, stop_);
      // A text with a `Set` or an `AngelDevil.Point` of its own was meant to stand alone.
      if (reading->value("redeclares", false)) reading.reset();
      if (reading) job = std::move(withGames);
    }
    if (!reading) {
      if (job.term) job.module = unnamedModule;
      reading = read(job, stop_);
    }
    if (const auto error = reading->find("error"); error != reading->end())
      throw Unread(placeIn(name, *error), inOneLine(error->at("text")), false);
    return reading;
  } catch (const ImportFailure& failure) {
    stop_.poll();
    throw Unread({name}, inOneLine(failure.answer.cause),
                 failure.answer.ending != Ending::brokenImport, failure.answer.stoppedBy());
  }
}

Reread LeanReader::rereadOf(const std::string& name, Job job, Reading first) {
  job.extras = {};
  return [this, name, job = std::move(job),
          first = std::move(first)](std::span<const Doubted> all) {
    json examples = json::array();
    for (const auto& [index, example] : all)
      examples.push_back({first->at("theorems").at(index).at("translation").at("hash"),
                          json::array({example->at("trial"), *example})});
    Job again = job;
    again.examples = examples.dump();
    const Reading reading = readTop(name, again);
    json opinions = json::array();
    for (const auto& [index, example] : all) {
      const json::json_pointer where(
          fmt::format("/theorems/{}/translation/opinions/{}", index, opinions.size()));
      opinions.push_back(reading->contains(where)
                             ? reading->at(where)
                             : json{{"unsettled", "Lean did not read this the same way again"}});
    }
    return opinions;
  };
}

std::vector<LeanTheorem> LeanReader::readOwn(std::string_view name) {
  const auto file = std::ranges::find(leanReaderFiles(), name, &EmbeddedFile::name);
  return readText("", file->text);
}

std::vector<LeanTheorem> LeanReader::readText(const std::string& name, std::string_view text,
                                              Extras extras) {
  const auto file = std::make_shared<const std::string>(text);
  const reader::PlainText plain = reader::withPlainSpaces(name, withoutMark(text), stop_);
  text = plain.text;
  Job job{moduleOf(name, text), std::string(text), {}, {}, extras};
  const Reading reading = readTop(name, job);
  const auto reread = std::make_shared<const Reread>(rereadOf(name, std::move(job), reading));
  std::vector<language::Warning> warnings = plain.warnings;
  for (const json& warning : reading->at("warnings"))
    warnings.push_back({placeIn(name, warning), inOneLine(warning.at("text"))});
  const bool lacksMathlib = workspace_.toolchain().mathlibProject.empty() &&
                            std::ranges::any_of(importsOf(text), [](const auto& module) {
                              return isBelow(module, "Mathlib");
                            });
  std::vector<LeanTheorem> theorems;
  for (const json& entry : reading->at("theorems")) {
    const Place place = placeIn(name, entry);
    language::Theorem theorem{entry.at("name"),
                              entry.at("full_name"),
                              entry.at("docstring"),
                              place,
                              entry.at("first_line"),
                              entry.at("last_line"),
                              language::Unsupported(place, "this was not read")};
    theorem.source.file = file;
    addGrounds(theorem, entry);
    theorem.warnings = warnings;
    if (lacksMathlib && entry.contains("error")) {
      theorem.warnings.push_back({{name},
                                  "Lean read this with advocate's stand-in for Mathlib, which has "
                                  "only a few of its names"});
    }
    theorem.reader = language::ReadBy::lean;
    theorems.push_back({std::move(theorem), decoderOf(reading, entry, place), theorems.size(),
                        reread, entry.contains("error")});
    if (const json::json_pointer others("/translation/others"); entry.contains(others)) {
      for (const json& other : entry.at(others))
        theorems.back().otherTrials.emplace_back(trialIn(other.at("translation")),
                                                 decoderOf(reading, other, place));
    }
  }
  return theorems;
}

json LeanReader::callOn(const std::string& name, std::string_view text, LeanCall call,
                        json request) {
  const std::string plain = reader::withPlainSpaces(name, withoutMark(text), stop_).text;
  Job job{moduleOf(name, plain), plain, {}, {}, forImports_};
  if (importsOf(plain).empty()) readTop(name, job);
  job.extras = {};
  request.update(requestFor(job));
  request["writesModule"] = false;
  call.imports = job.allImports();
  call.subject = job.module + " " + hashOf(plain);
  if (seconds_) workspace_.allow(*seconds_);
  return callLean(workspace_, call, std::move(request), stop_);
}

Decode LeanReader::readTerm(const std::string& term, const std::string& name,
                            std::string_view text) {
  const std::string plain = reader::withPlainSpaces(name, withoutMark(text), stop_).text;
  Job job{moduleOf(name, plain), plain, {}, reader::withPlainSpaces("", term, stop_).text};
  const Reading reading = readTop(name.empty() ? "<term>" : name, job);
  return decoderOf(reading, reading->at("term"), {"<term>", 1, 1});
}

}  // namespace advocate::lean
