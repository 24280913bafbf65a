// The options of `check`.
#pragma once

#include <string>
#include <vector>

#include "checker/engines/request.hpp"
#include "cli/check/checked.hpp"
#include "cli/command.hpp"

namespace advocate::cli {

struct CheckOptions {
  std::vector<std::string> targets;
  std::vector<std::string> only;
  std::vector<std::string> settings;
  std::string engine = "auto";
  std::string reader = "auto";
  std::string failOn = "any";
  std::string shard;
  std::string out;
  std::string save;
  std::string disproof;
  std::string proof;
  std::string smt2;
  std::string workspace;
  std::optional<Int> rounds;
  std::optional<Int> seed;
  std::optional<Int> jobs;
  std::optional<double> timeout;
  bool json = false;
  bool force = false;
  bool explain = false;
  bool prove = false;
  bool probe = false;
  bool noPruning = false;

  std::vector<Option> declared();

  /// Throws `InputError` for options that do not go together.
  [[nodiscard]] engines::Request request() const;

  /// The command line that finds this finding's example again.
  [[nodiscard]] std::string repeat(const Selected& selected, const engines::Finding& finding) const;
};

}  // namespace advocate::cli
