// `replay --claims`: the theorems of some files, to be evaluated on each trace.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checker/language/claim.hpp"
#include "checker/rules/trace.hpp"
#include "cli/check/confirmations.hpp"
#include "cli/check/selection.hpp"
#include "cli/command.hpp"

namespace advocate::cli {

class TraceClaims {
 public:
  using Say = std::function<void(const std::string&)>;

  /// Says which theorems are unsupported. The timeout is for each claim on each trace. Throws
  /// `InputError`.
  TraceClaims(const std::vector<std::string>& targets, const std::string& reader,
              std::optional<double> timeout, Say say);

  /// Evaluates the claims that are about this trace's game.
  void evaluate(const Trace& trace);

  /// Says it once the verdicts on the earlier traces have been said, which may await Lean.
  void sayInTurn(const std::string& line);

  /// Says which claims were about no trace. If that is all of them, the run is no pass.
  Exit finish();

 private:
  struct Entry {
    language::Theorem theorem;
    language::Claim claim;
    bool used = false;
  };

  std::optional<double> timeout_;
  Say say_;
  lean::Readers readers_;
  Confirmations confirmations_{readers_};
  std::vector<Entry> entries_;
  Exit exit_ = Exit::success;
};

}  // namespace advocate::cli
