#include "lean-export/certify/kernel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "lean-export/certify/proof/paper.hpp"
#include "lean-export/certify/restatement.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/read/lean_reader.hpp"
#include "lean-export/run/program.hpp"

namespace advocate::lean {

Workspace& Kernel::workspaceFor(const language::Theorem& theorem, const Stop& stop) {
  const Project project = projectOf(theorem, named_);
  if (!projects_.contains(project))
    projects_.try_emplace(project, project.folder, Toolchains(stop).of(project));
  return projects_.at(project);
}

// Lean's reading of the whole file that the built-in reader took this theorem from. A theorem of it
// with no `original` has Lean's error for its statement.
std::vector<language::Theorem> Kernel::readingBeside(const language::Theorem& theorem,
                                                     const Stop& stop) {
  const Workspace& workspace = workspaceFor(theorem, stop);
  LeanReader reader(workspace.folder(), workspace.toolchain(), std::nullopt, stop,
                    {.restates = true});
  std::vector<language::Theorem> all;
  for (const LeanTheorem& read :
       reader.readText(theorem.place.file, *theorem.source.file, {.restates = true})) {
    all.push_back(read.theorem);
    try {
      if (!read.theorem.original) read.decode([](const language::Builtin&) { return false; });
    } catch (const language::Unsupported& error) {
      all.back().statement = error;
    }
  }
  return all;
}

language::Theorem Kernel::asLeanReads(const language::Theorem& theorem, const Stop& stop) {
  if (theorem.original) return theorem;
  const std::shared_ptr<const std::string>& file = theorem.source.file;
  if (file && !readings_.contains(file)) readings_.emplace(file, readingBeside(theorem, stop));
  for (const language::Theorem& its : readings_[file]) {
    if (describe(its.place) != describe(theorem.place)) continue;
    if (!its.original) throw std::get<language::Unsupported>(its.statement);
    if (its.fullName == theorem.fullName || isVerbatim(theorem)) return its;
  }
  throw language::Unsupported(theorem.place, "it finds no such statement");
}

std::optional<Kernel::Objection> Kernel::examine(const std::string& text, Submission kind,
                                                 const language::Theorem& theorem,
                                                 const Terms& terms, const Stop& stop) {
  std::vector<std::string> meanings;
  std::vector<std::vector<std::string>> unexposed;
  const auto expect = [&](const language::Theorem& part) {
    const language::Original original = asLeanReads(part, stop).original.value();
    meanings.push_back(original.meaning);
    unexposed.push_back(original.unexposed);
  };
  std::vector<std::string> imported;
  for (const language::Theorem& lemma : terms.imported) imported.push_back(lemma.fullName);
  std::ranges::for_each(terms.imported, expect);
  std::ranges::for_each(terms.assumed, expect);
  expect(theorem);
  Workspace& workspace = workspaceFor(theorem, stop);
  for (const auto& [module, its] : paperModules()) workspace.provide(module, its);
  const std::vector<std::string> imports = importsOf(text);
  Answer answer;
  bool isSame = false;
  try {
    const nlohmann::json found =
        callLean(workspace,
                 {"Solution", "examineSolution", imports, "Check", terms.seconds,
                  fmt::format("import {}", fmt::join(imports, " "))},
                 {{"text", text},
                  {"isDisproof", kind == Submission::disproof},
                  {"unexposed", unexposed},
                  {"imported", imported}},
                 stop);
    answer.axioms[solutionName] = found.at("axioms");
    isSame = found.at("meanings") == meanings;
  } catch (const ImportFailure& failure) {
    answer = failure.answer;
    for (Message& message : answer.messages) message.place.file.clear();
  }
  if (const std::optional<std::string> objection = answer.objection()) {
    return Objection{"Lean did not accept it: " + *objection,
                     answer.ending == Ending::finished ? Fault::proof : Fault::other};
  }
  if (isSame) return std::nullopt;
  return Objection{"the statement would mean something else outside its own file",
                   Fault::statement};
}

std::optional<Kernel::Objection> Kernel::objectionTo(std::string& text, Submission kind,
                                                     const language::Theorem& theorem,
                                                     const Stop& stop, const Terms& terms) {
  return guarded([&] {
    std::optional<Objection> objection = examine(text, kind, theorem, terms, stop);
    if (!objection || objection->fault != Fault::statement) return objection;
    // With less of Mathlib, Lean may have found another instance.
    std::string dropped;
    for (const std::string& module : theorem.source.libraries)
      if (std::ranges::count(importsOf(text), module) == 0) dropped += "import " + module + "\n";
    if (dropped.empty()) return objection;
    text.insert(0, dropped);
    return examine(text, kind, theorem, terms, stop);
  });
}

std::optional<Kernel::Objection> Kernel::guarded(
    const std::function<std::optional<Objection>()>& work) {
  const auto unread = [](const std::exception& error) {
    return Objection{fmt::format("Lean cannot read the theorem, to compare `solution` with it: {}",
                                 error.what()),
                     Fault::other};
  };
  try {
    return work();
  } catch (const language::Unsupported& error) {
    return unread(error);
  } catch (const Unread& error) {
    return unread(error);
  } catch (const Unavailable& error) {
    return Objection{error.what(), Fault::other};
  } catch (const Stopped& stopped) {
    return Objection{stopped.what(), Fault::other};
  } catch (const std::runtime_error& error) {
    return Objection{error.what(), Fault::other};
  } catch (const std::bad_alloc&) {
    return Objection{"out of memory", Fault::other};
  }
}

}  // namespace advocate::lean
