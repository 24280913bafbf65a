#include "pipeline/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <filesystem>
#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "checker/reader/names.hpp"
#include "checker/support/files.hpp"
#include "checker/support/folders.hpp"
#include "checker/support/printable.hpp"
#include "checker/support/progress.hpp"
#include "checker/support/shell.hpp"
#include "lean-export/certify/referee.hpp"

namespace advocate::pipeline {
namespace {

namespace fs = std::filesystem;
using language::Theorem;

using NameParts = std::vector<std::string>;

// Its name as declared, and each ending of its full name.
std::set<NameParts> namesAnsweredBy(const Theorem& theorem) {
  std::set<NameParts> names{reader::partsOfName(theorem.name)};
  for (NameParts rest = reader::partsOfName(theorem.fullName); !rest.empty();
       rest.erase(rest.begin()))
    names.insert(rest);
  return names;
}

bool isCalled(const Theorem& theorem, const std::string& name) {
  return namesAnsweredBy(theorem).contains(reader::partsOfName(name));
}

bool isLeanSource(const std::string& name) {
  return name.ends_with(".lean") && name != "lakefile.lean";
}

bool covers(const Theorem& theorem, int line) {
  return theorem.firstLine <= line && line <= theorem.lastLine;
}

// The theorems on the line. A column picks the last of them that has begun by then.
std::vector<std::size_t> theoremsAt(const std::vector<Theorem>& theorems, int line, int column) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < theorems.size(); ++i) {
    if (!covers(theorems[i], line)) continue;
    const Place& place = theorems[i].place;
    if (column > 0 && std::pair(place.line, place.column) <= std::pair(line, column)) found.clear();
    if (column <= 0 || found.empty()) found.push_back(i);
  }
  return found;
}

// For each theorem, its name if no other answers to that, and otherwise its place.
std::vector<std::vector<std::string>> argumentsFor(const std::string& file,
                                                   const std::vector<Theorem>& theorems) {
  std::map<NameParts, int> counts;
  for (const Theorem& theorem : theorems)
    for (const NameParts& name : namesAnsweredBy(theorem)) ++counts[name];
  const std::string path = file == "-" ? file : asArgument(file);
  std::vector<std::vector<std::string>> all;
  for (std::size_t i = 0; i < theorems.size(); ++i) {
    const std::string& name = theorems[i].name;
    const Place& place = theorems[i].place;
    const bool typable = !name.empty() && printable(name) == name && asArgument(name) == name;
    if (typable && name != "example" && counts.at(reader::partsOfName(name)) == 1) {
      all.push_back({path, "--only", name});
      continue;
    }
    const bool sharesLine = (i > 0 && covers(theorems[i - 1], place.line)) ||
                            (i + 1 < theorems.size() && covers(theorems[i + 1], place.line));
    all.push_back({describe({inputName(path), place.line, sharesLine ? place.column : 0})});
  }
  return all;
}

// A broken link, or a path that we may not look at, is there too: reading it says what is wrong.
bool isThere(const std::string& path) {
  std::error_code error;
  return fs::symlink_status(path, error).type() != fs::file_type::not_found;
}

class Selector {
 public:
  Selector(const std::vector<std::string>& only, lean::Readers& readers)
      : only_(only), readers_(readers) {}

  [[nodiscard]] bool isNamed(const Theorem& theorem) const {
    return only_.empty() || std::ranges::any_of(only_, [&](const std::string& name) {
             return isCalled(theorem, name);
           });
  }

  void add(const std::string& target) {
    std::error_code absent;

    if (fs::is_directory(target, absent)) {
      const FoundFiles found = filesBelow(target, isLeanSource);
      selection_.errors.insert(selection_.errors.end(), found.errors.begin(), found.errors.end());
      for (const std::string& file : found.files) addFile(file);
    } else if (target == "-" || isThere(target)) {
      addFile(target);
    } else if (!addLine(target) && !addCatalogue(target)) {
      selection_.errors.emplace_back(
          Place{target}, "no such file, and no such claim in the catalogue (see `advocate list`)");
    }
  }

  bool addCatalogue(const std::optional<std::string>& name, bool withWholeGames = true) {
    const std::size_t before = selection_.theorems.size();
    const auto isTarget = [&](const Theorem& theorem) {
      return name ? isCalled(theorem, *name) : withWholeGames || !lean::isOfWholeGames(theorem);
    };
    const auto wanted = [&](const Theorem& theorem) {
      return isTarget(theorem) && isNamed(theorem);
    };
    try {
      for (const Theorem& theorem : readers_.readCatalogue(wanted)) {
        if (isTarget(theorem)) selection_.theorems.push_back({theorem, {theorem.name}, true});
      }
    } catch (const Stopped& stopped) {
      addError({{name.value_or("catalogue")}, stopped.what()}, true);
      return true;
    } catch (const lean::Unavailable& lack) {
      addError(InputError(lack.what()), true);
      return true;
    }
    return selection_.theorems.size() > before;
  }

  Selection take() { return std::move(selection_); }

 private:
  // `FILE:LINE`, or `FILE:LINE:COLUMN` as it is pasted from a message.
  bool addLine(std::string target) {
    for (int numbers = 0, line = 0; numbers < 2; ++numbers) {
      const std::size_t colon = target.rfind(':');
      if (colon == std::string::npos) return false;
      const int column = line;
      const char* end = target.data() + target.size();
      const auto parsed = std::from_chars(target.data() + colon + 1, end, line);
      if (parsed.ec != std::errc() || parsed.ptr != end) return false;
      target.resize(colon);
      const bool isStdin = target == inputName("-");
      if (isStdin || isThere(target)) {
        addFile(isStdin ? "-" : target, line, column);
        return true;
      }
    }
    return false;
  }

