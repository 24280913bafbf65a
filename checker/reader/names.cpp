#include "checker/reader/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "checker/reader/keywords.hpp"

namespace advocate::reader {
namespace {

/// Edits, where swapping neighbours is one, and case does not count.
std::size_t editDistance(const std::string& a, const std::string& b) {
  const auto alike = [](unsigned char x, unsigned char y) {
    return std::tolower(x) == std::tolower(y);
  };
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> twoAbove = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min(
          {above[j] + 1, row[j - 1] + 1, above[j - 1] + (alike(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
        row[j] = std::min(row[j], twoAbove[j - 2] + 1);
    }
  }
  return row.back();
}

/// We know few of the names in these, so we cannot tell what they shadow.
bool isLibrarySpace(const std::string& space) {
  return listed(
      " Nat Int List Option Prod Bool Set Finset Function Classical Fin Array String"
      " Multiset Rat Real Relation Order ",
      space.substr(0, space.find('.')));
}

/// Everyday names of Lean and Mathlib that need no `open`, whatever else has such a name.
bool isLibraryName(const std::string& name) {
  return listed(
      " insert singleton id cast compare cond ite dite xor default pure bind flip compl dist gcd"
      " lcm sup inf top bot sSup sInf iSup iInf setOf sizeOf toString ofNat Disjoint Nonempty"
      " Inhabited Finite Infinite Fact Prime Eq Ne HEq Exists Empty Sum Subtype Char Vector ",
      name);
}

/// Lean exports some names, such as `Option.some`, so one function can be reached twice.
bool sameMeaning(const Declaration& a, const Declaration& b) {
  return &a == &b || (a.module == leanModule && b.module == leanModule &&
                      lastName(a.name) == lastName(b.name) && a.op == b.op);
}

constexpr std::string_view openingMark = "«";
constexpr std::string_view closingMark = "»";

// One between the marks belongs to its part, which may hold an opening mark but no closing one.
std::size_t lastDotIn(std::string_view name) {
  std::size_t last = std::string_view::npos;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name.substr(at).starts_with(openingMark))
      at = std::min(name.find(closingMark, at), name.size());
    else if (name[at] == '.')
      last = at;
  }
  return last;
}

}  // namespace

std::string joinNames(const std::string& space, const std::string& name) {
  return space.empty() ? name : name.empty() ? space : space + "." + name;
}

std::string parentName(const std::string& name) {
  const std::size_t dot = lastDotIn(name);
  return dot == std::string::npos ? "" : name.substr(0, dot);
}

std::string lastName(const std::string& name) { return name.substr(lastDotIn(name) + 1); }

std::vector<std::string> partsOfName(const std::string& name) {
  std::vector<std::string> parts;
  for (std::string rest = name; !rest.empty(); rest = parentName(rest)) {
    std::string part = lastName(rest);
    if (part.starts_with(openingMark) && part.ends_with(closingMark))
      part = part.substr(openingMark.size(), part.size() - openingMark.size() - closingMark.size());
    parts.insert(parts.begin(), part);
  }
  return parts;
}

bool mayBeTypoOf(const std::string& word, const std::string& libraryName) {
  if (editDistance(word, libraryName) > 1) return false;
  return std::is_permutation(word.begin(), word.end(), libraryName.begin(), libraryName.end()) ||
         (libraryName.size() >= 6 && !word.starts_with(libraryName));
}

std::string closestWord(const std::string& word, const std::vector<std::string>& candidates) {
  constexpr std::size_t longest = 60;
  std::size_t least = word.size() < 3 || word.size() > longest ? 1 : word.size() < 7 ? 2 : 3;
  std::string closest;
  for (const std::string& candidate : candidates) {
    if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= least)
      continue;
    const std::size_t distance = editDistance(word, candidate);
    if (distance >= least) continue;
    least = distance;
    closest = candidate;
  }
  return closest;
}

void NameTable::add(const DeclarationPtr& declaration) {
  declarations[declaration->name].push_back(declaration);
  addSpace(parentName(declaration->name), declaration->module);
}

void NameTable::addSpace(std::string space, std::size_t module) {
  while (!space.empty() && spaces[space].insert(module).second) space = parentName(space);
}

DeclarationPtr Names::lookUp(const std::string& name, bool allBuiltins) const {
  if (const auto mine = own.declarations.find(name); mine != own.declarations.end())
    return mine->second.back();
  const auto others = library_->declarations.find(name);
  if (others == library_->declarations.end()) return nullptr;
  const auto found =
      std::find_if(others->second.rbegin(), others->second.rend(), [&](const auto& other) {
        return imported.contains(other->module) || (allBuiltins && other->module < builtinModules);
      });
  return found == others->second.rend() ? nullptr : *found;
}

DeclarationPtr Names::find(const std::string& name) const { return lookUp(name, snippet); }

