// The `Definitions` modules that hold what the user's statements need.
#pragma once

#include "lean-export/publish/mission/mission.hpp"
#include "lean-export/publish/mission/slice.hpp"

namespace advocate::lean {

/// A user's file that is not yet such a module gets a new one, with its part of the slice.
class DefinitionModules {
 public:
  struct Module {
    MissionDefinition definition;
    std::string file;  ///< The user's file behind it, if there is one.
  };

  /// `files` are those of the theorems. The new modules' names begin with `name`.
  DefinitionModules(const std::vector<const FileOutline*>& files, const Slice& slice,
                    const std::string& name, const std::string& source);

  /// What stands for the file's imports, where only `needs` matter.
  [[nodiscard]] std::vector<std::string> importsFor(const FileOutline& file,
                                                    const Slice& needs) const;
  /// As `importsFor`, with the file's own module if that is needed too.
  [[nodiscard]] std::vector<std::string> importsWith(const FileOutline& file,
                                                     const Slice& needs) const;

  /// The modules that these imports reach, each after those that it imports. A published one is
  /// among them only if the user has a copy.
  [[nodiscard]] std::vector<const Module*> behind(const std::vector<std::string>& imports) const;

 private:
  void collect(const FileOutline& file, const Slice& needs, std::vector<std::string>& into) const;
  [[nodiscard]] std::vector<std::string> withoutImplied(std::vector<std::string> imports) const;
  void visit(const std::string& module, std::vector<const Module*>& found) const;

  std::map<const FileOutline*, std::string> names_;
  std::map<std::string, Module> modules_;
};

std::string importLines(const std::vector<std::string>& imports);

}  // namespace advocate::lean
