#include "lean-export/read/readers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "checker/catalogue/catalogue.hpp"
#include "checker/language/build.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/endless.hpp"
#include "checker/reader/limits.hpp"
#include "checker/reader/tokens.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/read/trial.hpp"

namespace advocate::lean {
namespace {

using language::ReadBy;
using language::TermPtr;
using language::Theorem;
using language::Unsupported;

bool isSame(const Place& a, const Place& b) { return a.line == b.line && a.column == b.column; }

Unsupported withNote(const Unsupported& refusal, const std::string& note) {
  return {refusal.place, fmt::format("{} ({})", refusal.what(), note)};
}

// Lean's refusal, with the built-in reader's guess if both stumble over the same name.
Unsupported withGuess(const Unsupported& leans, const Unsupported& ours) {
  const std::string_view message = ours.what();
  const std::size_t guess = message.find("; did you mean");
  if (guess == std::string_view::npos || !isSame(leans.place, ours.place)) return leans;
  return {leans.place, fmt::format("{}{}", leans.what(), message.substr(guess))};
}

}  // namespace

std::optional<ReadBy> readerNamed(std::string_view name) {
  for (const ReadBy reader : {ReadBy::builtin, ReadBy::lean})
    if (name == nameOf(reader)) return reader;
  return std::nullopt;
}

// `--timeout` is chosen with the claims in mind, and Lean takes a while only to load Mathlib.
double secondsToRead(std::optional<double> timeout) {
  constexpr double least = 30;
  constexpr double usual = 300;
  return std::max(timeout.value_or(usual), least);
}

Readers::Readers(Options options, const Stop& stop)
    : options_(std::move(options)), stop_(stop), toolchains_(stop) {}

reader::Reader& Readers::builtinFor(Project project) {
  // Elsewhere a reader finds the folders above each file by itself, and so one serves them all.
  if (project.folder.empty() || !isLakeProject(project.folder)) project.above.clear();
  if (!builtins_.contains(project))
    builtins_.emplace(project, toolchains_.readerFor(project, stop_));
  return builtins_.at(project);
}

UserDefinitions& Readers::definitionsOf(const Project& project) {
  const auto open = [this, project] {
    return project.isNamed ? std::make_unique<Workspace>(project.folder, stop_)
                           : std::make_unique<Workspace>(project.folder, toolchains_.of(project));
  };
  const GameFiles files = gameFilesBelow(toolchains_.foldersOf(project).sources);
  constexpr double usualSecondsToCompare = 600;
  const double seconds = secondsToRead(options_.timeout.value_or(usualSecondsToCompare));
  return definitions_.try_emplace(files, files, options_.workspace, open, seconds, stop_)
      .first->second;
}

LeanReader& Readers::leanFor(const Project& project) {
  const Toolchain toolchain = toolchains_.of(project);
  LeanReader& reader =
      leans_
          .try_emplace(project, project.folder, toolchain, secondsToRead(options_.timeout), stop_,
                       Extras{options_.restates})
          .first->second;
  const Installation& lean = toolchain.lean;
  if (!faults_.contains(lean.build)) faults_.emplace(lean.build, faultOf(reader, stop_));
  if (const std::optional<std::string>& fault = faults_.at(lean.build)) {
    throw Unavailable(fmt::format(
        "advocate misreads Lean {}, and so refuses it: {}. Use Lean 4.33, and please report this.",
        lean.version, *fault));
  }
  return reader;
}

Trust Readers::trustIn(const Project& project) {
  return [&definitions = definitionsOf(project)](const language::Builtin& builtin) {
    return !definitions.doubtAbout(builtin);
  };
}

Theorem Readers::decoded(const LeanTheorem& read, const Project& project) {
  Theorem theorem = read.theorem;
  try {
    const TermPtr statement = read.decode(trustIn(project));
    theorem.statement = statement;
    origins_[statement] = {read.reread, read.index};
  } catch (const Unsupported& refusal) {
    theorem.statement = refusal;
    if (read.isRejected && toolchains_.stoodInFor(project)) unloaded_ = true;
    return theorem;
  }
  for (const auto& [trial, decode] : read.otherTrials) {
    LeanTheorem other{read.theorem, decode, read.index, read.reread};
    other.theorem.trial = trial;
    theorem.otherTrials.push_back(decoded(other, project));
  }
  return theorem;
}

// Why the built-in reading of this theorem will not do.
std::optional<Unsupported> Readers::refusalOf(const Theorem& theorem, const Project& project) {
  if (const auto* refusal = std::get_if<Unsupported>(&theorem.statement)) return *refusal;
  const auto& statement = std::get<TermPtr>(theorem.statement);
  try {
    language::normalise(statement);
  } catch (const Unsupported& refusal) {
    return refusal;
  }
  if (language::hasRecurrence(*statement))
    return Unsupported(theorem.place, "a sequence is given by a recurrence");
  if (const auto doubt = definitionsOf(project).doubtAbout(*statement))
    return Unsupported(theorem.place, *doubt);
  return std::nullopt;
}

// For a handler: what to add to the built-in reader's refusal, now that Lean has failed too.
Unread Readers::afterFailure() {
  try {
    throw;
  } catch (const Unavailable& lack) {
    cutShort_ = true;
    if (leanPrograms().empty()) return {{}, "Lean would read this, but is not installed", false};
    return {
        {},
        "Lean would read this, but did not run: " + lack.reason.substr(0, lack.reason.find('\n')),
        false};
  } catch (const Unread& failure) {
    (failure.cutShort ? cutShort_ : unloaded_) = true;
    return {failure.place, fmt::format("Lean could not read this: {}", failure.what()),
            failure.cutShort, failure.stoppedBy};
  }
}

// Lean may be asked whether our proofs of the paper are proofs of such a file's statements.
Extras Readers::extrasFor(const Text& text) const {
  return {options_.restates || text.bytes.find("SneakyAngel") != std::string_view::npos,
          options_.explains};
}

Readers::Theorems Readers::readByLean(const Text& text, const Wanted& wanted) {
  Theorems theorems;
  for (const LeanTheorem& read :
       leanFor(text.project).readText(text.name, text.bytes, extrasFor(text)))
    theorems.push_back(wanted(read.theorem) ? decoded(read, text.project) : read.theorem);
  return theorems;
}

// Each refused theorem gives way to what Lean read at its place, which after a macro may be
// several.
Readers::Theorems Readers::withLean(const Text& text, const Theorems& listed,
                                    const std::vector<std::optional<Unsupported>>& refusals) {
  std::vector<LeanTheorem> leans;
  Unread note({}, "Lean sees no theorem here", false);
  try {
    leans = leanFor(text.project).readText(text.name, text.bytes, extrasFor(text));
  } catch (...) {
    note = afterFailure();
  }
  Theorems theorems;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const std::size_t before = theorems.size();
    for (const LeanTheorem& read : leans) {
      if (!refusals[i] || !isSame(read.theorem.place, listed[i].place)) continue;
      auto& statement = theorems.emplace_back(decoded(read, text.project)).statement;
      if (const auto* refusal = std::get_if<Unsupported>(&statement))
        statement = withGuess(*refusal, *refusals[i]);
    }
    if (theorems.size() > before) continue;
    theorems.push_back(listed[i]);
    if (!refusals[i]) continue;
    theorems.back().stoppedBy = note.stoppedBy;
    theorems.back().statement = note.stoppedBy ? Unsupported(listed[i].place, note.what())
                                               : withNote(*refusals[i], note.what());
  }
  return theorems;
}

