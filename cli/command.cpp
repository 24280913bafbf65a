#include "cli/command.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <limits>

namespace advocate::cli {

Option jsonOption(bool& json) { return {"--json", &json, "Print JSON"}; }

Option outOption(std::string& path, const std::string& help) {
  return {"-o,--out", &path, help, "PATH"};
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

void report(const InputError& error) {
  const std::string where = error.place.file.empty() ? "advocate" : describe(error.place);
  std::fputs(fmt::format("{}: error: {}\n", where, error.what()).c_str(), stderr);
}

}  // namespace advocate::cli
