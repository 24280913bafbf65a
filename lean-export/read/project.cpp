#include "lean-export/read/project.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

// Nobody who checks a statement means to wait for Mathlib to be built from nothing.
void requireBuiltMathlib(const Toolchain& toolchain) {
  const auto hasMathlib = [](const fs::path& library) { return fs::exists(library / "Mathlib"); };
  if (toolchain.mathlibProject == toolchain.project &&
      std::ranges::none_of(toolchain.libraries, hasMathlib))
    throw Unavailable("its Mathlib is not built; run `lake exe cache get` there");
}

Toolchain withFoldersAbove(Toolchain toolchain, const Project& project) {
  if (project.isNamed) {
    toolchain.helpers = project.above;
  } else {
    std::ranges::copy(project.above, std::back_inserter(toolchain.sources));
    if (!project.folder.empty()) toolchain.lastResorts = project.above.size();
  }
  return toolchain;
}

}  // namespace

Project projectOf(const std::string& file, const std::string& workspace) {
  Project project{workspace, !workspace.empty()};
  if (file.empty()) return project;
  for (fs::path folder = fs::absolute(file).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    project.above.push_back(fs::path(file).is_absolute() ? folder : fs::proximate(folder));
    if (!isLakeProject(folder)) continue;
    std::ranges::reverse(project.above);
    if (!project.isNamed) project.folder = project.above.front();
    break;
  }
  return project;
}

Project projectOf(const language::Theorem& theorem, const std::string& workspace) {
  std::error_code absent;
  const std::string& file = theorem.place.file;
  const bool isFile = std::filesystem::is_regular_file(file, absent);
  return projectOf(isFile ? file : file == inputName("-") ? "-" : "", workspace);
}

Toolchain Toolchains::find(const Project& project) {
  if (project.isNamed || project.folder.empty()) return toolchainFor(project.folder, stop_);
  std::vector<fs::path> sources = usualFoldersOf(project.folder).toolchain.sources;
  try {
    Toolchain toolchain = toolchainFor(project.folder, stop_);
    sources = toolchain.sources;
    requireBuiltMathlib(toolchain);
    return toolchain;
  } catch (const Unavailable& lack) {
    Toolchain bare = toolchainFor({}, stop_);
    bare.sources = std::move(sources);
    if (bare.mathlibProject.empty()) stoodIn_.insert(project.folder);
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
  const auto& toolchain = std::get<Toolchain>(found);
  notePin(project, toolchain.lean);
  unmetPins_.insert(toolchain.strayCheckouts.begin(), toolchain.strayCheckouts.end());
  return withFoldersAbove(toolchain, project);
}

Toolchain Toolchains::foldersOf(const Project& project) {
  if (project.folder.empty()) return withFoldersAbove({}, project);
  const auto [usual, areSure] = usualFoldersOf(project.folder);
  try {
    return areSure ? withFoldersAbove(usual, project) : of(project);
  } catch (const Unavailable&) {
    return withFoldersAbove(usual, project);
  }
}

reader::Reader Toolchains::readerFor(const Project& project, const Stop& stop) {
  if (project.folder.empty()) return reader::Reader({}, stop);
  if (!isLakeProject(project.folder)) return reader::Reader({project.folder.string()}, stop);
  return reader::Reader::ofProject(
      [folders = foldersOf(project)](const std::string& module) -> std::optional<std::string> {
        return folders.fileOf(module);
      },
      stop);
}

}  // namespace advocate::lean