std::vector<DeclarationPtr> Names::candidates(const std::string& name, const Viewpoint& from,
                                              bool allBuiltins) const {
  const bool atomic = name.find('.') == std::string::npos;
  std::vector<DeclarationPtr> found;
  const auto consider = [&](const std::string& full, bool evenProtected) {
    const DeclarationPtr next = lookUp(full, allBuiltins);
    if (!next || (next->isProtected && atomic && !evenProtected)) return;
    if (found.empty() || !sameMeaning(*found.front(), *next)) found.push_back(next);
  };
  for (std::string space = from.space; !space.empty() && found.empty(); space = parentName(space))
    consider(joinNames(space, name), false);
  if (!found.empty()) return found;
  consider(name.starts_with("_root_.") ? name.substr(7) : name, true);
  if (!found.empty() && !atomic) return found;
  for (const Open& open : from.opens) {
    if (open.onlyScoped || std::ranges::count(open.hidden, name) > 0) continue;
    if (open.alias.empty()) {
      consider(joinNames(open.space, name), false);
    } else if (name == open.alias || name.starts_with(open.alias + ".")) {
      consider(joinNames(open.space, open.member) + name.substr(open.alias.size()), true);
    }
  }
  return found;
}

DeclarationPtr Names::resolve(const std::string& name, const Viewpoint& from,
                              const Place& place) const {
  std::vector<DeclarationPtr> found = candidates(name, from, false);
  if (found.empty() && snippet) found = candidates(name, from, true);
  if (found.empty()) return nullptr;
  if (found.size() > 1)
    throw Unsupported(place,
                      fmt::format("`{}` could be `{}` or `{}`; write the full name", name,
                                  joinNames(found[0]->name == name ? "_root_" : "", found[0]->name),
                                  found[1]->name));
  const Declaration& only = *found.front();
  if (isLibrarySpace(from.space) && only.module != leanModule &&
      only.role != Declaration::Role::type && !isLibrarySpace(only.name) &&
      name.find('.') == std::string::npos) {
    throw Unsupported(place,
                      fmt::format("within `{}`, `{}` may be a library's name; write `_root_.{}`",
                                  from.space, name, only.name));
  }
  return found.front();
}

bool Names::hasSpace(const std::string& space) const {
  if (own.spaces.contains(space)) return true;
  const auto modules = library_->spaces.find(space);
  return modules != library_->spaces.end() &&
         std::ranges::any_of(modules->second,
                             [&](std::size_t other) { return imported.contains(other); });
}

std::vector<std::string> Names::resolveSpace(const std::string& name, const Viewpoint& from) const {
  std::string space = from.space;
  while (!space.empty() && !hasSpace(joinNames(space, name))) space = parentName(space);
  std::set<std::string> found{name.starts_with("_root_.") ? name.substr(7)
                                                          : joinNames(space, name)};
  for (const Open& open : from.opens) {
    if (open.alias.empty() && !open.onlyScoped && hasSpace(joinNames(open.space, name)))
      found.insert(joinNames(open.space, name));
  }
  return {found.begin(), found.end()};
}

std::string Names::unknown(const std::string& name, const Viewpoint& from,
                           std::vector<std::string> locals) const {
  for (const DeclarationPtr& found : candidates(name, from, true))
    return fmt::format("`{}` needs `import {}`", name, importName(found->module));
  if (isLibraryName(name)) return fmt::format("`{}` is outside the claim language", name);
  std::vector<std::string> elsewhere;
  for (const NameTable* table : {&own, library_}) {
    std::size_t budget = 2000;  // A suggestion is not worth a search of a huge file.
    for (const auto& entry : table->declarations) {
      if (budget-- == 0) break;
      const std::string& full = entry.first;
      // Advice is worth giving only if the name that it leads to can be read.
      const DeclarationPtr other = lookUp(full, true);
      if (!other || !other->readable()) continue;
      if (full.ends_with("." + name)) elsewhere.push_back(full);
      const std::string written = name.find('.') == std::string::npos ? lastName(full) : full;
      if (other->module != leanModule ||
          (mayBeTypoOf(name, written) && mayBeTypoOf(lastName(name), lastName(full))))
        locals.push_back(written);
    }
  }
  if (!elsewhere.empty()) {
    const std::string& full = *std::ranges::min_element(elsewhere);
    const DeclarationPtr meant = lookUp(full, true);
    const std::string space = full.substr(0, full.size() - name.size() - 1);
    if (meant->module >= builtinModules)
      return fmt::format("`{}` is unknown, or outside the claim language; your own is `{}`", name,
                         full);
    if (meant->isProtected) return fmt::format("`{}` must be written `{}`", name, full);
    if (find(full)) return fmt::format("`{}` needs `open {}`", name, space);
    return fmt::format("`{}` is unknown, or outside the claim language; `{}` needs `import {}`",
                       name, full, importName(meant->module));
  }
  std::ranges::sort(locals);
  const std::string closest = closestWord(name, locals);
  if (!closest.empty()) return fmt::format("unknown name `{}`; did you mean `{}`?", name, closest);
  return fmt::format("`{}` is unknown, or outside the claim language", name);
}

}  // namespace advocate::reader
