// Running the Lean programs of this folder, each of which answers JSON with JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

/// Changes with the programs' text.
const std::string& programsFingerprint();

struct LeanCall {
  std::string program;               ///< A file of this folder, without its `.lean`.
  std::string function;              ///< In it.
  std::vector<std::string> imports;  ///< The modules that the function loads.
  std::string module;  ///< The answer is kept beside its compiled form, if the function writes one.
  double seconds;      ///< For the function itself.
};

/// The function also gets the field `compiled`, the workspace's folder of compiled modules. Answers
/// are cached by content. Throws `ImportFailure`, or `Stopped`.
nlohmann::json callLean(Workspace& workspace, const LeanCall& call, nlohmann::json request,
                        const Stop& stop);

}  // namespace advocate::lean
