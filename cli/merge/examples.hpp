// Replaying the examples that parts report.
#pragma once

#include <map>

#include "checker/catalogue/catalogue.hpp"
#include "cli/merge/part.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::cli {

class ExampleReplayer {
 public:
  explicit ExampleReplayer(Stop stop) : stop_(std::move(stop)) {}

  /// Throws `InputError` if the example's trace is not a game of its values, or its values do not
  /// refute the statement. A report has only the statement's hash, so that second test needs the
  /// theorem's file as it was. Returns whether it could be made.
  bool replay(const Part& part, const PartClaim& claim);

  /// Null unless the theorem's file is here as it was checked.
  language::TermPtr statementOf(const Document& claim);

 private:
  Stop stop_;
  lean::Readers lean_{{language::ReadBy::lean}, stop_};
  const std::vector<language::Theorem> catalogue_ = catalogue();
  std::map<std::string, std::vector<language::Theorem>> files_;
};

}  // namespace advocate::cli
