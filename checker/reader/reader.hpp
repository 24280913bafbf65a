// Reads the statements of Lean files, without running Lean. docs/reference.md lists what it takes.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/language/theorem.hpp"
#include "checker/support/stop.hpp"

namespace advocate::reader {

using language::TermPtr, language::Theorem;

class Importer;

/// There is no source of the user's for an imported module. A package of Lake's may have it.
struct MissingModule : InputError {
  using InputError::InputError;
};

/// A file that cannot be used at all throws `InputError`. Each imported module is read only once.
class Reader {
 public:
  /// Imports are looked for below these folders, then in each folder above the importing file.
  /// Once `stop` is due, whatever is being read throws `Stopped`.
  explicit Reader(std::vector<std::string> importRoots = {}, const Stop& stop = {});

  /// In a Lake project, the file of a module does not depend on who imports it.
  using FileOf = std::function<std::optional<std::string>(const std::string& module)>;
  static Reader ofProject(FileOf fileOf, const Stop& stop);

  /// The file's own theorems, in order. `-` is standard input.
  std::vector<Theorem> readFile(const std::string& path);
  std::vector<Theorem> readText(const std::string& name, std::string_view text);

  /// Whether the file last read may state theorems by commands that its author declared.
  [[nodiscard]] bool sawOwnCommands() const { return sawOwnCommands_; }

  /// A closed term, with the games' namespaces open and the helpers of `context`, a file of this
  /// name, at hand. Throws `Unsupported` if it is outside the language.
  TermPtr readTerm(std::string_view text, const std::string& name = "",
                   std::string_view context = "");

 private:
  Stop stop_;
  std::shared_ptr<Importer> importer_;
  bool sawOwnCommands_ = false;
};

}  // namespace advocate::reader
