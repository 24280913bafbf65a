#include "lean-export/publish/mission/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/publish/mission/definitions.hpp"
#include "lean-export/publish/mission/description.hpp"
#include "lean-export/publish/prove2me.hpp"
#include "lean-export/run/program.hpp"

namespace advocate::lean {
namespace {

using language::Theorem;
using nlohmann::json;
using DefinitionModule = DefinitionModules::Module;

// A theorem on its way to being a problem.
struct Draft {
  const Theorem* theorem;
  const FileOutline* file;
  const StatementOutline* statement;
  Slice needs;
  std::vector<std::string> imports;
  std::optional<Problem> problem;
};

// Thrown to leave a theorem out where nothing is wrong with it.
struct Needless : InputError {
  using InputError::InputError;
};

std::string slugOf(const Theorem& theorem) { return replaced(theorem.fullName, ".", "_"); }

// The ways to state it that hold nothing which Prove2Me refuses, but for their `sorry`.
std::vector<std::string> statementsOf(const Draft& draft) {
  std::vector<std::string> statements;
  for (const std::string& signature : draft.statement->signatures) {
    const std::string head = fmt::format("theorem {}{}", draft.theorem->fullName, signature);
    const std::vector<std::string> refusals = refusalsOf(head, Submission::preamble);
    if (refusals.empty()) statements.push_back(head + " := by sorry");
    if (statements.empty() && &signature == &draft.statement->signatures.back())
      throw InputError(draft.theorem->place, "Prove2Me would refuse it: " + refusals.front());
  }
  return statements;
}

// The statement may reach, in an edited copy of a published module, a name that no cross-check
// covers.
void refuseUncompared(const Draft& draft) {
  std::set<CommandRef> seen = draft.needs.uses().commands;
  for (std::vector<CommandRef> pending(seen.begin(), seen.end()); !pending.empty();) {
    const CommandRef ref = pending.back();
    pending.pop_back();
    for (const CommandRef& used : commandAt(ref).uses.commands)
      if (seen.insert(used).second) pending.push_back(used);
    for (const language::Builtin* builtin : games::builtins()) {
      if (builtin->value || builtin->module.name != ref.file->module ||
          !isPublished(ref.file->module) ||
          !commandAt(ref).declares.contains(fullNameOf(*builtin)) ||
          isPublishedText(ref.file->module, ref.file->text)) {
        continue;
      }
      throw InputError(draft.theorem->place,
                       fmt::format("on Prove2Me it would be about the published `{}`, and that of "
                                   "{} cannot be compared with it",
                                   builtin->name, ref.file->name));
    }
  }
}

class Packager {
 public:
  Packager(const PackageOptions& options, Outlines& outlines, const Stop& stop)
      : options_(options), outlines_(outlines), stop_(stop) {}

  Package run(const std::vector<Theorem>& theorems) {
    for (const Theorem& theorem : theorems)
      attempt(theorem, [&] { drafts_.push_back(draftOf(theorem)); });
    // The modules are cut again if they hold anything for a theorem that was left out meanwhile.
    for (;;) {
      const Slice all = allNeeds();
      std::vector<const FileOutline*> files;
      for (const Draft& draft : drafts_) files.push_back(draft.file);
      const DefinitionModules modules(files, all, options_.name, options_.source);
      confirmAll(all, modules);
      std::erase_if(drafts_, [](const Draft& draft) { return !draft.problem; });
      if (allNeeds().uses().commands != all.uses().commands) continue;
      finish(modules);
      return std::move(package_);
    }
  }

 private:
  [[nodiscard]] Slice allNeeds() const {
    Slice all;
    for (const Draft& draft : drafts_) all.merge(draft.needs);
    return all;
  }

  void confirmAll(const Slice& all, const DefinitionModules& modules) {
    workspaces_.clear();
    std::map<std::vector<std::string>, std::vector<Draft*>> byImports;
    for (Draft& draft : drafts_) {
      draft.problem.reset();
      attempt(*draft.theorem, [&] {
        if (all.has({draft.file, draft.statement->command}))
          throw Needless(draft.theorem->place, "a definition needs it, and has it with its proof");
        draft.imports = modules.importsWith(*draft.file, draft.needs);
        refuseImports(draft, modules);
        refuseUncompared(draft);
        byImports[draft.imports].push_back(&draft);
      });
    }
    for (const auto& [imports, drafts] : byImports) confirm(drafts, modules.behind(imports));
  }

