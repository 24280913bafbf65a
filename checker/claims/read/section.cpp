#include "checker/claims/read/section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "checker/claims/read/limits.hpp"

namespace advocate::claims {
namespace {

void checkEntries(std::size_t count, const Cursor& in, std::string_view what) {
  if (count > limits::scopeEntries)
    throw InputError(in.place(), fmt::format("more than the limit of {} {} are in force",
                                             limits::scopeEntries, what));
}

/// A macro or syntax of a category that no statement can contain, such as `tactic`.
bool isForProofs(const std::string& keyword, Cursor in) {
  const auto harmless = [](const Token& category) {
    return category.text == "tactic" || category.text == "conv";
  };
  if (keyword.ends_with("_rules") && !in.peek().is(":")) {
    bool some = false;
    while (!in.done()) {
      if (!in.accept("|")) {
        in.skipGroup();
      } else if (in.peek().is("`")) {
        if (!harmless(in.peek(2)) || !in.peek(3).is("|")) return false;
        some = true;
      }
    }
    return some;
  }
  bool last = false;
  while (!in.done() && !in.peek().is("=>")) {
    if (in.peek().is(":")) last = harmless(in.peek(1));
    in.skipGroup();
  }
  return last;
}

bool isHarmlessInstance(Cursor in, const Names& names, const Viewpoint& viewpoint) {
  while (!in.done() && !in.accept(":")) in.skipGroup();
  if (isHarmlessClass(in)) return true;
  // No statement that we read mentions the user's own types, though a coercion may lead through
  // one.
  const std::string& head = in.peek().text;
  if (!in.peek().isName() || head.find("Coe") != std::string::npos || head == "Membership")
    return false;
  try {
    const DeclarationPtr subject = names.resolve(in.peek(1).text, viewpoint, in.place());
    return subject && subject->role == Declaration::Role::dataType;
  } catch (const Unsupported&) {
    return false;
  }
}

bool changesMeaning(const std::set<std::string>& attributes) {
  constexpr std::array words{"instance",  "default_instance", "macro",
                             "term_elab", "term_parser",      "unification_hint"};
  return std::any_of(words.begin(), words.end(),
                     [&](const char* word) { return attributes.contains(word); });
}

}  // namespace

std::optional<Extension> extensionBy(const LeanCommand& command, const Names& names,
                                     const Viewpoint& viewpoint) {
  static const std::set<std::string> always{
      "notation", "notation3",        "infix",     "infixl",  "infixr",   "prefix",
      "postfix",  "binder_predicate", "unif_hint", "run_cmd", "run_elab", "run_meta"};
  static const std::set<std::string> byCategory{"macro", "macro_rules", "syntax", "elab",
                                                "elab_rules"};
  Cursor in = command.rest;
  in.next();
  std::string keyword = command.keyword;
  std::set<std::string> attributes = command.attributes;
  if (keyword == "attribute") {
    for (Cursor group = in.skipGroup(); !group.done();) attributes.insert(group.next().text);
    while (in.peek().text.ends_with("propDecidable") || in.peek().text.ends_with("decEq"))
      in.next();
    if (in.done()) return std::nullopt;
  }
  if (changesMeaning(attributes)) {
    keyword = "attribute";
  } else if (keyword == "instance"          ? isHarmlessInstance(in, names, viewpoint)
             : byCategory.contains(keyword) ? isForProofs(keyword, in)
                                            : !always.contains(keyword)) {
    return std::nullopt;
  }
  const bool scoped = command.modifiers.contains("scoped") || attributes.contains("scoped");
  return Extension{keyword, command.place, scoped ? viewpoint.space : "",
                   command.modifiers.contains("local") || attributes.contains("local")};
}

void Section::open(Cursor in, const Names& names) {
  const bool onlyScoped = in.accept("scoped");
  const auto takeNames = [](Cursor& from) {
    std::vector<std::string> taken;
    while (from.peek().isName() || from.accept("→") || from.accept(","))
      if (from.peek().isName()) taken.push_back(from.next().text);
    return taken;
  };
  while (in.peek().isName()) {
    const std::vector<std::string> spaces = names.resolveSpace(in.next().text, viewpoint);
    const bool hiding = in.accept("hiding");
    const std::size_t stride = in.accept("renaming") ? 2 : in.accept("(") ? 1 : 0;
    const std::vector<std::string> listed =
        hiding || stride > 0 ? takeNames(in) : std::vector<std::string>{};
    for (const std::string& space : spaces) {
      if (stride == 0) viewpoint.opens.push_back({space, listed, "", "", onlyScoped});
      for (std::size_t i = 0; stride > 0 && i + stride <= listed.size(); i += stride)
        viewpoint.opens.push_back({space, {}, listed[i + stride - 1], listed[i]});
      checkEntries(viewpoint.opens.size(), in, "`open`s");
    }
  }
}

void Section::declareVariables(Cursor in) {
  while (in.peek().isAny({"(", "{", "⦃", "["}) || in.peek().isName()) {
    const Cursor group = in.skipGroup();
    Cursor words = group;
    SectionVariable variable{
        {.place = group.place(), .implicit = !group.peek().is("(") && !group.peek().isName()}};
    try {
      Cursor parsed = group;
      const std::vector<Binder> binders = parseBinders(parsed);
      if (binders.empty()) continue;
      variable.binder.type = binders.front().type;
    } catch (const Unsupported& error) {
      variable.error = error;
    }
    if (words.accept("[")) {
      variable.instanceOver.emplace();
      while (!words.done()) {
        const std::string& word = words.next().text;
        variable.instanceOver->insert(word.substr(0, word.find('.')));
      }
      variables.push_back(variable);
    }
    while (words.peek().isAny({"(", "{", "⦃"})) words.next();
    std::vector<std::pair<Place, std::string>> declared;
    while (words.peek().isName() || words.peek().is("_")) {
      const Place place = words.place();
      declared.emplace_back(place, words.next().text);
    }
    const bool typed = words.accept(":");
    const std::size_t typeBegins = words.index();
    while (!words.done() && !words.peek().isAny({")", "}", "⦄"})) words.skipGroup();
    variable.typeText = words.textFrom(typeBegins);
    for (const auto& entry : declared) {
      std::tie(variable.binder.place, variable.binder.name) = entry;
      const auto earlier = std::find_if(
          variables.rbegin(), variables.rend(),
          [&](const SectionVariable& other) { return other.binder.name == entry.second; });
      if (typed || earlier == variables.rend())
        variables.push_back(variable);
      else
        earlier->binder.implicit = variable.binder.implicit;
      checkEntries(variables.size(), in, "variables");
    }
    checkEntries(variables.size(), in, "variables");
  }
}

void Section::include(Cursor in, bool included) {
  for (; !in.done(); in.skipGroup()) {
    // Of several variables with one name, Lean takes the first.
    const auto named = std::find_if(
        variables.begin(), variables.end(),
        [&](const SectionVariable& variable) { return variable.binder.name == in.peek().text; });
    if (in.peek().isName() && named != variables.end()) named->included = included;
  }
}

bool activates(const Viewpoint& viewpoint, const std::string& space) {
  return space.empty() || (viewpoint.space + ".").starts_with(space + ".") ||
         std::any_of(viewpoint.opens.begin(), viewpoint.opens.end(),
                     [&](const Open& open) { return open.alias.empty() && open.space == space; });
}

}  // namespace advocate::claims
