// `replay --claims`: the theorems of some files, to be evaluated on each trace.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/confirmations.hpp"
#include "pipeline/pipeline.hpp"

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
    language::Prepared byDefault;
    language::Prepared whatIf;  ///< For traces under any other rules.
    bool used = false;
  };

  Say say_;
  lean::Readers readers_;
  pipeline::Pipeline pipeline_;
  pipeline::Confirmations confirmations_{readers_};
  std::vector<Entry> entries_;
  Exit exit_ = Exit::success;
};

}  // namespace advocate::cli
