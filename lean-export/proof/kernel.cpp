#include "lean-export/proof/kernel.hpp"

#include "checker/support/files.hpp"
#include "lean-export/paper/paper.hpp"
#include "lean-export/prove2me.hpp"

namespace advocate::lean {

Workspace& Kernel::workspaceFor(const language::Theorem& theorem, const Stop& stop) {
  if (theorem.reader == language::ReadBy::builtin && hasWorkspace()) {
    if (!workspace_) workspace_.emplace(named_, stop);
    return *workspace_;
  }
  std::error_code absent;
  const std::string& file = theorem.place.file;
  const bool isFile = std::filesystem::is_regular_file(file, absent);
  const Project project = projectOf(isFile ? file : file == inputName("-") ? "-" : "", named_);
  if (!projects_.contains(project))
    projects_.try_emplace(project, project.folder, Toolchains(stop).of(project));
  return projects_.at(project);
}

std::optional<Kernel::Objection> Kernel::objectionTo(const std::string& text,
                                                     const language::Theorem& theorem,
                                                     const Stop& stop) {
  try {
    const std::array<std::string, 1> theorems{solutionName};
    Workspace& workspace = workspaceFor(theorem, stop);
    for (const auto& [module, its] : paperModules()) workspace.provide(module, its);
    const Answer answer = workspace.check(text, theorems, stop);
    const std::optional<std::string> objection = answer.objection();
    if (!objection) return std::nullopt;
    return Objection{"Lean did not accept it: " + *objection, answer.ending == Ending::finished};
  } catch (const Unavailable& error) {
    return Objection{error.what(), false};
  } catch (const Stopped& stopped) {
    return Objection{stopped.what(), false};
  }
}

}  // namespace advocate::lean
