// What is in force at a point of a file: its namespace, `open`s, variables and syntax extensions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/reader/commands.hpp"
#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {

/// A notation, macro or instance that could change what a statement means.
struct Extension {
  std::string keyword;
  Place place;
  std::string space;  ///< If it is `scoped`, the namespace that turns it on.
  bool local = false;
};

/// The extension that this command makes, if any.
std::optional<Extension> extensionBy(const LeanCommand& command, const Names& names,
                                     const Viewpoint& viewpoint);

/// The first word of the new command that this `macro`, `elab` or `syntax` declares, if any.
std::string commandDeclaredBy(const LeanCommand& command);

struct Section {
  Viewpoint viewpoint;
  std::vector<SectionVariable> variables;
  std::optional<Extension> localExtension;
  bool mutual = false;
  bool isPublic = false;
  bool oldSectionVars = false;  ///< The option by which a theorem takes what its proof uses.

  // Each takes the tokens that follow its keyword.
  void open(Cursor in, const Names& names);
  void declareVariables(Cursor in);
  void include(Cursor in);
  void omit(Cursor in);
  void setOption(Cursor in);
};

/// Whether `space` is the viewpoint's namespace, or one around it, or one that is open.
bool activates(const Viewpoint& viewpoint, const std::string& space);

}  // namespace advocate::reader
