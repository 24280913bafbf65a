// One Lean file, read command by command.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "checker/reader/section.hpp"

namespace advocate::reader {

/// What importing a module brings.
struct Exports {
  std::set<std::size_t> modules;
  std::set<std::size_t> hidden;  ///< Those of them that a file which begins `module` does not see.
  std::map<std::string, Extension> extensions;  ///< The first for each namespace.
  std::set<std::string> libraries;  ///< The modules that it imports and we do not follow.
  std::set<std::string> commands;   ///< The first words of the commands that users have declared.
};

class Module {
 public:
  using Import = std::function<Exports(const std::string& name, const Place& place)>;

  /// `importedAs` is empty for a file that is read for its own sake.
  Module(const NameTable& library, std::size_t number, std::string importedAs, const Stop& stop)
      : names_(library, number), importedAs_(std::move(importedAs)), stop_(stop) {}

  /// The statements of an imported module are not read.
  std::vector<Theorem> read(const TokenFile& file, const Import& import);

  /// Adds the names that importers see to the library.
  Exports publish(NameTable& library) const;

  /// A term that sees all of this module's namespaces, and the games'.
  TermPtr readTerm(const TokenFile& text);

  [[nodiscard]] bool hasOwnCommands() const { return !exports_.commands.empty(); }

 private:
  void takeImport(const LeanCommand& command, const Import& import);
  void changeSection(const LeanCommand& command);
  void declare(const LeanCommand& command);
  void declareMembers(const LeanCommand& command, const std::string& owner);
  void declareInnerHelpers(const LeanCommand& command, const std::string& owner);
  void define(const LeanCommand& command, Declaration& declaration);
  Theorem readTheorem(const LeanCommand& command);
  [[nodiscard]] std::string whyVariablesAreUnsure(const LeanCommand& command) const;
  void listOwnCommands(const LeanCommand& command, std::vector<Theorem>& theorems) const;
  void checkExtensions(const Viewpoint& viewpoint, const Place& place) const;
  [[nodiscard]] std::string fullName(const std::string& declared) const;
  [[nodiscard]] Viewpoint viewpointOf(const std::string& declared) const;
  Section& section() { return sections_.back(); }

  Names names_;
  std::string importedAs_;
  Stop stop_;
  Exports exports_;
  std::set<std::string> entered_;  ///< By a `namespace` command.
  std::vector<Section> sections_{1};
  bool isModule_ = false;  ///< The file begins `module`, so it exports only what is `public`.
  std::set<std::size_t> publicImports_;
  /// A command that we do not know, after an `… in`. It may take the next command as its own part.
  std::optional<Extension> wrapper_;
};

}  // namespace advocate::reader