// Throws the failure if the built-in reader cannot list them either.
Readers::Theorems Readers::listUnread(const Text& text, const Unread& failure) {
  constexpr double graceSeconds = 0.5;
  cutShort_ = true;
  if (!grace_ && stop_.cause()) grace_ = Stop().within(graceSeconds);
  Theorems listed;
  try {
    listed =
        toolchains_.readerFor(text.project, grace_.value_or(stop_)).readText(text.name, text.bytes);
  } catch (const InputError&) {
    throw failure;
  }
  for (Theorem& theorem : listed) {
    theorem.statement = Unsupported(theorem.place, failure.what());
    theorem.stoppedBy = failure.stoppedBy;
  }
  return listed;
}

Readers::Theorems Readers::read(const Text& text, const Wanted& wanted) {
  try {
    return readByEither(text, wanted);
  } catch (const Unread& failure) {
    if (!failure.cutShort) throw;
    return listUnread(text, failure);
  } catch (const Stopped& stopped) {
    return listUnread(text, {{text.name}, stopped.what(), true, stopped.cause});
  } catch (const std::bad_alloc&) {
    return listUnread(text, {{text.name}, "out of memory", true, StopCause::memory});
  }
}

Readers::Theorems Readers::readByEither(const Text& text, const Wanted& wanted) {
  if (options_.reader == ReadBy::lean) return readByLean(text, wanted);
  reader::Reader& builtin = builtinFor(text.project);
  Theorems listed;
  try {
    listed = builtin.readText(text.name, text.bytes);
  } catch (const reader::MissingModule& missing) {
    if (options_.reader) throw;
    if (text.project.folder.empty() && environmentVariable("ADVOCATE_MATHLIB").empty()) throw;
    try {
      return readByLean(text, wanted);
    } catch (...) {
      const Unread note = afterFailure();
      if (note.cutShort) throw;
      throw InputError(missing.place, fmt::format("{} ({})", missing.what(), note.what()));
    }
  } catch (const reader::UnclosedString&) {
    if (options_.reader || leanPrograms().empty()) throw;
    return readByLean(text, wanted);  // It may be in a proof.
  }
  // Only Lean knows the names of the theorems that a macro states.
  const bool mayHideIt = builtin.sawOwnCommands() && std::ranges::none_of(listed, wanted);
  std::vector<std::optional<Unsupported>> refusals(listed.size());
  bool needsLean = false;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    if (mayHideIt || wanted(listed[i])) refusals[i] = refusalOf(listed[i], text.project);
    if (refusals[i] && options_.reader) listed[i].statement = *refusals[i];
    needsLean = needsLean || (refusals[i] && !options_.reader);
  }
  return needsLean ? withLean(text, listed, refusals) : listed;
}

