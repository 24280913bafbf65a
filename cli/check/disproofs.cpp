#include "cli/check/disproofs.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/enumerate.hpp"
#include "lean-export/disproof/disproof.hpp"
#include "lean-export/disproof/general.hpp"

namespace advocate::cli {

std::string disproofFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Disproof_{}.lean", stem);
}

lean::Workspace& Disproofs::workspaceFor(const language::Theorem& theorem, const Stop& stop) {
  if (theorem.reader == language::ReadBy::builtin) {
    if (!workspace_) workspace_.emplace(workspaceFolder_, stop);
    return *workspace_;
  }
  std::error_code absent;
  const bool isFile = std::filesystem::is_regular_file(theorem.place.file, absent);
  const lean::Project project = lean::projectOf(isFile ? theorem.place.file : "", workspaceFolder_);
  if (!projects_.contains(project))
    projects_.try_emplace(project, project.folder, lean::Toolchains(stop).of(project));
  return projects_.at(project);
}

std::optional<std::string> Disproofs::objectionTo(const std::string& text,
                                                  const language::Theorem& theorem,
                                                  const Stop& stop) {
  if (workspaceFolder_.empty() && theorem.reader == language::ReadBy::builtin)
    return "--workspace has Lean check it";
  try {
    const std::array<std::string, 1> theorems{lean::disproofTheorem};
    const auto objection = workspaceFor(theorem, stop).check(text, theorems, stop).objection();
    return objection ? "Lean did not accept it: " + *objection : objection;
  } catch (const lean::Unavailable& error) {
    return error.what();
  } catch (const Stopped& stopped) {
    return stopped.what();
  }
}

std::optional<Disproof> Disproofs::write(const Checked& checked, const Rules& rules,
                                         const std::string& stem, const Outputs& outputs,
                                         const Stop& stop) {
  const auto* refuted = std::get_if<engines::Refuted>(&checked.result.finding.verdict);
  if (folder_.empty() || refuted == nullptr) return std::nullopt;
  if (rules != Rules()) return Disproof{"", "no Lean definition follows these rules"};
  if (!refuted->counterexample) return Disproof{"", "there are no values to build one from"};
  try {
    const language::Assignment& values = refuted->counterexample->values;
    const bool isPeeled = checked.result.finding.engine == engines::enumerateName;
    const std::string text =
        checked.theorem.reader == language::ReadBy::lean
            ? lean::generalDisproof(checked.theorem, checked.claim, values, isPeeled)
            : lean::disproof(checked.theorem, checked.claim, values);
    const std::string file = disproofFile(folder_, stem);
    outputs.write(file, text);
    return Disproof{file, objectionTo(text, checked.theorem, stop)};
  } catch (const language::Unsupported& error) {
    return Disproof{"", error.what()};
  }
}

}  // namespace advocate::cli