  template <class Step>
  void attempt(const Theorem& theorem, const Step& step) {
    try {
      step();
    } catch (const Needless& why) {
      package_.leftOut.push_back({theorem.name, why, false});
    } catch (const InputError& why) {
      const std::string cause = why.what();  // Lean's hints, which follow, speak of its editor.
      package_.leftOut.push_back(
          {theorem.name, InputError(why.place, cause.substr(0, cause.find("\n\n"))), true});
    }
  }

  // A file that cannot be read is tried once.
  const FileOutline& outlineOf(const std::string& file) {
    if (const auto known = unread_.find(file); known != unread_.end())
      throw InputError(known->second);
    try {
      return outlines_.of(file);
    } catch (const InputError& error) {
      unread_.emplace(file, error);
      throw;
    }
  }

  Draft draftOf(const Theorem& theorem) {
    if (theorem.fullName == noReturnOnProve2Me)
      throw Needless(theorem.place, "it is already proved on Prove2Me");
    if (!isPlainName(theorem.fullName))
      throw InputError(theorem.place, "Prove2Me takes only names in ASCII, without primes");
    const FileOutline& file = outlineOf(theorem.place.file);
    const auto statement = std::ranges::find_if(file.statements, [&](const auto& candidate) {
      return candidate.fullName == theorem.fullName && candidate.line == theorem.place.line;
    });
    if (statement == file.statements.end())
      throw InputError(theorem.place, "Lean sees no theorem here");
    if (statement->error) throw InputError(*statement->error);
    Draft draft{&theorem, &file, &*statement};
    refuseNamesake(draft);
    statementsOf(draft);
    if (const auto refusal = draft.needs.add(statement->uses)) {
      throw InputError(theorem.place, fmt::format("it needs {}, which Prove2Me would refuse: {}",
                                                  describe(refusal->place), refusal->what()));
    }
    // Without its notation, the statement is printed by Lean. A local one goes in the preamble.
    draft.needs.add({{}, statement->notations.modules});
    for (const CommandRef& notation : statement->notations.commands) {
      const CommandOutline& command = commandAt(notation);
      if (!command.isForPreamble) draft.needs.add({{notation}, {}});
    }
    return draft;
  }

  void refuseNamesake(const Draft& draft) const {
    const Theorem& theorem = *draft.theorem;
    for (const Draft& other : drafts_) {
      if (slugOf(*other.theorem) != slugOf(theorem)) continue;
      const std::string place = describe(other.theorem->place);
      if (other.theorem->fullName == theorem.fullName &&
          other.statement->meaning == draft.statement->meaning) {
        throw Needless(theorem.place, "it repeats " + place);
      }
      throw InputError(theorem.place, fmt::format("the theorem at {} has its name, {}", place,
                                                  "Thm_" + slugOf(theorem)));
    }
  }

  void refuseImports(const Draft& draft, const DefinitionModules& modules) const {
    const auto refuse = [&](const std::string& what, const std::string& text) {
      const std::vector<std::string> refusals = refusalsOf(text, Submission::lemmas);
      if (refusals.empty()) return;
      throw InputError(draft.theorem->place,
                       fmt::format("Prove2Me would refuse {}: {}", what, refusals.front()));
    };
    refuse("it", importLines(draft.imports));
    for (const DefinitionModule* module : modules.behind(draft.imports)) {
      const MissionDefinition& definition = module->definition;
      if (!isPublished(definition.module)) {
        refuse("the definitions of " + module->file, definition.text);
        const std::string name = definitionNameOf(definition.module);
        if (plainName(name) == name) continue;
        throw InputError(draft.theorem->place,
                         fmt::format("it needs {}, and Prove2Me takes only modules whose names are "
                                     "in ASCII, without primes",
                                     module->file));
      }
      if (!isGameModule(definition.module)) {
        if (isPublishedText(definition.module, definition.text)) continue;
        throw InputError(
            draft.theorem->place,
            fmt::format("on Prove2Me it would be about the published {}, and {} is not that text; "
                        "give your module another name",
                        definitionNameOf(definition.module), module->file));
      }
      if (!options_.trustsPublished) {
        throw InputError(
            draft.theorem->place,
            "on Prove2Me it would be about the published definitions, and your copies "
            "of them add something, or were not shown equal; see `advocate crosscheck`");
      }
    }
  }

  // It has the Lean and the libraries of the theorem's project, and none of its sources.
  Workspace& workspaceFor(const Theorem& theorem) {
    Toolchain toolchain = outlines_.toolchainOf(theorem.place.file);
    toolchain.sources.clear();
    toolchain.helpers.clear();
    const std::filesystem::path project = toolchain.project;
    return workspaces_.try_emplace(project, "", std::move(toolchain)).first->second;
  }

