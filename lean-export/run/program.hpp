// Running our Lean programs: the reader, the kernel check and the packager of missions. Each takes
// its request as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

/// Changes with the programs' text.
const std::string& programsFingerprint();

/// Lets texts import each file `NAME.lean` of the programs as `Advocate.NAME`.
void providePrograms(Workspace& workspace);

struct LeanProgram {
  std::string main;     ///< A Lean text, whose `main` gets the path of the request.
  std::string shownAs;  ///< In messages.
  std::string module;   ///< The program leaves its answer beside the compiled form of this.
  double seconds = std::numeric_limits<double>::infinity();  ///< Once its imports are compiled.
};

/// The request also gets the field `compiled`, the workspace's folder of compiled modules. Throws
/// `ImportFailure`, or `Stopped`.
void runOn(nlohmann::json request, const LeanProgram& program, Workspace& workspace,
           const Stop& stop);

/// A function from JSON to JSON.
struct LeanCall {
  std::string program;               ///< The `NAME` of its file.
  std::string function;              ///< Its name below `Advocate`.
  std::vector<std::string> imports;  ///< The modules that the function loads.
  std::string module;
  double seconds;
};

/// As `runOn`. Answers are cached by content.
nlohmann::json callLean(Workspace& workspace, const LeanCall& call, nlohmann::json request,
                        const Stop& stop);

}  // namespace advocate::lean
