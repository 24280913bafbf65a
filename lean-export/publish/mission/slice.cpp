#include "lean-export/publish/mission/slice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "lean-export/library/modules.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::lean {
namespace {

using Role = CommandOutline::Role;

void addFilesBehind(const FileOutline& file, std::vector<const FileOutline*>& files) {
  if (std::ranges::count(files, &file) > 0) return;
  for (const FileOutline::Import& imported : file.imports)
    if (imported.file != nullptr) addFilesBehind(*imported.file, files);
  files.push_back(&file);
}

std::optional<std::string> refusalOf(const CommandOutline& command) {
  try {
    const std::vector<std::string> refusals = refusalsOf(command.text, Submission::lemmas);
    return refusals.empty() ? std::nullopt : std::optional(refusals.front());
  } catch (const InputError& unreadable) {
    return unreadable.what();
  }
}

bool namesAny(const CommandOutline& command, const std::set<std::string>& names) {
  return std::ranges::any_of(names, [&](const std::string& name) {
    return command.words.contains(name.substr(name.rfind('.') + 1));
  });
}

}  // namespace

std::vector<const FileOutline*> filesBehind(const FileOutline& file) {
  std::vector<const FileOutline*> files;
  addFilesBehind(file, files);
  return files;
}

std::optional<InputError> Slice::add(const Uses& uses) {
  const Uses before = uses_;
  uses_.modules.insert(uses.modules.begin(), uses.modules.end());
  for (const CommandRef& ref : uses.commands) {
    if (std::optional<InputError> refusal = addCommand(ref)) {
      uses_ = before;
      return refusal;
    }
  }
  return std::nullopt;
}

void Slice::merge(const Slice& other) {
  uses_.commands.insert(other.uses_.commands.begin(), other.uses_.commands.end());
  uses_.modules.insert(other.uses_.modules.begin(), other.uses_.modules.end());
}

Slice Slice::partFor(const FileOutline& file) const {
  const auto isOwn = [&](const CommandRef& ref) { return ref.file == &file; };
  // A lemma's proof may use anything that it can see.
  const bool hasLemma = std::ranges::any_of(uses_.commands, [&](const CommandRef& ref) {
    return isOwn(ref) && commandAt(ref).role == Role::lemma;
  });
  const std::vector<const FileOutline*> seen = hasLemma ? filesBehind(file) : std::vector{&file};
  std::vector<CommandRef> pending;
  for (const CommandRef& ref : uses_.commands)
    if (std::ranges::count(seen, ref.file) > 0) pending.push_back(ref);
  Slice part;
  while (!pending.empty()) {
    const CommandRef ref = pending.back();
    pending.pop_back();
    if (!has(ref) || !part.uses_.commands.insert(ref).second) continue;
    const Uses& uses = commandAt(ref).uses;
    part.uses_.modules.insert(uses.modules.begin(), uses.modules.end());
    pending.insert(pending.end(), uses.commands.begin(), uses.commands.end());
  }
  return part;
}

// A module of `Definitions` is taken whole, and is judged as a whole.
std::optional<InputError> Slice::addCommand(const CommandRef& ref) {
  if (!uses_.commands.insert(ref).second || !ref.file->module.empty()) return std::nullopt;
  const CommandOutline& command = commandAt(ref);
  if (const auto refusal = refusalOf(command))
    return InputError({ref.file->name, command.line}, *refusal);
  if (std::optional<InputError> refusal = add(command.uses)) return refusal;
  if (command.role != Role::setting) addContextOf(ref);
  return std::nullopt;
}

