// Lean's resolution of global names, through namespaces, `open` and imports.
#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "checker/reader/declaration.hpp"

namespace advocate::reader {

struct Open {
  std::string space;
  std::vector<std::string> hidden;
  std::string alias;  ///< If there is one, only `member` is opened, under this name.
  std::string member;
  bool onlyScoped = false;  ///< `open scoped` opens notation and instances, but no names.
};

/// The point of view from which a name is read.
struct Viewpoint {
  std::string space;
  std::vector<Open> opens;
};

struct NameTable {
  std::unordered_map<std::string, std::vector<DeclarationPtr>> declarations;
  std::unordered_map<std::string, std::set<std::size_t>>
      spaces;  ///< With the modules that have them.

  void add(const DeclarationPtr& declaration);
  void addSpace(std::string space, std::size_t module);
};

std::string joinNames(const std::string& space, const std::string& name);
std::string parentName(const std::string& name);
std::string lastName(const std::string& name);
/// Without any `«»`, so that all ways to spell a name have the same.
std::vector<std::string> partsOfName(const std::string& name);

/// The declarations that one module sees.
class Names {
 public:
  Names(const NameTable& library, std::size_t module) : module(module), library_(&library) {}

  /// By its full name.
  [[nodiscard]] DeclarationPtr find(const std::string& name) const;
  /// Nothing, if there is no such name. Throws `Unsupported` if there are several.
  [[nodiscard]] DeclarationPtr resolve(const std::string& name, const Viewpoint& from,
                                       const Place& place) const;
  [[nodiscard]] std::vector<std::string> resolveSpace(const std::string& name,
                                                      const Viewpoint& from) const;
  /// Says that the name is unknown, and what may have been meant.
  [[nodiscard]] std::string unknown(const std::string& name, const Viewpoint& from,
                                    std::vector<std::string> locals) const;

  std::size_t module;
  std::set<std::size_t> imported{leanModule};
  bool snippet = false;  ///< A text without imports falls back on the games' modules.
  bool hasMathlib = false;
  NameTable own;

 private:
  [[nodiscard]] DeclarationPtr lookUp(const std::string& name, bool allBuiltins) const;
  [[nodiscard]] std::vector<DeclarationPtr> candidates(const std::string& name,
                                                       const Viewpoint& from,
                                                       bool allBuiltins) const;
  [[nodiscard]] bool hasSpace(const std::string& space) const;

  const NameTable* library_;
};

/// Lean's libraries have many names close to the few that we know, such as `tail` to `take`. So
/// only swapped letters, or one wrong letter of a long name, suggest that one of ours was meant.
bool mayBeTypoOf(const std::string& word, const std::string& libraryName);

/// The candidate that `word` is most likely a misspelling of, or an empty text.
std::string closestWord(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace advocate::reader
