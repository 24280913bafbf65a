// Reads the statements of Lean files, without running Lean. docs/language.md is the reference.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "checker/language/theorem.hpp"
#include "checker/support/stop.hpp"

namespace advocate::reader {

using namespace language;

class Importer;

/// No folder above a file holds a module that it imports. Lake may know where that is.
struct MissingModule : InputError {
  using InputError::InputError;
};

/// A file that cannot be used at all throws `InputError`. Each imported module is read only once.
class Reader {
 public:
  /// Imports are looked for below these folders, then in each folder above the importing file.
  /// Once `stop` is due, whatever is being read throws `Stopped`.
  explicit Reader(std::vector<std::string> importRoots = {}, const Stop& stop = {});

  /// The file's own theorems, in order. `-` is standard input.
  std::vector<Theorem> readFile(const std::string& path);
  std::vector<Theorem> readText(const std::string& name, std::string_view text);

  /// Whether the file last read may state theorems by commands that its author declared.
  [[nodiscard]] bool sawOwnCommands() const { return sawOwnCommands_; }

  /// A closed term, with the games' namespaces open and the helpers of `contextFile` at hand.
  /// Throws `Unsupported` if it is outside the language.
  TermPtr readTerm(std::string_view text, const std::string& contextFile = "");
  TermPtr readTerm(std::string_view text, const std::string& name, std::string_view context);

 private:
  Stop stop_;
  std::shared_ptr<Importer> importer_;
  bool sawOwnCommands_ = false;
};

}  // namespace advocate::reader
