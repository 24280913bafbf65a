// The report of one `check --shard`, read and checked for consistency.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "checker/catalogue/catalogue.hpp"
#include "checker/engines/enumerate/enumerate.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::cli {

using Document = nlohmann::ordered_json;

/// What one part says about one statement.
struct PartClaim {  // NOLINT(bugprone-exception-escape): a null JSON value is made without
                    // throwing.
  Document json;
  std::string key;           ///< The same in each part of one check.
  std::string title;         ///< `file:line:column: name`.
  engines::Finding finding;  ///< An example here has no values.
  std::string exampleKey;    ///< `counterexample` or `witness`, if it has one.

  [[nodiscard]] bool isEnumerated() const { return finding.engine == engines::enumerateName; }
  [[nodiscard]] bool isClean() const {
    return std::holds_alternative<engines::Partial>(finding.verdict);
  }
};

struct Part {  // NOLINT(bugprone-exception-escape)
  Place place;
  Int index = 0;  ///< From 1.
  Int count = 0;
  Rules rules;
  Document head;  ///< The report without its claims and its index.
  std::vector<PartClaim> claims;
};

/// Throws `InputError`.
Part readPart(const std::string& path);

/// Replays the examples that parts report.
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
