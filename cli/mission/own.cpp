#include "cli/mission/own.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/support/files.hpp"
#include "checker/support/folders.hpp"
#include "checker/support/printable.hpp"
#include "checker/support/progress.hpp"
#include "cli/check/files.hpp"
#include "cli/check/text_report.hpp"
#include "cli/mission/folder.hpp"
#include "cli/outputs.hpp"
#include "lean-export/publish/mission/package.hpp"
#include "lean-export/publish/prove2me.hpp"
#include "pipeline/certifier.hpp"
#include "pipeline/pipeline.hpp"
#include "traces/words.hpp"

namespace advocate::cli {
namespace fs = std::filesystem;
namespace {

using language::Theorem;

// What was not checked could be false, and would be published for good.
struct CutShort : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The targets, with each folder's files in its place, but for those of an earlier run.
std::vector<std::string> filesOf(const std::vector<std::string>& targets,
                                 const MissionFolder& folder) {
  std::vector<std::string> files;
  for (const std::string& target : targets) {
    std::error_code absent;
    if (fs::is_directory(target, absent)) {
      const FoundFiles found = filesBelow(target, [](const std::string& name) {
        return name.ends_with(".lean") && name != "lakefile.lean" && name != "Advocate.lean";
      });
      if (!found.errors.empty()) throw InputError(found.errors.front());
      std::ranges::copy_if(found.files, std::back_inserter(files), [&](const std::string& file) {
        return !folder.isOurs(file) && !lean::isDefinitionFile(file);
      });
    } else if (fs::is_regular_file(target, absent) ||
               fs::is_regular_file(target.substr(0, target.find(':')), absent)) {
      files.push_back(target);
    } else {
      throw InputError({target}, "this is no file or folder; our missions are `sneaky` and `wall`");
    }
  }
  if (files.empty()) throw InputError({targets.front()}, "there is no theorem here");
  return files;
}

// An example has no name, a `solution` answers a problem, and a module keeps its own lemmas.
bool isProblem(const Selected& selected) {
  const Theorem& theorem = selected.theorem;
  return theorem.name != "example" && theorem.fullName != lean::solutionName &&
         !lean::isDefinitionFile(theorem.place.file);
}

class OwnMission {
 public:
  OwnMission(const MissionRequest& request, const Stop& stop)
      : request_(request),
        stop_(stop),
        folder_(request.out, MissionFolder::Author::user, request.force) {
    options_.rounds = request.rounds;
    options_.timeout = request.timeout;
  }

  Exit run() {
    const std::vector<std::string> files = filesOf(request_.targets, folder_);
    // Only Lean can tell that a statement keeps its meaning, so there is no going on without it.
    const lean::Toolchain toolchain = outlines_.toolchainOf(files.front());
    lean::Readers readers({std::nullopt, "", request_.timeout, true}, stop_);
    Selection selection = pipeline::selectTheorems(files, request_.only, readers);
    requireWhole();
    if (readers.wasCutShort()) throw CutShort("Lean did not finish reading");
    const bool hasReadAll = selection.errors.empty() && !readers.leftUnread();
    const std::vector<Selected> theorems = problemsIn(std::move(selection));
    std::vector<Theorem> open;
    pipeline::Pipeline pipeline(options_.request(), stop_);
    pipeline.checkAll(theorems, readers, [&](const Selected& selected, Checked& checked) {
      stop_.poll();
      if (survives(selected, checked, pipeline)) open.push_back(checked.theorem);
    });

    const lean::Package package = packaged(
        open, std::ranges::all_of(
                  files, [&](const std::string& file) { return readers.hasPublishedWall(file); }));
    requireWhole();
    tell(package);
    warnOfEnvironment(lean::projectOf(files.front(), "").folder);
    if (!package.contents.problems.empty()) {
      print(fmt::format("Lean {} compiled each problem{}, and it means what your theorem does.\n",
                        toolchain.lean.version,
                        package.stoodInForMathlib ? " without Mathlib" : ""));
    }
    files_.merge(lean::filesOf(package.contents, request_.destination));
    stop_.poll();
    folder_.replaceWith(files_, hasReadAll);
    print(summaryOf(files_, request_));
    return exit_;
  }

 private:
  void requireWhole() const {
    stop_.poll();
    if (const std::optional<std::string> cause = lean::firstCutShort()) throw CutShort(*cause);
  }

