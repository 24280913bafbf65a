// `advocate mission`: the user's theorems, or our claims and vectors, as files for Prove2Me.
#include <fmt/format.h>

#include <memory>

#include "checker/engines/request.hpp"
#include "checker/support/files.hpp"
#include "cli/commands.hpp"
#include "cli/mission/folder.hpp"
#include "cli/mission/own.hpp"
#include "cli/outputs.hpp"
#include "lean-export/publish/prove2me.hpp"
#include "lean-export/run/lake.hpp"

namespace advocate::cli {
namespace fs = std::filesystem;
namespace {

Exit runBuiltIn(lean::Mission mission, const MissionRequest& request, const Stop& stop) {
  if (!request.only.empty() || !request.name.empty() || !request.source.empty() || request.rounds ||
      request.timeout) {
    throw InputError("--only, --name, --source, --rounds and --timeout are for your own files");
  }
  const bool wall = mission == lean::Mission::wall;
  const fs::path folder = request.out;
  const MissionFolder written(folder, MissionFolder::Author::advocate, request.force);
  std::map<std::string, std::string> files = lean::missionFiles(mission, request.destination);
  if (!wall && !lean::isLakeProject(folder)) {
    for (const auto& file : lean::lakeFiles()) {
      if (!fs::exists(folder / file.first)) files.insert(file);  // The user's toolchain stays.
    }
  }
  stop.poll();
  written.replaceWith(files);
  if (wall) {
    print(fmt::format("no_return is left out: it is already proved on Prove2Me, as {}.\n",
                      lean::noReturnOnProve2Me));
  }
  print(summaryOf(files, request));
  return Exit::success;
}

void validate(const MissionRequest& request) {
  if (request.out.empty() || request.out == "-") throw InputError("mission needs a folder for -o");
  if (!lean::isRevision(request.destination.environment)) {
    throw InputError(fmt::format("--env must be a commit of Mathlib in 40 hex digits, not `{}`",
                                 request.destination.environment));
  }
  if (!request.name.empty() && lean::plainName(request.name) != request.name) {
    throw InputError(
        fmt::format("--name must be ASCII letters, digits and `_`, with no digit first, not `{}`",
                    request.name));
  }
  if (!lean::fitsInBody(request.source)) throw InputError("--source must be UTF-8 text");
}

Exit runMission(const MissionRequest& request, const Stop& stop) {
  validate(request);
  const auto isNamed = [&](const std::string& name) {
    return request.targets == std::vector{name};
  };
  if (isNamed("wall")) return runBuiltIn(lean::Mission::wall, request, stop);
  if (isNamed("sneaky") || request.targets.empty())
    return runBuiltIn(lean::Mission::sneaky, request, stop);
  return runOwnMission(request, stop);
}

}  // namespace

Command missionCommand() {
  const auto request = std::make_shared<MissionRequest>();
  Option out = outOption(request->out, "The folder to write into");
  out.required = true;
  return {"mission",
          "Write your theorems, or our claims and test vectors, as files for a Prove2Me mission",
          {"advocate mission Theorems/ -o my-mission --private", "advocate mission -o sneaky-angel",
           "advocate mission wall -o ~/prove2me"},
          {{"TARGET", &request->targets,
            "Lean files, FILE:LINE or folders; or `sneaky` (the default) or `wall`"},
           out,
           forceOption(request->force),
           {"--private", &request->destination.isPrivate,
            "Mark the bodies private; sending any other publishes it for good"},
           {"--env", &request->destination.environment,
            "Prove2Me's environment, by its commit of Mathlib; by default that of the wall walk",
            "REV"},
           {"--source", &request->source,
            "Authors, title and URL, where a docstring has no `Source:`", "TEXT"},
           {"--name", &request->name,
            "How the new modules' names begin; by default the folder's name", "NAME"},
           {"--only", &request->only, "Take just this theorem; can be repeated", "NAME"},
           {"--rounds", Number{&request->rounds, 0, engines::maxRounds},
            "The bound of the check; by default, as deep as a second or two allows", "R"},
           {"--timeout", Seconds{&request->timeout}, "Give up checking a claim after so long",
            "SECONDS"}},
          [request](const Stop& stop) { return runMission(*request, stop); },
          true};
}

}  // namespace advocate::cli