Readers::Theorems Readers::readFile(const std::string& path, const Wanted& wanted) {
  const std::string bytes = advocate::readFile(path, reader::limits::fileBytes);
  return read({inputName(path), bytes, projectOf(path, options_.workspace)}, wanted);
}

Readers::Theorems Readers::readCatalogue(const Wanted& wanted) {
  Theorems all;
  for (const EmbeddedFile& file : catalogueFiles()) {
    const Text text{"catalogue/" + std::string(file.name), file.text,
                    projectOf("", options_.workspace)};
    Theorems theorems = builtinFor({}).readText(text.name, text.bytes);
    if (std::ranges::any_of(theorems, wanted)) theorems = read(text, wanted);
    std::ranges::move(theorems, std::back_inserter(all));
  }
  return all;
}

Readers::Theorems Readers::findAgain(const std::string& file, const std::string& fullName) {
  const auto wanted = [&](const Theorem& theorem) {
    return theorem.fullName == fullName && theorem.place.file == file;
  };
  Theorems theorems;
  try {
    std::error_code absent;
    theorems = std::filesystem::is_regular_file(file, absent) ? readFile(file, wanted)
                                                              : readCatalogue(wanted);
  } catch (const InputError&) {
    return {};
  } catch (const Unavailable&) {
    return {};
  }
  std::erase_if(theorems, std::not_fn(wanted));
  return theorems;
}

