// `advocate tactic`: Advocate.lean, and the answers to its requests.
#include "lean-export/publish/tactic/tactic.hpp"

#include <fmt/format.h>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "checker/support/seal.hpp"
#include "cli/check/goal.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/run/toolchain.hpp"

namespace advocate::cli {
namespace {

/// The digest of the Advocate.lean of version 0.1.0.
constexpr std::string_view unsealedTactic = "16b06b6a98707ea9a2912ab0be89bb4c";

struct TacticRequest {
  std::string out;
  bool force = false;
  bool answers = false;
  CheckOptions check;
};

std::string advice(const std::filesystem::path& folder) {
  constexpr std::size_t mostBytes = std::size_t{1} << 24U;
  if (!lean::isLakeProject(folder))
    return "Put it beside the lakefile of your project, and make it a `lean_lib` there.\n";
  const std::filesystem::path lakefile = lean::lakefileOf(folder).lexically_normal();
  if (readFile(lakefile, mostBytes).find(lean::tacticModule) != std::string::npos) return "";
  return fmt::format("Add this to {}:\n{}\n", printable(lakefile.string()),
                     lakefile.extension() == ".lean" ? "  lean_lib Advocate"
                                                     : "  [[lean_lib]]\n  name = \"Advocate\"");
}

Exit writeTactic(const std::string& folder, bool force) {
  if (folder.empty() || folder == "-") throw InputError("tactic needs a folder for -o");
  const std::string file =
      (std::filesystem::path(folder) / lean::pathOf(lean::tacticModule)).lexically_normal();
  const std::string text = lean::tacticText();
  makeFolder(folder);
  Outputs outputs(force);
  outputs.reserve(file, "-o");
  if (digestOf(peekFile(file).value_or("")) == unsealedTactic) outputs.vouchFor(file);
  outputs.write(file, text);
  print(fmt::format("{}: `import Advocate` gives `advocate` and `#advocate_eval`.\n{}",
                    printable(file), advice(folder)));
  return Exit::success;
}

}  // namespace

Command tacticCommand() {
  const auto request = std::make_shared<TacticRequest>();
  std::vector<Option> options{
      outOption(request->out, "The folder to write Advocate.lean into"),
      forceOption(request->force),
      {"--answer", &request->answers,
       "For Advocate.lean, which also passes the options below: answer the request on standard "
       "input"}};
  for (const Option& option : request->check.declared())
    if (std::set<std::string>{"--rounds", "--timeout", "--engine", "--probe"}.contains(
            option.names))
      options.push_back(option);
  return {"tactic",
          "Write Advocate.lean, for the tactic `advocate` in your editor",
          {"advocate tactic -o ~/my-lake-project"},
          options,
          [request](const Stop& stop) {
            return request->answers ? answerTactic(request->check, stop)
                                    : writeTactic(request->out, request->force);
          },
          true};
}

}  // namespace advocate::cli
