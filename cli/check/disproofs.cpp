#include "cli/check/disproofs.hpp"

#include <fmt/format.h>

#include "lean-export/disproof/disproof.hpp"

namespace advocate::cli {

std::string disproofFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Disproof_{}.lean", stem);
}

std::optional<std::string> Disproofs::objectionTo(const std::string& text, const Stop& stop) {
  if (workspaceFolder_.empty()) return "--workspace has Lean check it";
  try {
    if (!workspace_) workspace_.emplace(workspaceFolder_, stop);
    const std::array<std::string, 1> theorems{lean::disproofTheorem};
    const auto objection = workspace_->check(text, theorems, stop).objection();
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
    const std::string text =
        lean::disproof(checked.theorem, checked.claim, refuted->counterexample->values);
    const std::string file = disproofFile(folder_, stem);
    outputs.write(file, text);
    return Disproof{file, objectionTo(text, stop)};
  } catch (const language::Unsupported& error) {
    return Disproof{"", error.what()};
  }
}

}  // namespace advocate::cli
