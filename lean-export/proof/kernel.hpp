// Has Lean check a proof or a disproof, among the modules that its theorem was read with.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "lean-export/reading/project.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

class Kernel {
 public:
  /// The folder of `--workspace`, which may be empty.
  explicit Kernel(std::string workspace) : named_(std::move(workspace)) {}

  [[nodiscard]] bool hasWorkspace() const { return !named_.empty(); }

  struct Objection {
    std::string text;
    bool isToText;  ///< Lean has run to its end, so that another text may fare better.
  };
  /// Why Lean has not accepted the text's `solution`, if it has not.
  std::optional<Objection> objectionTo(const std::string& text, const language::Theorem& theorem,
                                       const Stop& stop);

 private:
  Workspace& workspaceFor(const language::Theorem& theorem, const Stop& stop);

  std::string named_;
  std::optional<Workspace> workspace_;
  std::map<Project, Workspace> projects_;
};

}  // namespace advocate::lean
