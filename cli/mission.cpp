// `advocate mission`: claims and vectors as files for a Prove2Me mission.
#include "lean-export/mission/mission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "lean-export/run/toolchain.hpp"
#include "traces/words.hpp"

namespace advocate::cli {
namespace {

struct MissionRequest {
  std::string mission = "sneaky";
  std::string out;
};

Exit runMission(const MissionRequest& request) {
  namespace fs = std::filesystem;
  if (request.out.empty() || request.out == "-") throw InputError("mission needs a folder for -o");
  const bool wall = request.mission == "wall";
  const fs::path folder = request.out;
  makeFolder(folder);
  std::map<std::string, std::string> files =
      lean::missionFiles(wall ? lean::Mission::wall : lean::Mission::sneaky);
  if (!wall && !lean::isLakeProject(folder)) {
    for (const auto& file : lean::lakeFiles()) {
      if (!fs::exists(folder / file.first)) files.insert(file);  // The user's toolchain stays.
    }
  }
  Outputs outputs;
  for (const auto& file : files) {
    makeFolder((folder / file.first).parent_path());
    outputs.reserve(folder / file.first, file.first);
  }
  for (const auto& [path, text] : files) outputs.write(folder / path, text);
  const auto countIn = [&](std::string_view part, std::string_view noun) {
    return counted(std::ranges::count_if(
                       files, [&](const auto& file) { return file.first.starts_with(part); }),
                   noun);
  };
  print(fmt::format(
      "{}: {}, {}, {}. Nothing was uploaded.\n", printable(request.out),
      wall ? "for the published Definitions" : countIn("Definitions/", "definition module"),
      countIn("Theorems/", "theorem"), countIn("Solutions/", "solution")));
  return Exit::success;
}

}  // namespace

Command missionCommand() {
  const auto request = std::make_shared<MissionRequest>();
  Option out = outOption(request->out, "The folder to write into");
  out.required = true;
  return {"mission",
          "Write claims and test vectors as files for a Prove2Me mission",
          {"advocate mission -o sneaky-angel", "advocate mission wall -o ~/prove2me"},
          {{"MISSION", Choice{&request->mission, {"sneaky", "wall"}},
            "The paper's (the default), or the wall walk's"},
           out},
          [request](const Stop&) { return runMission(*request); }};
}

}  // namespace advocate::cli
