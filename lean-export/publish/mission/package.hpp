// The user's own theorems as the contents of a mission, which Lean has compiled.
#pragma once

#include "checker/language/theorem.hpp"
#include "lean-export/publish/mission/mission.hpp"
#include "lean-export/publish/mission/outline.hpp"

namespace advocate::lean {

struct PackageOptions {
  std::string name;    ///< The start of the name of each new module.
  std::string source;  ///< For a theorem whose docstring gives none.
  /// Whether the user's copies of the published modules may stand for those on Prove2Me.
  bool trustsPublished = true;
};

struct Omission {
  std::string name;
  InputError why;
  bool isFault;  ///< Otherwise there was nothing to pose.
};

struct Package {
  MissionContents contents;
  std::vector<Omission> leftOut;
  std::vector<language::Warning> warnings;
  bool stoodInForMathlib = false;
};

/// Each problem compiles among the package's modules alone, and means what the theorem does. The
/// theorems are those of files. Throws `Unavailable`, or `Stopped`.
Package packageOf(const std::vector<language::Theorem>& theorems, const PackageOptions& options,
                  Outlines& outlines, const Stop& stop);

}  // namespace advocate::lean
