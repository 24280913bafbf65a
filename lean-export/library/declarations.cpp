#include "lean-export/library/declarations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <set>
#include <utility>

#include "checker/reader/commands.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

bool definesValueOrType(const std::string& keyword) {
  static const std::set<std::string> keywords{
      "def", "abbrev", "irreducible_def", "opaque", "structure", "inductive", "class"};
  return keywords.contains(keyword);
}

bool declaresName(const std::string& keyword) {
  return definesValueOrType(keyword) || keyword == "theorem" || keyword == "lemma" ||
         keyword == "axiom" || keyword == "instance";
}

// Follows `namespace`, `section` and `end`. A dotted name opens or closes a scope for each part.
class Scopes {
 public:
  void follow(const std::string& keyword, const std::string& name) {
    if (keyword != "namespace" && keyword != "section" && keyword != "mutual" && keyword != "end") {
      return;
    }
    for (const std::string& part : splitAt(name, ".")) {
      if (keyword != "end") {
        prefixes_.push_back(prefix() + (keyword == "namespace" ? part + "." : ""));
      } else if (!prefixes_.empty()) {
        prefixes_.pop_back();
      }
    }
  }

  [[nodiscard]] std::string fullName(const std::string& name) const {
    constexpr std::string_view root = "_root_.";
    return name.starts_with(root) ? name.substr(root.size()) : prefix() + name;
  }

 private:
  [[nodiscard]] std::string prefix() const { return prefixes_.empty() ? "" : prefixes_.back(); }

  std::vector<std::string> prefixes_;
};

}  // namespace

bool Declared::isDefinition() const { return definesValueOrType(keyword); }

std::vector<Declared> declarationsIn(const reader::TokenFile& file) {
  std::vector<Declared> declared;
  Scopes scopes;
  for (const reader::LeanCommand& command : reader::splitCommands(file)) {
    reader::Cursor in = command.afterKeyword();
    in.accept("inductive");
    const std::string name = in.peek().isName() ? in.peek().text : "";
    scopes.follow(command.keyword, name);
    if (declaresName(command.keyword) && !name.empty()) {
      declared.push_back({command.keyword, scopes.fullName(name)});
    }
  }
  return declared;
}

std::vector<Passage> passagesOf(std::string_view text) {
  const reader::TokenFile file = reader::tokenize("", text, Stop());
  const std::vector<std::string> lines = splitAt(text, "\n");
  std::vector<Passage> passages;
  std::optional<int> first;
  for (const reader::LeanCommand& command : reader::splitCommands(file)) {
    if (!first) first = command.firstLine;
    if (command.forNext) continue;
    const auto begin = lines.begin() + *std::exchange(first, std::nullopt) - 1;
    reader::Cursor in = command.afterKeyword();
    Passage passage{command.keyword, in.next().text,
                    fmt::format("{}", fmt::join(begin, lines.begin() + command.lastLine, "\n"))};
    while (!in.done()) passage.tokens.push_back(in.next());
    passages.push_back(std::move(passage));
  }
  return passages;
}

}  // namespace advocate::lean
