// `advocate eval`: the value of a closed Lean term.
#include <memory>
#include <nlohmann/json.hpp>

#include "checker/engines/replay.hpp"
#include "checker/language/print.hpp"
#include "checker/language/workload.hpp"
#include "checker/reader/limits.hpp"
#include "checker/support/files.hpp"
#include "cli/commands.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::cli {
namespace {

struct EvalOptions {
  std::string term;
  std::string file;
  std::string reader = "auto";
  std::vector<std::string> settings;
  std::optional<double> timeout;
  bool json = false;
};

language::TermPtr readTerm(const EvalOptions& options, const std::string& text, const Stop& stop) {
  lean::Readers readers({lean::readerNamed(options.reader)}, stop);
  language::TermPtr term = readers.readTerm(text, options.file);
  for (const language::Warning& warning : readers.warnings()) warn(warning.place, warning.message);
  if (readers.needsNote()) warn({}, readers.definitionsNote());
  return term;
}

Exit runEval(const EvalOptions& options, const Stop& interrupt) {
  const Rules rules = withSettings(Rules(), options.settings);
  const std::string text =
      options.term == "-" ? readFile("-", reader::limits::fileBytes) : options.term;
  const Stop stop = options.timeout ? interrupt.within(*options.timeout) : interrupt;
  try {
    const language::TermPtr term = readTerm(options, text, stop);
    const std::string value =
        show(engines::evaluate(*term, rules, stop.withinMemory()), term->type);
    const nlohmann::ordered_json document{
        {"format", "advocate-value"}, {"version", 1}, {"type", show(term->type)}, {"value", value}};
    print((options.json ? document.dump() : value) + "\n");
    return Exit::success;
  } catch (const language::TooManyParts& error) {
    report(InputError(error.place, error.what()));
    return Exit::inconclusive;
  } catch (const language::Unsupported& error) {
    throw InputError(error.place, error.what());
  } catch (const Overflow& error) {
    report(InputError(error.what()));
    return Exit::inconclusive;
  }
}

}  // namespace

Command evalCommand() {
  const auto options = std::make_shared<EvalOptions>();
  return {"eval",
          "Print the value of a closed Lean term",
          {"advocate eval 'wallHistory [some (0, 3), none]'",
           "advocate eval --file Walk.lean 'entryHeight initialWall'"},
          {{"TERM", &options->term, "A Lean term, or - for standard input", "", true},
           {"--file", &options->file, "A Lean file whose helpers the term may use", "FILE"},
           readerOption(options->reader),
           ruleOption(options->settings),
           {"--timeout", Seconds{&options->timeout}, "Give up after so long", "SECONDS"},
           jsonOption(options->json)},
          [options](const Stop& stop) { return runEval(*options, stop); },
          true};
}

}  // namespace advocate::cli
