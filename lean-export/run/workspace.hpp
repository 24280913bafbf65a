// The modules that a Lean text may import, and checking a text among them.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <mutex>
#include <set>
#include <span>

#include "lean-export/run/answer.hpp"
#include "lean-export/run/toolchain.hpp"

namespace advocate::lean {

inline constexpr std::size_t maxModuleBytes = std::size_t{1} << 26U;

/// Why some run of Lean in this process did not come to its end, if so. Runs begin in many places,
/// and most turn a failure into a weaker answer, which will not do for what is to be published.
std::optional<std::string> firstCutShort();

/// An import could not be compiled.
struct ImportFailure {
  Answer answer;
};

/// Another way than Lean's own to compile the user's modules.
struct Compiler {
  std::string fingerprint;
  std::function<void(const std::string& module, const std::string& text, const Stop&)> compile;
};

/// An import is the user's module if the folder has it, and otherwise ours. Mathlib is a Lake
/// project's, or else our stand-in. Nothing is written in the user's folders.
class Workspace {
 public:
  /// An empty `folder` means our modules alone. Throws `InputError` for a folder without any module
  /// of the games, `Unavailable` if Lean cannot be run, and `Stopped`.
  Workspace(const std::filesystem::path& folder, const Stop& stop);

  /// Takes its modules from the toolchain's sources, whatever they hold. Messages name `folder`.
  Workspace(std::filesystem::path folder, Toolchain toolchain, Compiler compiler = {});

  /// Elaborates the text, with `autoImplicit` false, after compiling what it imports. Then audits
  /// these theorems, given by their full names. Several threads may call this at once.
  Answer check(std::string_view text, std::span<const std::string> theorems, const Stop& stop);

  /// Compiles these modules and their imports. Throws `ImportFailure`, or `Stopped`.
  void require(std::span<const std::string> modules, const Stop& stop);

  /// Changes with anything that could change these modules' compiled form. It compiles nothing.
  [[nodiscard]] std::string fingerprintOf(std::span<const std::string> modules) const;

  [[nodiscard]] std::filesystem::path compiledFolder() const {
    return scratch_.path() / "compiled";
  }
  [[nodiscard]] std::filesystem::path compiled(std::string_view module) const;

  /// Runs Lean among the compiled modules. Its messages call the file `shownAs`.
  [[nodiscard]] Answer runLean(std::vector<std::string> arguments, const std::string& shownAs,
                               const Stop& stop) const;

  /// Has the Lean program `main` write the file `answer` to the request in the file `request`. The
  /// program is kept for as long as further requests have its `subject`, unless that is empty.
  [[nodiscard]] Answer askLean(const std::string& main, const std::string& subject,
                               const std::filesystem::path& request,
                               const std::filesystem::path& answer, const Stop& stop);

  /// As `runLean`, for a run that writes this module. The answer objects if it is not whole.
  [[nodiscard]] Answer writeWithLean(const std::filesystem::path& olean,
                                     std::vector<std::string> arguments, const std::string& shownAs,
                                     const Stop& stop);

  /// From now on, `writeWithLean` and the imports get so much time in all. Our own modules are not
  /// charged, or a short time could keep them out of the cache for ever.
  void allow(double seconds) { allowance_ = secondsLeft_ = seconds; }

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
  /// Whether any run of Lean so far has crashed or been stopped.
  [[nodiscard]] bool wasCutShort() const { return cutShort_; }

 private:
  using Fingerprints = std::map<std::string, std::string>;

  enum class Author { us, user, library };

  struct Compilation {
    std::string module;
    std::string text;
    std::string shownAs;
    std::filesystem::path olean;
    Author author;
  };

  [[nodiscard]] std::filesystem::path dependencyFolder() const {
    return scratch_.path() / "dependencies";
  }
  [[nodiscard]] Invocation leanWith(std::vector<std::string> arguments) const;
  [[nodiscard]] Answer heard(const Finished& finished, const std::string& shownAs) const;
  [[nodiscard]] Answer checkedWhole(Answer answer, const std::filesystem::path& olean) const;
  [[nodiscard]] const std::string& userText(const std::filesystem::path& file) const;
  [[nodiscard]] std::optional<std::string> ownText(const std::string& module) const;
  [[nodiscard]] std::string fingerprintOf(const std::string& module, Fingerprints& known) const;
  void require(const std::string& module, const Stop& stop);
  void build(const std::string& module, const Stop& stop);
  void buildOwn(const std::string& module, std::string text, const Stop& stop);
  void buildWalk(const std::string& text, const Stop& stop);
  void buildDependency(const std::string& module, const Stop& stop);
  void linkBuiltSiblings(const std::string& module);
  [[nodiscard]] std::optional<std::filesystem::file_time_type> builtAt(
      const std::string& module) const;
  [[nodiscard]] bool isBuilt(const std::string& module) const;
  [[nodiscard]] bool hasCompiled(const std::string& module, std::string_view extension) const;
  [[nodiscard]] bool joinsModuleSystem(const std::string& module, const std::string& text) const;
  void compile(const Compilation& job, const Stop& stop);

  std::filesystem::path folder_;
  Toolchain toolchain_;
  Compiler compiler_;
  ScratchFolder scratch_;
  std::optional<Server> server_;
  std::string served_;  ///< Its program and its subject.
  mutable std::recursive_mutex building_;
  std::map<std::string, std::string> provided_;
  /// Each is read once, so that an edit during a run cannot part a fingerprint from its module.
  mutable std::map<std::filesystem::path, std::string> userTexts_;
  mutable std::map<std::string, std::optional<std::filesystem::file_time_type>> builtAt_;
  std::set<std::string> built_;
  /// The modules that ran out of time or memory. Many files may import one, and it is tried once.
  std::map<std::string, ImportFailure> hopeless_;
  std::set<std::string> linkedRoots_;
  double allowance_ = std::numeric_limits<double>::infinity();
  double secondsLeft_ = allowance_;
  bool hadFairTime_ = false;  ///< Whether the latest run had most of the allowance to itself.
  std::map<std::string, std::filesystem::path> imported_;
  std::vector<std::string> underway_;
  std::atomic<bool> stoodIn_ = false;
  mutable std::atomic<bool> cutShort_ = false;
};

}  // namespace advocate::lean
