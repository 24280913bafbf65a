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
#share_imports
open Lean in
unsafe def main : IO Unit := do repeat
  enableInitializersExecution
  let file := (← (← IO.getStdin).getLine).dropEnd 1 |>.toString
  if file.isEmpty then break
  let json ← IO.ofExcept (Json.parse (← IO.FS.readFile file))
  let output ← IO.ofExcept (json.getObjValAs? String "answer")
  IO.FS.writeFile (output ++ "~") (← Advocate.{} (← IO.ofExcept (fromJson? json))).compress
  (← IO.getStdout).flush
  IO.FS.rename (output ++ "~") output
)";

auto programFiles() {
  return std::array{leanReaderFiles(), leanKernelFiles(), leanSearchFiles(), leanMissionFiles()};
}

std::string requestText(const nlohmann::json& request) {
  try {
    return withNumeralsBare(request.dump());
  } catch (const nlohmann::json::type_error&) {
    throw ImportFailure{{Ending::brokenImport, "this is not UTF-8 text"}};
  }
}

std::string writeRequest(nlohmann::json request, const ScratchFolder& place,
                         const Workspace& workspace, const std::string& module) {
  request["compiled"] = workspace.compiledFolder().string();
  std::filesystem::create_directories(workspace.compiled(module).parent_path());
  std::string file = place.path() / "request.json";
  writeFile(file, requestText(request));
  return file;
}

void requireAccepted(Answer answer) {
  if (const std::optional<std::string> objection = answer.objection()) {
    answer.cause = *objection;
    throw ImportFailure{answer};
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

void runOn(nlohmann::json request, const std::string& main, const std::string& module,
           Workspace& workspace, const Stop& stop) {
  workspace.require(importsOf(main), stop);
  const ScratchFolder place;
  const std::string file = place.path() / "Main.lean";
  writeFile(file, main);
  const std::string input = writeRequest(std::move(request), place, workspace, module);
  requireAccepted(workspace.writeWithLean(workspace.compiled(module), {"--run", file, input},
                                          "advocate's reader", stop));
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
    const std::string main = fmt::format(callingMain, call.program, call.function);
    const ScratchFolder place;
    try {
      workspace.require(importsOf(main), stop);
      const std::string input = writeRequest(std::move(request), place, workspace, call.module);
      requireAccepted(
          workspace.askLean(main, call.subject, input, output, stop.within(call.seconds)));
    } catch (const ImportFailure&) {
      stop.poll();
      throw;
    }
    keepInCache(fingerprint, olean);
  }
  return nlohmann::json::parse(readFile(output, std::size_t{1} << 30U));
}

}  // namespace advocate::lean