void Readers::confirm(std::span<const Case> cases) {
  std::map<const Reread*, std::pair<std::vector<Doubted>, std::vector<engines::Examination*>>>
      files;
  for (const auto& [theorem, made, rules] : cases) {
    const auto& [reread, index] = origins_.at(std::get<TermPtr>(theorem->statement));
    auto& [doubted, findings] = files[reread.get()];
    const auto example = std::make_shared<nlohmann::json>(exampleForLean(*made, rules));
    (*example)["trial"] = theorem->trial.index;
    doubted.emplace_back(index, example);
    findings.push_back(made);
  }
  for (const auto& [reread, file] : files) {
    const auto& [doubted, findings] = file;
    const auto giveUp = [&, &findings = findings](engines::Reason reason, const char* cause) {
      for (engines::Examination* made : findings)
        withdraw({reason, fmt::format("Lean did not check the values: {}", cause)}, *made);
    };
    try {
      const nlohmann::json opinions = (*reread)(doubted);
      for (std::size_t i = 0; i < findings.size(); ++i) heed(opinions[i], *findings[i]);
    } catch (const Unread& failure) {
      giveUp(
          failure.stoppedBy ? engines::reasonFor(*failure.stoppedBy) : engines::Reason::unconfirmed,
          failure.what());
    } catch (const Stopped& stopped) {
      giveUp(engines::reasonFor(stopped.cause), stopped.what());
    }
  }
}

void Readers::tryLeanOf(const std::string& file) { leanFor(projectOf(file, options_.workspace)); }

TermPtr Readers::readTerm(const std::string& text, const std::string& contextFile) {
  const Project project = projectOf(contextFile, options_.workspace);
  const std::string name = inputName(contextFile);
  const std::string context =
      contextFile.empty() ? "" : advocate::readFile(contextFile, reader::limits::fileBytes);
  const auto byLean = [&] { return leanFor(project).readTerm(text, name, context); };
  if (options_.reader == ReadBy::lean) return byLean()(trustIn(project));
  const auto afterRefusal = [&](const Unsupported& refusal) {
    Decode decode;
    try {
      decode = byLean();
    } catch (...) {
      const Unread note = afterFailure();
      if (note.cutShort) throw;
      throw withNote(refusal, note.what());
    }
    try {
      return decode(trustIn(project));
    } catch (const Unsupported& leans) {
      throw withGuess(leans, refusal);
    }
  };
  try {
    TermPtr term = builtinFor(project).readTerm(text, name, context);
    if (const auto doubt = definitionsOf(project).doubtAbout(*term))
      throw Unsupported(term->place, *doubt);
    return term;
  } catch (const Unsupported& refusal) {
    if (options_.reader) throw;
    return afterRefusal(refusal);
  } catch (const reader::MissingModule& missing) {
    if (options_.reader) throw;
    return afterRefusal({missing.place, missing.what()});
  }
}

TermPtr Readers::readTranslation(const std::shared_ptr<const nlohmann::json>& reading,
                                 const std::string& file) {
  return decoderOf(reading, *reading, {file})(trustIn(projectOf(file, options_.workspace)));
}

bool Readers::hasPublishedWall(const std::string& file) {
  return definitionsOf(projectOf(file, options_.workspace)).isFaithful(wall::walkModule);
}

std::vector<Compared> Readers::workspaceFindings() {
  if (options_.workspace.empty()) return {};
  return definitionsOf(projectOf("", options_.workspace)).findings();
}

bool Readers::usedOwnText() const {
  return options_.reader != ReadBy::builtin &&
         std::ranges::any_of(definitions_,
                             [](const auto& entry) { return entry.second.hasDoubted(); });
}

std::string Readers::definitionsNote() const {
  std::vector<std::string> notes;
  for (const auto& [files, definitions] : definitions_)
    if (std::string note = definitions.note(); !note.empty()) notes.push_back(std::move(note));
  if (notes.empty()) {
    notes.emplace_back(
        "The published Lean definitions are taken to be unmodified; `advocate crosscheck` tests "
        "that.");
  } else if (usedOwnText()) {
    notes.emplace_back(
        "What rests on a definition that was not shown equal is decided on your own text.");
  }
  std::ranges::copy(toolchains_.unmetPins(), std::back_inserter(notes));
  return fmt::format("{}", fmt::join(notes, "\n"));
}

std::vector<language::Warning> Readers::warnings() const {
  std::vector<language::Warning> all = toolchains_.warnings();
  for (const auto& [files, definitions] : definitions_)
    std::ranges::copy(definitions.warnings(), std::back_inserter(all));
  return all;
}

}  // namespace advocate::lean