  std::vector<Selected> problemsIn(Selection selection) {
    std::erase_if(selection.theorems, std::not_fn(isProblem));
    if (selection.theorems.empty()) {
      if (selection.errors.empty()) {
        throw InputError({request_.targets.front()},
                         "there is no theorem here that could be a problem");
      }
      std::for_each(selection.errors.begin(), selection.errors.end() - 1, report);
      throw InputError(selection.errors.back());
    }
    for (const InputError& error : selection.errors) report(error);
    if (!selection.errors.empty()) exit_ = Exit::unusable;
    for (const language::Warning& warning : selection.warnings)
      warn(warning.place, warning.message);
    pipeline::nameFiles(selection.theorems);
    return selection.theorems;
  }

  bool survives(const Selected& selected, Checked& checked, pipeline::Pipeline& pipeline) {
    const engines::Finding& finding = checked.result.finding;
    const bool isRefuted = finding.is<engines::Refuted>();
    if (isRefuted) {
      checked.repeat = options_.repeat(selected, finding);
      checked.disproof = kept(certifier_.disproofOf(checked, pipeline.start()), selected.stem);
      exit_ = worse(exit_, Exit::refuted);
    }
    printColoured(textOf(checked, wantsColour()));
    if (isRefuted) print("  left out of the mission\n");
    requireWhole();
    if (wasCutShort(finding.verdict))
      throw CutShort(fmt::format("the check of {} was cut short", selected.theorem.name));
    return !isRefuted;
  }

  // It reaches the folder with the rest or not at all.
  LeanFile kept(LeanFile disproof, const std::string& stem) {
    if (disproof.text.empty()) return disproof;
    const std::string path = disproofFile("Disproofs", stem);
    files_[path] = std::exchange(disproof.text, {});
    disproof.file = (fs::path(request_.out) / path).lexically_normal();
    return disproof;
  }

  lean::Package packaged(const std::vector<Theorem>& theorems, bool trustsPublished) {
    const Progress progress;
    progress.show("Lean compiles the mission…");
    const fs::path inFolder = fs::weakly_canonical(fs::absolute(request_.out) / "file");
    const std::string name =
        request_.name.empty() ? lean::plainName(inFolder.parent_path().filename()) : request_.name;
    return lean::packageOf(theorems, {name, request_.source, trustsPublished}, outlines_, stop_);
  }

  void tell(const lean::Package& package) {
    for (const auto& [name, why, isFault] : package.leftOut) {
      const std::string text = fmt::format("{} is left out: {}", name, why.what());
      if (isFault) {
        report(InputError(why.place, text));
        exit_ = Exit::unusable;
      } else {
        print(printable(fmt::format("{}: {}", describe(why.place), text)) + "\n");
      }
    }
    for (const language::Warning& warning : package.warnings) warn(warning.place, warning.message);
  }

  void warnOfEnvironment(const fs::path& project) const {
    const std::optional<std::string> pinned = lean::mathlibRevisionOf(project);
    if (!pinned || *pinned == request_.destination.environment) return;
    warn({(project / "lake-manifest.json").lexically_normal()},
         fmt::format("your Mathlib is {}, but the bodies name the environment {}; see --env",
                     *pinned, request_.destination.environment));
  }

  const MissionRequest& request_;
  const Stop& stop_;
  MissionFolder folder_;
  CheckOptions options_;
  lean::Outlines outlines_{lean::secondsToRead(request_.timeout), stop_};
  pipeline::Certifier certifier_{Rules(), "", true};
  std::map<std::string, std::string> files_;
  Exit exit_ = Exit::success;
};

}  // namespace

std::string summaryOf(const std::map<std::string, std::string>& files,
                      const MissionRequest& request) {
  const auto countIn = [&](std::string_view folder) {
    return std::ranges::count_if(files,
                                 [&](const auto& file) { return file.first.starts_with(folder); });
  };
  const auto importsPublished = [](const auto& file) {
    return file.first.starts_with("Theorems/") &&
           file.second.find("import Definitions.") != std::string::npos;
  };
  std::string counts = countIn("Definitions/") == 0 && std::ranges::any_of(files, importsPublished)
                           ? "for the published Definitions"
                           : counted(countIn("Definitions/"), "definition module");
  counts += ", " + counted(countIn("Theorems/"), "theorem");
  if (countIn("Solutions/") > 0) counts += ", " + counted(countIn("Solutions/"), "solution");
  if (countIn("Disproofs/") > 0) counts += ", " + counted(countIn("Disproofs/"), "disproof");
  return fmt::format("{}: {}. Nothing was uploaded.\n", printable(request.out), counts);
}

Exit runOwnMission(const MissionRequest& request, const Stop& stop) {
  std::string cause;
  try {
    return OwnMission(request, stop).run();
  } catch (const CutShort& cut) {
    cause = cut.what();
  } catch (const Stopped& stopped) {
    cause = stopped.what();
  }
  report(InputError(cause + ". Nothing was written."));
  return Exit::inconclusive;
}

}  // namespace advocate::cli
