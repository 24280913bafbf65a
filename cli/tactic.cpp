// `advocate tactic`: Advocate.lean, and the answers to its requests.
#include "lean-export/tactic/tactic.hpp"

#include <fmt/format.h>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/goal.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "lean-export/modules.hpp"
#include "lean-export/run/toolchain.hpp"

namespace advocate::cli {
namespace {

struct TacticRequest {
  std::string out;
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

Exit writeTactic(const std::string& folder) {
  if (folder.empty() || folder == "-") throw InputError("tactic needs a folder for -o");
  const std::string file =
      (std::filesystem::path(folder) / lean::pathOf(lean::tacticModule)).lexically_normal();
  const std::string text = lean::tacticText();
  makeFolder(folder);
  Outputs outputs;
  outputs.reserve(file);
  if (!lean::mayBeReplacedByTactic(file))
    throw InputError({file}, "cannot write: this file is not one that advocate wrote");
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
                                    : writeTactic(request->out);
          },
          true};
}

}  // namespace advocate::cli
