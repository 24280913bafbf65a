// The user's files as lists of commands, each with those that it needs. Outline.lean finds them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "lean-export/read/project.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

struct FileOutline;

struct CommandRef {
  const FileOutline* file;
  std::size_t index;

  friend auto operator<=>(const CommandRef&, const CommandRef&) = default;
};

struct Uses {
  std::set<CommandRef> commands;
  std::set<std::string> modules;  ///< Those that are not the user's.
};

struct CommandOutline {
  enum class Role {
    scope,       ///< `namespace`, `section` or `end`.
    setting,     ///< Declares nothing, like `open` or `variable`.
    definition,  ///< Declares something other than a theorem.
    lemma,       ///< Its proof was not elaborated, so its uses are only those that it names.
    idle,        ///< No other command can need it.
  };

  Role role;
  std::string keyword;
  std::string text;
  int line;
  int depth;  ///< How many scopes are open after it.
  Uses uses;
  std::set<std::string> declares;
  std::set<std::string> words;  ///< Each part of each name in it.
  std::set<std::string> binds;  ///< Its names that mean nothing before it.
  std::set<std::string> opens;
  bool isAutomatic;    ///< An instance or a `simp` lemma, say, which a proof uses unnamed.
  bool isForPreamble;  ///< An `open`, or something `local`.
};

struct StatementOutline {
  std::string fullName;
  int line;
  std::size_t command;
  std::optional<InputError> error;  ///< Lean's. The rest is then empty.
  std::vector<std::string>
      signatures;  ///< Ways to write what follows its name, the author's first.
  std::vector<std::string> preamble;
  std::string meaning;  ///< See Meaning.lean.
  Uses uses;
  Uses notations;  ///< Needed only for the author's way to write it.
};

struct FileOutline {
  struct Import {
    std::string module;
    const FileOutline* file;  ///< Null unless it is the user's.
    bool isImplicit = false;  ///< A file without imports gets the games'.
  };

  std::string name;    ///< For messages.
  std::string module;  ///< Empty unless it is one of Prove2Me's `Definitions`.
  std::string text;
  std::vector<Import> imports;
  std::vector<CommandOutline> commands;
  std::vector<StatementOutline> statements;
};

inline const CommandOutline& commandAt(const CommandRef& ref) {
  return ref.file->commands.at(ref.index);
}

/// Whether the file is `Definitions/Def_NAME.lean`.
bool isDefinitionFile(const std::filesystem::path& file);

/// Owns the outlines. A file has one, however it is reached.
class Outlines {
 public:
  /// Lean gets `seconds` for each file with all that it imports.
  Outlines(double seconds, const Stop& stop) : seconds_(seconds), stop_(stop), toolchains_(stop) {}

  /// Throws `InputError`, `Unavailable` or `Stopped`.
  const FileOutline& of(const std::string& file);

  Toolchain toolchainOf(const std::string& file) { return toolchains_.of(projectOf(file, "")); }

 private:
  /// For each name that a module declares, the command that does so.
  using Declarations = std::map<std::string, CommandRef>;

  struct Session {
    std::optional<Workspace> workspace;
    std::map<std::string, const FileOutline*> files;
    std::map<std::string, Declarations> declarations;
  };

  Session& sessionFor(const std::string& file);
  nlohmann::json ask(Workspace& workspace, const std::string& module, const std::string& text,
                     const std::vector<std::string>& implicit);
  const FileOutline& add(Session& session, const std::string& module, const std::string& file,
                         const std::string& text);

  double seconds_;
  Stop stop_;
  Toolchains toolchains_;
  std::map<Project, Session> sessions_;
  std::map<std::filesystem::path, FileOutline> files_;
};

}  // namespace advocate::lean
