// What the parts of a check together say about one statement.
#pragma once

#include <map>
#include <set>

#include "cli/merge/part.hpp"

namespace advocate::cli {

class Combined {  // NOLINT(bugprone-exception-escape): a null JSON value is made without throwing.
 public:
  /// How a clean part of one check cannot differ from those added so far, or nothing.
  [[nodiscard]] std::optional<std::string> conflictWith(const PartClaim& claim) const;
  void add(Int part, const PartClaim& claim);

  /// The claim of the merged report, in a check of so many parts.
  [[nodiscard]] Document json(Int count) const;
  [[nodiscard]] const std::string& title() const { return best_.title; }

 private:
  /// The clean parts of one engine. Each engine cuts the plays in its own way, so its parts do not
  /// complete another's.
  struct Clean {  // NOLINT(bugprone-exception-escape)
    PartClaim first;
    std::set<Int> parts;
    bool met = false;
  };

  PartClaim best_;
  std::map<std::string, Clean> clean_;
  std::map<Int, PartClaim> undecided_;
  double seconds_ = 0;
};

}  // namespace advocate::cli
