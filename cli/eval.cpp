// `advocate eval`: the value of a closed Lean term.
#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "checker/claims/evaluator.hpp"
#include "checker/claims/print.hpp"
#include "checker/claims/read/limits.hpp"
#include "checker/claims/read/reader.hpp"
#include "checker/support/files.hpp"
#include "cli/commands.hpp"

namespace advocate::cli {
namespace {

struct EvalOptions {
  std::string term;
  std::string file;
  std::vector<std::string> settings;
  bool json = false;
};

Exit runEval(const EvalOptions& options) {
  const Rules rules = withSettings(Rules(), options.settings);
  const std::string text =
      options.term == "-" ? readFile("-", claims::limits::fileBytes) : options.term;
  try {
    const claims::TermPtr term = claims::Reader().readTerm(text, options.file);
    const std::string value = show(evaluate(*term, rules), term->type);
    const nlohmann::ordered_json document{
        {"format", "advocate-value"}, {"version", 1}, {"type", show(term->type)}, {"value", value}};
    print((options.json ? document.dump() : value) + "\n");
    return Exit::success;
  } catch (const claims::Unsupported& error) {
    throw InputError(error.place, error.what());
  } catch (const Overflow& error) {
    report(InputError(error.what()));
    return Exit::inconclusive;
  }
}

}  // namespace

Command evalCommand() {
  const auto options = std::make_shared<EvalOptions>();
  return {
      "eval",
      "Print the value of a closed Lean term",
      {"advocate eval 'wallHistory [some (0, 3), none]'",
       "advocate eval --file Walk.lean 'entryHeight initialWall'"},
      {{"TERM", &options->term, "A term of the claim language, or - for standard input", "", true},
       {"--file", &options->file, "A Lean file whose helpers the term may use", "FILE"},
       ruleOption(options->settings),
       jsonOption(options->json)},
      [options](const Stop&) { return runEval(*options); }};
}

}  // namespace advocate::cli