  // These have the same imports, so one run of Lean serves them all.
  void confirm(const std::vector<Draft*>& drafts,
               const std::vector<const DefinitionModule*>& modules) {
    const std::vector<std::string>& imports = drafts.front()->imports;
    Workspace& workspace = workspaceFor(*drafts.front()->theorem);
    json request{{"header", importLines(imports)}};
    for (const Draft* draft : drafts) {
      request["drafts"].push_back({{"name", draft->theorem->fullName},
                                   {"preamble", draft->statement->preamble},
                                   {"statements", statementsOf(*draft)},
                                   {"meaning", draft->statement->meaning}});
    }
    json answers;
    try {
      for (const DefinitionModule* module : modules) {
        const MissionDefinition& definition = module->definition;
        if (!module->file.empty()) workspace.provide(definition.module, definition.text);
        workspace.require(std::array{definition.module}, stop_.within(secondsToCompile));
      }
      answers = callLean(
          workspace,
          {"Confirm", "Mission.confirmAll", imports, "Advocate.Problems", secondsToCompile},
          request, stop_);
    } catch (const ImportFailure& failure) {
      stop_.poll();
      answers = std::vector(drafts.size(), json{{"error", failure.answer.cause}});
    }
    package_.stoodInForMathlib =
        package_.stoodInForMathlib || workspace.toolchain().mathlibProject.empty();
    for (std::size_t i = 0; i < drafts.size(); ++i)
      attempt(*drafts[i]->theorem, [&] { accept(*drafts[i], answers.at(i)); });
  }

  void accept(Draft& draft, const json& answer) const {
    const Theorem& theorem = *draft.theorem;
    if (answer.contains("error")) throw InputError(theorem.place, answer.at("error"));
    std::string preamble = importLines(draft.imports);
    for (const json& line : answer.at("preamble")) preamble += line.get<std::string>() + "\n";
    if (!preamble.empty()) preamble.pop_back();
    const std::string statement = answer.at("statement");
    draft.problem = {theorem.fullName, preamble, statement,
                     describeTheorem(theorem, statement, options_.source)};
  }

  void finish(const DefinitionModules& modules) {
    std::vector<std::string> imports;
    std::vector<const Theorem*> wordless;
    std::vector<const Theorem*> sourceless;
    std::vector<const Theorem*> slow;
    for (Draft& draft : drafts_) {
      if (!hasWords(*draft.theorem)) wordless.push_back(draft.theorem);
      if (draft.problem->description.source.empty()) sourceless.push_back(draft.theorem);
      const auto importsAll = [](const DefinitionModule* module) {
        return std::ranges::count(importsOf(module->definition.text), "Mathlib") > 0;
      };
      if (std::ranges::count(draft.imports, "Mathlib") > 0 ||
          std::ranges::any_of(modules.behind(draft.imports), importsAll)) {
        slow.push_back(draft.theorem);
      }
      imports.insert(imports.end(), draft.imports.begin(), draft.imports.end());
      package_.contents.problems.push_back(std::move(*draft.problem));
    }
    for (const DefinitionModule* module : modules.behind(imports)) {
      if (!isPublished(module->definition.module))
        package_.contents.definitions.push_back(module->definition);
    }
    warn(wordless, "no docstring, which would give the title and the statement in words");
    warn(sourceless, "no source; give --source, or a line `Source: …` in the docstring");
    warn(slow, "a bare `import Mathlib`, which may time out on Prove2Me");
  }

  void warn(const std::vector<const Theorem*>& theorems, const char* what) {
    if (theorems.empty()) return;
    const std::string others =
        theorems.size() == 1 ? "has" : fmt::format("and {} more have", theorems.size() - 1);
    package_.warnings.push_back(
        {theorems.front()->place, fmt::format("{} {} {}", theorems.front()->name, others, what)});
  }

  const PackageOptions& options_;
  Outlines& outlines_;
  const Stop& stop_;
  std::vector<Draft> drafts_;
  std::map<std::string, InputError> unread_;
  std::map<std::filesystem::path, Workspace> workspaces_;
  Package package_;
};

}  // namespace

Package packageOf(const std::vector<Theorem>& theorems, const PackageOptions& options,
                  Outlines& outlines, const Stop& stop) {
  return Packager(options, outlines, stop).run(theorems);
}

}  // namespace advocate::lean
