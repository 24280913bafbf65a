#include "lean-export/reading/project.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

// Nobody who checks a statement means to wait for Mathlib to be built from nothing.
Toolchain readyToolchain(const fs::path& project, const Stop& stop) {
  Toolchain toolchain = toolchainFor(project, stop);
  const auto hasMathlib = [](const fs::path& library) { return fs::exists(library / "Mathlib"); };
  if (toolchain.mathlibProject == project && std::ranges::none_of(toolchain.libraries, hasMathlib))
    throw Unavailable("its Mathlib is not built; run `lake exe cache get` there");
  return toolchain;
}

std::vector<fs::path> sourcesWithoutLake(const Project& project) {
  std::vector<fs::path> sources =
      project.folder.empty() ? std::vector<fs::path>() : usualSourcesOf(project.folder).folders;
  if (!project.isNamed) sources.insert(sources.end(), project.above.begin(), project.above.end());
  return sources;
}

}  // namespace

Project projectOf(const std::string& file, const std::string& workspace) {
  Project project{workspace, !workspace.empty()};
  if (file.empty()) return project;
  for (fs::path folder = fs::absolute(file).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    project.above.push_back(fs::path(file).is_absolute() ? folder : fs::proximate(folder));
    if (project.folder.empty() && isLakeProject(folder)) project.folder = project.above.back();
  }
  return project;
}

Toolchain Toolchains::find(const Project& project) {
  if (project.isNamed || project.folder.empty()) return toolchainFor(project.folder, stop_);
  try {
    return readyToolchain(project.folder, stop_);
  } catch (const Unavailable& lack) {
    Toolchain bare = toolchainFor({}, stop_);
    const char* mathlib = bare.mathlibProject.empty() ? "advocate's stand-in for Mathlib"
                                                      : "the Mathlib of ADVOCATE_MATHLIB";
    warnings_.push_back({{lakefileOf(project.folder).lexically_normal()},
                         fmt::format("Lean reads this project with {}: {}", mathlib, lack.reason)});
    return bare;
  }
}

void Toolchains::notePin(const Project& project, const Installation& lean) {
  if (project.folder.empty() && project.above.empty()) return;
  const std::optional<Pin> pin = pinFor(project.folder.empty() ? project.above[0] : project.folder);
  if (!pin || !lean.differsFrom(pin->toolchain)) return;
  unmetPins_.insert(fmt::format("{} asks for {}, but it was Lean {} that read these files.",
                                fs::proximate(pin->file).string(), pin->toolchain, lean.version));
}

Toolchain Toolchains::of(const Project& project) {
  if (!found_.contains(project.folder)) {
    try {
      found_.emplace(project.folder, find(project));
    } catch (const Unavailable& lack) {
      found_.emplace(project.folder, lack);
    }
  }
  const auto& found = found_.at(project.folder);
  if (const auto* lack = std::get_if<Unavailable>(&found)) throw *lack;
  Toolchain toolchain = std::get<Toolchain>(found);
  notePin(project, toolchain.lean);
  if (project.isNamed) {
    toolchain.helpers = project.above;
  } else {
    std::ranges::copy(sourcesWithoutLake(project), std::back_inserter(toolchain.sources));
  }
  return toolchain;
}

std::vector<fs::path> Toolchains::sourcesOf(const Project& project) {
  const bool movesSources = !project.folder.empty() && !usualSourcesOf(project.folder).areSure;
  try {
    return movesSources ? of(project).sources : sourcesWithoutLake(project);
  } catch (const Unavailable&) {
    return sourcesWithoutLake(project);
  }
}

}  // namespace advocate::lean
