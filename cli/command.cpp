#include "cli/command.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <limits>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"

namespace advocate::cli {
namespace {

bool inputSkipped = false;

// Further lines of a cause, such as Lean's own words, are indented, so none can pass for a result.
void printMessage(const Place& place, std::string_view kind, std::string_view cause) {
  std::string text =
      fmt::format("{}: {}: ", place.file.empty() ? "advocate" : printable(describe(place)), kind);
  for (const char c : cause) text += c == '\n' ? std::string("\n  ") : std::string(1, c);
  printAside(text + "\n");
}

}  // namespace

Option jsonOption(bool& json) { return {"--json", &json, "Print JSON"}; }

Option outOption(std::string& path, const std::string& help) {
  return {"-o,--out", &path, help, "PATH"};
}

Option readerOption(std::string& reader) {
  return {"--reader", Choice{&reader, {"auto", "builtin", "lean"}},
          "Who reads Lean text; by default, Lean gets what the built-in reader refuses"};
}

Option ruleOption(std::vector<std::string>& settings) {
  return {"--rule", &settings, "Change a rule; `advocate list` shows them", "NAME=VALUE"};
}

Option seedOption(std::optional<Int>& seed) {
  return {"--seed", Number{&seed, 0, std::numeric_limits<Int>::max()},
          "The seed of random choices (default 0)", "N"};
}

Rules withSettings(Rules rules, const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    try {
      if (equals == std::string::npos) throw std::invalid_argument("expected NAME=VALUE");
      setRule(rules, setting.substr(0, equals), setting.substr(equals + 1));
    } catch (const std::invalid_argument& error) {
      throw InputError(fmt::format("--rule {}: {}", setting, error.what()));
    }
  }
  return rules;
}

bool wantsColour() {
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

void report(const InputError& error) { printMessage(error.place, "error", error.what()); }

void warn(const Place& place, const std::string& cause) { printMessage(place, "warning", cause); }

void skipInput(const InputError& error) {
  report(error);
  inputSkipped = true;
}

bool anyInputSkipped() { return inputSkipped; }

}  // namespace advocate::cli
