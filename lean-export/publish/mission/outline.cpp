#include "lean-export/publish/mission/outline.hpp"

#include <nlohmann/json.hpp>

#include "checker/reader/spaces.hpp"
#include "checker/support/files.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/run/program.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

using nlohmann::json;
using Role = CommandOutline::Role;
using DecodeUses = std::function<Uses(const json&)>;

/// The name of a file that is read for its own sake.
constexpr const char* topModule = "Advocate.Input";

CommandOutline commandOf(const json& entry, const DecodeUses& usesOf) {
  static const std::map<std::string, Role> roles{{"scope", Role::scope},
                                                 {"setting", Role::setting},
                                                 {"definition", Role::definition},
                                                 {"lemma", Role::lemma},
                                                 {"idle", Role::idle}};
  return {roles.at(entry.at("role")), entry.at("keyword"),   entry.at("text"),
          entry.at("line"),           entry.at("depth"),     usesOf(entry.at("uses")),
          entry.at("declares"),       entry.at("words"),     entry.at("binds"),
          entry.at("opens"),          entry.at("automatic"), entry.at("for_preamble")};
}

StatementOutline statementOf(const json& entry, const std::string& file, const DecodeUses& usesOf) {
  StatementOutline statement{entry.at("full_name"), entry.at("line"), entry.at("command")};
  if (const auto error = entry.find("error"); error != entry.end()) {
    statement.error.emplace(Place(file, error->at("line"), error->at("column")),
                            error->at("text").get<std::string>());
    return statement;
  }
  const json& described = entry.at("translation");
  if (!entry.at("written").is_null()) statement.signatures.push_back(entry.at("written"));
  for (const json& printed : described.at("printed")) statement.signatures.push_back(printed);
  statement.preamble = entry.at("preamble").get<std::vector<std::string>>();
  for (const json& name : described.at("universes"))
    statement.preamble.push_back("universe " + name.get<std::string>());
  statement.meaning = described.at("meaning");
  statement.uses = usesOf(described.at("uses"));
  statement.notations = usesOf(entry.at("notations"));
  return statement;
}

}  // namespace

bool isDefinitionFile(const fs::path& file) {
  return fs::absolute(file).lexically_normal().parent_path().filename() == "Definitions" &&
         file.filename().string().starts_with("Def_");
}

Outlines::Session& Outlines::sessionFor(const std::string& file) {
  const Project project = projectOf(file, "");
  Session& session = sessions_[project];
  if (session.workspace) return session;
  const auto compile = [this, &session](const std::string& module, const std::string& text,
                                        const Stop& /*stop*/) {
    add(session, module, session.workspace->fileOf(module).value(), text);
  };
  session.workspace.emplace(project.folder, toolchains_.of(project),
                            Compiler{programsFingerprint(), compile});
  return session;
}

json Outlines::ask(Workspace& workspace, const std::string& module, const std::string& text,
                   const std::vector<std::string>& implicit) {
  const std::vector<std::string> imports = implicit.empty() ? importsOf(text) : implicit;
  return callLean(workspace, {"Outline", "Mission.outlineFile", imports, module, seconds_},
                  {{"text", text}, {"module", splitAt(module, ".")}, {"imports", implicit}}, stop_);
}

const FileOutline& Outlines::add(Session& session, const std::string& module,
                                 const std::string& file, const std::string& text) {
  std::vector<std::string> implicit;
  if (module == topModule && importsOf(text).empty())
    for (const language::Module& game : games::modules) implicit.emplace_back(game.name);
  json answer = ask(*session.workspace, module, text, implicit);
  if (!implicit.empty() && answer.at("redeclares").get<bool>()) {
    implicit.clear();  // It was meant to stand alone.
    answer = ask(*session.workspace, module, text, implicit);
  }

  const auto [entry, isNew] = files_.try_emplace(fs::weakly_canonical(file));
  FileOutline& outline = entry->second;
  // Lean's names for instances depend on the module's, so each session has its own table.
  Declarations own;
  for (std::size_t index = 0; const json& command : answer.at("commands")) {
    for (const json& name : command.at("declares")) own.emplace(name, CommandRef{&outline, index});
    ++index;
  }
  session.files[module] = &outline;
  session.declarations[module] = own;
  if (!isNew) return outline;

  const DecodeUses usesOf = [&](const json& pairs) {
    Uses uses;
    for (const json& pair : pairs) {
      const std::string origin = pair.at(0);
      const auto table = session.declarations.find(origin.empty() ? module : origin);
      if (table == session.declarations.end()) {
        uses.modules.insert(origin);
      } else if (const auto found = table->second.find(pair.at(1)); found != table->second.end()) {
        uses.commands.insert(found->second);
      }
    }
    return uses;
  };
  outline.name = fs::path(file).lexically_normal();
  outline.text = text;
  if (isDefinitionFile(file)) outline.module = "Definitions." + fs::path(file).stem().string();
  for (const std::string& imported : implicit.empty() ? importsOf(text) : implicit) {
    const auto found = session.files.find(imported);
    outline.imports.push_back(
        {imported, found == session.files.end() ? nullptr : found->second, !implicit.empty()});
  }
  for (const json& command : answer.at("commands"))
    outline.commands.push_back(commandOf(command, usesOf));
  for (const json& theorem : answer.at("theorems"))
    outline.statements.push_back(statementOf(theorem, outline.name, usesOf));
  return outline;
}

const FileOutline& Outlines::of(const std::string& file) {
  if (const auto known = files_.find(fs::weakly_canonical(file)); known != files_.end())
    return known->second;
  const std::string text =
      reader::withPlainSpaces(file, withoutMark(readFile(file, maxModuleBytes)), stop_).text;
  try {
    Session& session = sessionFor(file);
    session.workspace->allow(seconds_);
    return add(session, topModule, file, text);
  } catch (const ImportFailure& failure) {
    stop_.poll();
    throw InputError({file}, "Lean could not read this: " + failure.answer.cause);
  }
}

}  // namespace advocate::lean
