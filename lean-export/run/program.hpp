// Running our Lean programs: the reader, the search, the kernel check and the packager of missions.
// Each takes its request as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

/// Changes with the programs' text.
const std::string& programsFingerprint();

/// Lets texts import each file `NAME.lean` of the programs as `Advocate.NAME`.
void providePrograms(Workspace& workspace);

/// `main` is a Lean text, whose `main` gets the path of the request and writes this module. The
/// request also gets the field `compiled`, the workspace's folder of compiled modules. Throws
/// `ImportFailure`, or `Stopped`.
void runOn(nlohmann::json request, const std::string& main, const std::string& module,
           Workspace& workspace, const Stop& stop);

/// A function from JSON to JSON.
struct LeanCall {
  std::string program;               ///< The `NAME` of its file.
  std::string function;              ///< Its name below `Advocate`.
  std::vector<std::string> imports;  ///< The modules that the function loads.
  std::string module;                ///< The answer goes beside the compiled form of this.
  double seconds;                    ///< Once its imports are compiled.
  std::string subject;               ///< Calls with the same one, if there is one, share a process.
};

/// As `runOn`. Answers are cached by content.
nlohmann::json callLean(Workspace& workspace, const LeanCall& call, nlohmann::json request,
                        const Stop& stop);

}  // namespace advocate::lean
