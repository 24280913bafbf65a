#include "checker/reader/section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "checker/reader/keywords.hpp"
#include "checker/reader/limits.hpp"

namespace advocate::reader {
namespace {

void checkEntries(std::size_t count, const Cursor& in, std::string_view what) {
  if (count > limits::scopeEntries)
    throw InputError(in.place(), fmt::format("more than the limit of {} {} are in force",
                                             limits::scopeEntries, what));
}

std::string textUpToCloser(Cursor in) {
  const std::size_t begin = in.index();
  while (!in.done() && !in.peek().isAny({")", "]", "}", "⦄"})) in.skipGroup();
  return in.textFrom(begin);
}

/// From what follows its `[`.
SectionVariable instanceVariable(Cursor in, const Place& place) {
  SectionVariable variable{{.place = place}};
  variable.instance = InstanceVariable{classAt(in), certainlyFreeNames(in)};
  if (in.peek(1).is("]")) variable.instance->over.clear();  // `[h]` may make an instance of `h`.
  if (in.peek(1).is(":")) {
    variable.binder.name = in.next().text;
    in.next();
  }
  variable.typeText = textUpToCloser(in);
  variable.error = outsideLanguage(place, "this instance binder");
  return variable;
}

/// The category that a `macro`, an `elab` or a `syntax` extends.
std::string categoryOf(Cursor in) {
  std::string last;
  for (; !in.done() && !in.peek().is("=>"); in.skipGroup())
    if (in.peek().is(":")) last = in.peek(1).text;
  return last;
}

/// A macro or syntax of a category that no statement can contain, such as `tactic`.
bool isForProofs(const std::string& keyword, Cursor in) {
  const auto harmless = [](const std::string& category) {
    return category == "tactic" || category == "conv";
  };
  if (keyword.ends_with("_rules") && !in.peek().is(":")) {
    bool some = false;
    while (!in.done()) {
      if (!in.accept("|")) {
        in.skipGroup();
      } else if (in.peek().is("`")) {
        if (!harmless(in.peek(2).text) || !in.peek(3).is("|")) return false;
        some = true;
      }
    }
    return some;
  }
  return harmless(categoryOf(in));
}

bool isHarmlessInstance(Cursor in, const Names& names, const Viewpoint& viewpoint) {
  while (!in.done() && !in.accept(":")) in.skipGroup();
  if (definesNoOperation(classAt(in))) return true;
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
  constexpr std::array words{"instance",    "default_instance", "macro",        "term_elab",
                             "term_parser", "unification_hint", "command_elab", "command_parser"};
  return std::ranges::any_of(words, [&](const char* word) { return attributes.contains(word); });
}

}  // namespace

std::optional<Extension> extensionBy(const LeanCommand& command, const Names& names,
                                     const Viewpoint& viewpoint) {
  static const std::set<std::string> always{
      "notation",  "notation3",          "infix",     "infixl",  "infixr",   "prefix",
      "postfix",   "binder_predicate",   "unif_hint", "run_cmd", "run_elab", "run_meta",
      "variable?", "with_weak_namespace"};
  static const std::set<std::string> byCategory{"macro", "macro_rules", "syntax", "elab",
                                                "elab_rules"};
  Cursor in = command.afterKeyword();
  std::string keyword = command.keyword;
  std::set<std::string> attributes = command.attributes;
  if (keyword == "attribute") {
    for (Cursor group = in.skipGroup(); !group.done();) attributes.insert(group.next().text);
    while (in.peek().text.ends_with("propDecidable") || in.peek().text.ends_with("decEq"))
      in.next();
    if (in.done()) return std::nullopt;
  }
  // On its own definition, we know which name `match_pattern` turns into a pattern.
  if (changesMeaning(attributes) ||
      (keyword == "attribute" && attributes.contains("match_pattern"))) {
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

std::string commandDeclaredBy(const LeanCommand& command) {
  if (!listed(" macro elab syntax ", command.keyword) || categoryOf(command.rest) != "command")
    return "";
  Cursor in = command.rest;
  while (!in.done() && in.peek().quotedWord().empty()) in.next();
  return in.peek().quotedWord();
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
    if (words.accept("[")) {
      variables.push_back(instanceVariable(words, group.place()));
      checkEntries(variables.size(), in, "variables");
      continue;
    }
    try {
      Cursor parsed = group;
      const std::vector<Binder> binders = parseBinders(parsed);
      if (binders.empty()) continue;
      variable.binder.type = binders.front().type;
    } catch (const Unsupported& error) {
      variable.error = error;
    }
    while (words.peek().isAny({"(", "{", "⦃"})) words.next();
    std::vector<std::pair<Place, std::string>> declared;
    while (words.peek().isName() || words.peek().is("_")) {
      const Place place = words.place();
      declared.emplace_back(place, words.next().text);
    }
    const bool typed = words.accept(":");
    variable.isUniverse =
        words.peek().isAny({"Type", "Sort"}) && words.peek(3).kind == Token::Class::end;
    variable.typeText = textUpToCloser(words);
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
  }
}

void Section::include(Cursor in) {
  for (; !in.done(); in.skipGroup()) {
    // Of several variables with one name, Lean takes the first.
    const auto named = std::ranges::find_if(variables, [&](const SectionVariable& variable) {
      return variable.binder.name == in.peek().text;
    });
    if (in.peek().isName() && named != variables.end()) named->included = true;
  }
}

// An instance is omitted by its name or by its type, which we know again only if it is spelt alike.
void Section::omit(Cursor in) {
  while (!in.done()) {
    Cursor group = in.skipGroup();
    const bool byType = group.accept("[") && !group.peek(1).is(":");
    const std::string text = byType ? textUpToCloser(group) : group.peek().text;
    for (SectionVariable& variable : variables) {
      if (text != (byType ? variable.typeText : variable.binder.name)) continue;
      variable.included = false;
      if (variable.instance) variable.instance->omitted = true;
    }
  }
}

void Section::setOption(Cursor in) {
  if (in.next().text.ends_with("deprecated.oldSectionVars"))
    oldSectionVars = in.peek().text != "false";
}

bool activates(const Viewpoint& viewpoint, const std::string& space) {
  return space.empty() || (viewpoint.space + ".").starts_with(space + ".") ||
         std::ranges::any_of(viewpoint.opens, [&](const Open& open) {
           return open.alias.empty() && open.space == space;
         });
}

}  // namespace advocate::reader
