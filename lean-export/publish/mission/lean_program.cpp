#include "lean-export/publish/mission/lean_program.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checker/support/embedded.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/run/module_cache.hpp"

namespace advocate {

std::span<const EmbeddedFile> leanReaderFiles();
std::span<const EmbeddedFile> leanMissionFiles();

namespace lean {
namespace {

constexpr std::string_view mainText = R"(import Advocate.{}
open Lean in
unsafe def main (files : List String) : IO Unit := do
  enableInitializersExecution
  let request ← IO.ofExcept (Json.parse (← IO.FS.readFile files[0]!) >>= fromJson?)
  IO.FS.writeFile files[1]! (← Advocate.Mission.{} request).compress
)";

void run(Workspace& workspace, const LeanCall& call, const nlohmann::json& request,
         const std::string& output, const Stop& stop) {
  for (const auto files : {leanReaderFiles(), leanMissionFiles()}) {
    for (const EmbeddedFile& file : files) {
      workspace.provide("Advocate." + std::filesystem::path(file.name).stem().string(),
                        std::string(file.text));
    }
  }
  const std::string program = fmt::format(mainText, call.program, call.function);
  workspace.require(importsOf(program), stop);
  const ScratchFolder place;
  const std::string main = place.path() / "Main.lean";
  const std::string input = place.path() / "request.json";
  writeFile(main, program);
  writeFile(input, request.dump());
  Answer answer =
      workspace.writeWithLean(workspace.compiled(call.module), {"--run", main, input, output},
                              "advocate's packager", stop.within(call.seconds));
  stop.poll();
  if (const std::optional<std::string> objection = answer.objection()) {
    answer.cause = *objection;
    throw ImportFailure{answer};
  }
}

}  // namespace

const std::string& programsFingerprint() {
  static const std::string fingerprint = [] {
    std::string all(mainText);
    for (const auto files : {leanReaderFiles(), leanMissionFiles()})
      for (const EmbeddedFile& file : files) all.append(file.name).append(file.text);
    return hashOf(all);
  }();
  return fingerprint;
}

nlohmann::json callLean(Workspace& workspace, const LeanCall& call, nlohmann::json request,
                        const Stop& stop) {
  workspace.require(call.imports, stop);
  std::string fingerprint =
      programsFingerprint() + workspace.fingerprintOf(call.imports) + call.function;
  try {
    fingerprint += request.dump();
  } catch (const nlohmann::json::type_error&) {
    throw ImportFailure{{Ending::brokenImport, "this is not UTF-8 text"}};
  }
  const std::filesystem::path olean = workspace.compiled(call.module);
  const std::string output = std::filesystem::path(olean).replace_extension("answer");
  if (!restoreFromCache(fingerprint, olean)) {
    std::filesystem::create_directories(olean.parent_path());
    request["compiled"] = workspace.compiledFolder().string();
    run(workspace, call, request, output, stop);
    keepInCache(fingerprint, olean);
  }
  return nlohmann::json::parse(readFile(output, std::size_t{1} << 30U));
}

}  // namespace lean
}  // namespace advocate
