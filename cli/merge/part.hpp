// The report of one `check --shard`, read and checked for consistency.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "checker/engines/enumerate/enumerate.hpp"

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

}  // namespace advocate::cli