// What the command may need although Lean did not say so. Since this is a guess, anything that
// Prove2Me would refuse is passed over, and compiling the module shows whether it was needed.
void Slice::addContextOf(const CommandRef& ref) {
  const CommandOutline& command = commandAt(ref);
  const bool isLemma = command.role == Role::lemma;
  for (const FileOutline* file : isLemma ? filesBehind(*ref.file) : std::vector{ref.file}) {
    const std::size_t end = file == ref.file ? ref.index : file->commands.size();
    for (std::size_t index = 0; index < end; ++index) {
      const CommandOutline& earlier = file->commands[index];
      const CommandRef other{file, index};
      const auto isKept = [&](const CommandRef& used) { return used == other || has(used); };
      const auto isAboutKept = [&](const CommandRef& used) {
        return isKept(used) || commandAt(used).role == Role::lemma;
      };
      const bool bindsForIt =
          file == ref.file && earlier.keyword == "variable" && namesAny(command, earlier.binds);
      const bool mayServeProof =
          isLemma &&
          (namesAny(command, earlier.declares) ||
           (earlier.isAutomatic && std::ranges::all_of(earlier.uses.commands, isAboutKept)));
      if (bindsForIt || mayServeProof) add({{other}, {}});
    }
  }
}

bool Slice::touches(const FileOutline& file) const {
  return std::ranges::count(uses_.commands, &file, &CommandRef::file) > 0;
}

// `isFollowed` says whether any command of the slice comes after it in its file.
bool Slice::keepsSetting(const CommandOutline& command, bool isFollowed) const {
  const bool outlastsFile =
      (command.keyword == "attribute" || command.keyword == "export") && !command.isForPreamble;
  const auto isThere = [&](const CommandRef& used) {
    return has(used) || (!used.file->module.empty() && touches(*used.file));
  };
  // An `open` stays even if a definition has the name of its namespace and is left out.
  return (isFollowed || outlastsFile) && !refusalOf(command) &&
         (!command.opens.empty() || std::ranges::all_of(command.uses.commands, isThere));
}

// Whether all of the user's declarations in the namespace are left out, so that `open` could fail.
bool Slice::hasEmptied(const std::string& space, const FileOutline& file) const {
  if (std::ranges::count(games::modules, space, &language::Module::space) > 0) return false;
  const auto isWithin = [&](const std::string& name) { return name.starts_with(space + "."); };
  bool wasUsed = false;
  for (const FileOutline* behind : filesBehind(file)) {
    for (std::size_t index = 0; index < behind->commands.size(); ++index) {
      if (std::ranges::none_of(behind->commands[index].declares, isWithin)) continue;
      if (has({behind, index})) return false;
      wasUsed = true;
    }
  }
  return wasUsed;
}

std::string Slice::textOf(const FileOutline& file) const {
  struct Scope {
    int outerDepth;
    std::size_t start;  ///< In `parts`.
  };
  std::size_t last = 0;
  for (const CommandRef& ref : uses_.commands)
    if (ref.file == &file) last = ref.index;
  std::vector<std::string> parts;
  std::vector<Scope> idle;  // The open scopes that hold nothing of the slice so far.
  std::string stubs;
  int depth = 1;
  for (std::size_t index = 0; index < file.commands.size(); ++index) {
    const CommandOutline& command = file.commands[index];
    const int before = std::exchange(depth, command.depth);
    if (command.role == Role::scope) {
      if (depth > before) idle.push_back({before, parts.size()});
      parts.push_back(command.text);
      if (depth >= before) continue;
      std::erase_if(idle, [&](const Scope& scope) { return scope.outerDepth > depth; });
      if (idle.empty() || idle.back().outerDepth != depth) continue;
      parts.resize(idle.back().start);
      idle.pop_back();
    } else if (command.role != Role::setting) {
      if (!has({&file, index})) continue;
      parts.push_back(command.text);
      idle.clear();
    } else if (has({&file, index}) || keepsSetting(command, index < last)) {
      parts.push_back(command.text);
      if (command.keyword == "attribute" && !command.isForPreamble) idle.clear();
      for (const std::string& space : command.opens)
        if (hasEmptied(space, file)) stubs += fmt::format("namespace {0}\nend {0}\n\n", space);
    }
  }
  if (!idle.empty()) parts.resize(idle.front().start);
  return fmt::format("{}{}\n", stubs, fmt::join(parts, "\n\n"));
}

}  // namespace advocate::lean
