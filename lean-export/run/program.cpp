#include "lean-export/run/program.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checker/support/files.hpp"
#include "checker/support/seal.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/run/module_cache.hpp"
#include "lean-export/run/numerals.hpp"

namespace advocate::lean {
namespace {

constexpr std::string_view callingMain = R"(import Advocate.{}
open Lean in
unsafe def main (files : List String) : IO Unit := do
  enableInitializersExecution
  let json ← IO.ofExcept (Json.parse (← IO.FS.readFile files[0]!))
  let output ← IO.ofExcept (json.getObjValAs? String "answer")
  IO.FS.writeFile output (← Advocate.{} (← IO.ofExcept (fromJson? json))).compress
)";

auto programFiles() { return std::array{leanReaderFiles(), leanKernelFiles(), leanMissionFiles()}; }

std::string requestText(const nlohmann::json& request) {
  try {
    return withNumeralsBare(request.dump());
  } catch (const nlohmann::json::type_error&) {
    throw ImportFailure{{Ending::brokenImport, "this is not UTF-8 text"}};
  }
}

}  // namespace

const std::string& programsFingerprint() {
  static const std::string fingerprint = [] {
    std::string all(callingMain);
    for (const auto files : programFiles())
      for (const EmbeddedFile& file : files) all.append(file.name).append(file.text);
    return hashOf(all);
  }();
  return fingerprint;
}

void providePrograms(Workspace& workspace) {
  for (const auto files : programFiles()) {
    for (const EmbeddedFile& file : files) {
      workspace.provide("Advocate." + std::filesystem::path(file.name).stem().string(),
                        std::string(file.text));
    }
  }
}

void runOn(nlohmann::json request, const LeanProgram& program, Workspace& workspace,
           const Stop& stop) {
  workspace.require(importsOf(program.main), stop);
  request["compiled"] = workspace.compiledFolder().string();
  const ScratchFolder place;
  const std::string main = place.path() / "Main.lean";
  const std::string input = place.path() / "request.json";
  writeFile(input, requestText(request));
  writeFile(main, program.main);
  const std::filesystem::path olean = workspace.compiled(program.module);
  std::filesystem::create_directories(olean.parent_path());
  Answer answer = workspace.writeWithLean(olean, {"--run", main, input}, program.shownAs,
                                          stop.within(program.seconds));
  if (const std::optional<std::string> objection = answer.objection()) {
    answer.cause = *objection;
    throw ImportFailure{answer};
  }
}

nlohmann::json callLean(Workspace& workspace, const LeanCall& call, nlohmann::json request,
                        const Stop& stop) {
  workspace.require(call.imports, stop);
  const std::string fingerprint = programsFingerprint() + workspace.fingerprintOf(call.imports) +
                                  call.function + requestText(request);
  const std::filesystem::path olean = workspace.compiled(call.module);
  const std::string output = std::filesystem::path(olean).replace_extension("answer");
  if (!restoreFromCache(fingerprint, olean)) {
    providePrograms(workspace);
    request["answer"] = output;
    const LeanProgram program{fmt::format(callingMain, call.program, call.function),
                              "advocate's packager", call.module, call.seconds};
    try {
      runOn(std::move(request), program, workspace, stop);
    } catch (const ImportFailure&) {
      stop.poll();
      throw;
    }
    keepInCache(fingerprint, olean);
  }
  return nlohmann::json::parse(readFile(output, std::size_t{1} << 30U));
}

}  // namespace advocate::lean
