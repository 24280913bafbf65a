#include "lean-export/publish/mission/mission.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::lean {
namespace {

std::string bodyText(nlohmann::ordered_json body, const Destination& destination) {
  body["env"] = destination.environment;
  if (destination.isPrivate) body["private"] = true;
  return body.dump(2) + "\n";
}

nlohmann::ordered_json described(nlohmann::ordered_json body, const Description& description) {
  body["natural_language_statement"] = description.words;
  if (!description.source.empty()) body["source"] = description.source;
  body["tags"] = {"angel-problem", "combinatorics", "game-theory"};
  return body;
}

}  // namespace

std::map<std::string, std::string> filesOf(const MissionContents& contents,
                                           const Destination& destination) {
  // With as many digits each, the bodies are listed in the order in which to send them.
  const std::size_t digits = std::to_string(contents.definitions.size()).size();
  std::map<std::string, std::string> files;
  for (int number = 0; const MissionDefinition& definition : contents.definitions) {
    const std::string name = definitionNameOf(definition.module);
    files[pathOf(definition.module)] = definition.text;
    files[fmt::format("submit-definition/{:0{}}-{}.json", ++number, digits, name)] =
        bodyText(described({{"definition_name", name},
                            {"definition_title", definition.description.title},
                            {"definition", definition.text}},
                           definition.description),
                 destination);
  }
  nlohmann::ordered_json problems;
  for (const Problem& problem : contents.problems) {
    const std::string slug = replaced(problem.name, ".", "_");
    files[fmt::format("Theorems/Thm_{}.lean", slug)] = fmt::format(
        "{}{}{}\n", problem.preamble, problem.preamble.empty() ? "" : "\n\n", problem.statement);
    if (!problem.solution.empty())
      files[fmt::format("Solutions/Sol_{}.lean", slug)] = problem.solution;
    problems["problems"].push_back(described({{"theorem_name", problem.name},
                                              {"theorem_title", problem.description.title},
                                              {"preamble", problem.preamble},
                                              {"formal_statement", problem.statement}},
                                             problem.description));
  }
  if (!contents.problems.empty()) files["submit-problem.json"] = bodyText(problems, destination);
  return files;
}

std::map<std::string, std::string> lakeFiles() {
  std::string lakefile = R"(name = "mission"
defaultTargets = ["Definitions", "Theorems", "Solutions"]
leanOptions = {autoImplicit = false}
)";
  for (const char* library : {"Definitions", "Theorems", "Solutions"}) {
    lakefile += fmt::format("\n[[lean_lib]]\nname = \"{0}\"\nglobs = [\"{0}.+\"]\n", library);
  }
  return {{"lakefile.toml", lakefile}, {"lean-toolchain", "leanprover/lean4:v4.33.1\n"}};
}

}  // namespace advocate::lean
