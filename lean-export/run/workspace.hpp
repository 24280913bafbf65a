// The modules that a Lean text may import, and checking a text among them.
#pragma once

#include <map>
#include <mutex>
#include <span>

#include "lean-export/run/answer.hpp"
#include "lean-export/run/toolchain.hpp"

namespace advocate::lean {

inline constexpr std::size_t maxModuleBytes = std::size_t{1} << 26U;

/// An import is the user's module if the folder has it, and otherwise ours. Mathlib is a Lake
/// project's, or else our stand-in. Nothing is written among the user's sources.
class Workspace {
 public:
  /// An empty `folder` means our modules alone. Throws `InputError` for a folder without any module
  /// of the games, `Unavailable` if Lean cannot be run, and `Stopped`.
  Workspace(const std::filesystem::path& folder, const Stop& stop);

  /// Elaborates the text, with `autoImplicit` false, after compiling what it imports. Then audits
  /// these theorems, given by their full names. Several threads may call this at once.
  Answer check(std::string_view text, std::span<const std::string> theorems, const Stop& stop);

  /// Adds a generated module for texts to import.
  void provide(const std::string& module, const std::string& text);

  /// The user's file for this module, if there is one.
  [[nodiscard]] std::optional<std::filesystem::path> fileOf(std::string_view module) const;

  /// The user's files below Definitions/, and those that have been imported, by module.
  [[nodiscard]] std::map<std::string, std::filesystem::path> userModules() const;
  /// Whether any text so far has imported this module of the user's.
  [[nodiscard]] bool hasImported(const std::string& module) const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Toolchain& toolchain() const { return toolchain_; }
  [[nodiscard]] bool usesLake() const { return !toolchain_.project.empty(); }
  /// Whether any import of Mathlib has been given the stand-in so far.
  [[nodiscard]] bool stoodInForMathlib() const { return stoodIn_; }

 private:
  /// A module's text with those of all its imports, if that is known to decide its compiled form.
  using Fingerprint = std::optional<std::string>;

  Fingerprint requireImports(std::string_view text, const Stop& stop);
  Fingerprint require(const std::string& module, const Stop& stop);
  Fingerprint build(const std::string& module, const Stop& stop);
  Fingerprint buildOwn(const std::string& module, std::string text, const Stop& stop);
  Fingerprint buildBuiltIn(const std::string& module, const std::string& text, const Stop& stop);
  void buildDependency(const std::string& module, const Stop& stop) const;
  [[nodiscard]] bool hasCompiled(const std::string& module, std::string_view extension) const;
  [[nodiscard]] bool joinsModuleSystem(const std::string& module, const std::string& text) const;
  void compile(const std::string& module, const std::filesystem::path& source,
               const std::string& shownAs, const Stop& stop) const;
  [[nodiscard]] std::filesystem::path compiled(std::string_view module) const;
  [[nodiscard]] Answer runLean(std::vector<std::string> arguments, const std::string& shownAs,
                               const Stop& stop) const;

  std::filesystem::path folder_;
  Toolchain toolchain_;
  ScratchFolder scratch_;
  mutable std::mutex building_;
  std::map<std::string, std::string> provided_;
  std::map<std::string, Fingerprint> built_;
  std::map<std::string, std::filesystem::path> imported_;
  std::vector<std::string> underway_;
  std::atomic<bool> stoodIn_ = false;
};

}  // namespace advocate::lean