  void addFile(const std::string& file, std::optional<int> line = std::nullopt, int column = 0) {
    const Progress progress;
    progress.show(fmt::format("{}: reading…", inputName(file)));
    try {
      std::vector<Theorem> theorems = readers_.readFile(file, [&](const Theorem& theorem) {
        return isNamed(theorem) && (!line || covers(theorem, *line));
      });
      std::vector<std::vector<std::string>> arguments = argumentsFor(file, theorems);
      std::vector<std::size_t> chosen(theorems.size());
      std::iota(chosen.begin(), chosen.end(), 0);
      if (line) chosen = theoremsAt(theorems, *line, column);
      if (line && chosen.empty())
        throw InputError(Place{inputName(file), *line}, "there is no theorem here");
      for (const std::size_t i : chosen)
        selection_.theorems.push_back({std::move(theorems[i]), std::move(arguments[i])});
    } catch (const lean::Unread& failure) {
      addError(failure, failure.cutShort);
    } catch (const InputError& error) {
      addError(error, false);
    } catch (const Stopped& stopped) {
      addError({{inputName(file)}, stopped.what()}, true);
    } catch (const lean::Unavailable& lack) {
      addError(InputError(lack.what()), true);
    } catch (const std::bad_alloc&) {
      addError({{inputName(file)}, "out of memory"}, true);
    }
  }

  void addError(const InputError& error, bool isCutShort) {
    const auto same = [&](const InputError& other) {
      return describe(other.place) == describe(error.place) &&
             std::string_view(other.what()) == error.what();
    };
    if (std::ranges::any_of(selection_.errors, same)) return;
    selection_.errors.push_back(error);
    if (isCutShort) ++selection_.cutShort;
  }

  const std::vector<std::string>& only_;
  lean::Readers& readers_;
  Selection selection_;
};

std::vector<language::Warning> warningsOf(const std::vector<Selected>& theorems,
                                          const lean::Readers& readers) {
  std::vector<language::Warning> warnings = readers.warnings();
  std::set<std::string> seen;
  for (const Selected& selected : theorems) {
    for (const language::Warning& warning : selected.theorem.warnings) {
      if (seen.insert(warning.place.file + '\n' + warning.message).second)
        warnings.push_back(warning);
    }
  }
  return warnings;
}

}  // namespace

void nameFiles(std::vector<Selected>& theorems) {
  constexpr std::size_t longest = 100;
  std::set<std::string> taken;
  for (Selected& selected : theorems) {
    std::string safe = selected.theorem.name.substr(0, longest);
    std::ranges::replace_if(
        safe, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    selected.stem = safe;
    for (int copy = 2; !taken.insert(selected.stem).second; ++copy)
      selected.stem = fmt::format("{}_{}", safe, copy);
  }
}

Selection selectTheorems(const std::vector<std::string>& targets,
                         const std::vector<std::string>& only, lean::Readers& readers,
                         bool withWholeGames) {
  Selector selector(only, readers);
  if (targets.empty()) selector.addCatalogue(std::nullopt, withWholeGames || !only.empty());
  for (const std::string& target : targets) selector.add(target);
  Selection selection = selector.take();
  if (selection.theorems.empty() && selection.errors.empty()) {
    selection.errors.emplace_back(Place{inputName(targets.front())}, "there is no theorem here");
  }
  for (const std::string& name : only) {
    const auto called = [&](const Selected& entry) { return isCalled(entry.theorem, name); };
    if (selection.errors.empty() && std::ranges::none_of(selection.theorems, called)) {
      selection.errors.emplace_back(
          fmt::format("--only {}: there is no theorem of that name", name));
      selection.theorems.clear();
      if (readers.wasCutShort()) ++selection.cutShort;  // A macro may state it.
    }
  }
  std::erase_if(selection.theorems,
                [&](const Selected& entry) { return !selector.isNamed(entry.theorem); });
  nameFiles(selection.theorems);
  selection.warnings = warningsOf(selection.theorems, readers);
  return selection;
}

std::vector<std::size_t> importsFirst(const std::vector<Selected>& theorems,
                                      lean::Readers& readers) {
  std::map<std::string, fs::path> paths;
  const auto pathOf = [&](const std::string& file) {
    std::error_code absent;
    if (!paths.contains(file)) paths[file] = fs::weakly_canonical(file, absent);
    return paths[file];
  };
  std::map<fs::path, std::vector<std::size_t>> waiting;
  for (std::size_t i = 0; i < theorems.size(); ++i)
    waiting[pathOf(theorems[i].theorem.place.file)].push_back(i);
  for (auto& [path, places] : waiting)
    std::ranges::stable_sort(places, {},
                             [&](std::size_t i) { return theorems[i].theorem.place.line; });
  std::vector<std::size_t> order;
  std::vector<bool> isPlaced(theorems.size());
  const std::vector<std::size_t> none;
  const auto place = [&](std::size_t i) {
    if (!isPlaced[i]) order.push_back(i);
    isPlaced[i] = true;
  };
  for (std::size_t i = 0; i < theorems.size(); ++i) {
    for (const lean::Readers::Module& module : readers.modulesInSight(theorems[i].theorem))
      if (!module.name.empty())
        std::ranges::for_each(std::exchange(waiting[pathOf(module.file)], {}), place);
    const Place& own = theorems[i].theorem.place;
    for (const std::size_t other :
         isPlaced[i] || theorems[i].inCatalogue ? none : waiting[pathOf(own.file)])
      if (theorems[other].theorem.place.line < own.line) place(other);
    place(i);
  }
  return order;
}

}  // namespace advocate::pipeline
