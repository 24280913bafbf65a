#include "checker/reader/module.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "checker/reader/keywords.hpp"
#include "checker/reader/limits.hpp"

namespace advocate::reader {
namespace {

bool statesTheorem(const LeanCommand& command) {
  return command.keyword == "theorem" || command.keyword == "lemma" || command.keyword == "example";
}

/// The parts of a namespace's or a section's name, of which each makes one level.
std::vector<std::string> levelsOf(const Token& name) {
  std::vector<std::string> parts;
  for (std::string rest = name.isName() ? name.text : ""; !rest.empty(); rest = parentName(rest))
    parts.insert(parts.begin(), lastName(rest));
  return parts.empty() ? std::vector<std::string>{""} : parts;
}

Definition parseDefinition(Cursor& in) {
  Definition definition{parseBinders(in), makeSyntax({Form::hole, in.place()})};
  if (in.accept(":") && !(in.peek(1).is(":=") && in.accept("Type")))
    definition.type = parseTerm(in);
  const bool equations = in.peek().is("|");
  if (!equations) in.expect(":=");
  definition.body = equations ? parseEquations(in) : parseTerm(in);
  if (!in.done() &&
      !in.peek().isAny({"termination_by", "termination_by?", "decreasing_by", "deriving"}))
    in.refuse("the end of the definition");
  for (Cursor rest = in; !rest.done(); rest.skipGroup())
    if (rest.peek().is("where")) rest.refuse("the end of the definition");
  return definition;
}

}  // namespace

std::vector<Theorem> Module::read(const TokenFile& file, const Import& import) {
  std::vector<Theorem> theorems;
  names_.snippet = true;
  isModule_ = file.tokens.front().text == "module";
  std::optional<Section> beforeIn;
  for (const LeanCommand& command : splitCommands(file)) {
    if (command.forNext && !beforeIn) beforeIn = section();
    if (command.keyword == "import") takeImport(command, import);
    if (importedAs_.empty() && statesTheorem(command)) theorems.push_back(readTheorem(command));
    if (std::string word = commandDeclaredBy(command); !word.empty())
      exports_.commands.insert(std::move(word));
    if (importedAs_.empty()) listOwnCommands(command, theorems);
    changeSection(command);
    declare(command);
    if (const auto extension = extensionBy(command, names_, section().viewpoint)) {
      if (extension->local)
        section().localExtension = extension;
      else
        exports_.extensions.emplace(extension->space, *extension);
    }
    if (command.forNext) continue;
    const bool mayWrap = (beforeIn || wrapper_) && !isCommandWord(command.keyword);
    wrapper_ = mayWrap ? std::optional(Extension{command.keyword, command.place}) : std::nullopt;
    if (beforeIn) section() = *std::exchange(beforeIn, std::nullopt);
  }
  return theorems;
}

void Module::takeImport(const LeanCommand& command, const Import& import) {
  Cursor in = command.afterKeyword();
  const bool all = in.peek().text == "all" && in.peek(1).isName();
  if (all) in.next();
  if (!in.peek().isName()) throw InputError(in.place(), "expected the name of a module");
  const Exports brought = import(in.peek().text, in.place());
  names_.snippet = false;
  for (const std::size_t module : brought.modules) {
    const bool isVisible = !brought.hidden.contains(module);
    if (isVisible || !isModule_) names_.imported.insert(module);
    if (isVisible && (!isModule_ || command.modifiers.contains("public")))
      publicImports_.insert(module);
    exports_.modules.insert(module);
    // It brings private names, which we have not kept.
    if (all && module >= builtinModules)
      exports_.extensions.emplace("", Extension{"import all", command.place});
  }
  exports_.extensions.insert(brought.extensions.begin(), brought.extensions.end());
  exports_.libraries.insert(brought.libraries.begin(), brought.libraries.end());
  exports_.commands.insert(brought.commands.begin(), brought.commands.end());
  const auto isMathlib = [](const std::string& name) { return name.starts_with("Mathlib"); };
  if (brought.modules.contains(numberOf(wall::boundaryModule)) ||
      std::ranges::any_of(brought.libraries, isMathlib))
    names_.hasMathlib = true;
}

void Module::changeSection(const LeanCommand& command) {
  const std::string& keyword = command.keyword;
  const Cursor in = command.afterKeyword();
  if (keyword == "open") section().open(in, names_);
  if (keyword == "variable") section().declareVariables(in);
  if (keyword == "include") section().include(in);
  if (keyword == "omit") section().omit(in);
  if (keyword == "set_option") section().setOption(in);
  if (keyword != "end" && keyword != "namespace" && keyword != "section" && keyword != "mutual")
    return;
  for (const std::string& level : levelsOf(in.peek())) {
    if (keyword == "end") {
      if (sections_.size() == 1) throw InputError(command.place, "this `end` closes nothing");
      sections_.pop_back();
      continue;
    }
    if (sections_.size() > limits::sections)
      throw InputError(command.place,
                       fmt::format("sections nest deeper than the limit of {}", limits::sections));
    sections_.push_back(section());
    section().mutual = keyword == "mutual";
    section().isPublic = section().isPublic || command.modifiers.contains("public");
    if (keyword != "namespace") continue;
    section().viewpoint.space = joinNames(section().viewpoint.space, level);
    names_.own.addSpace(section().viewpoint.space, names_.module);
    entered_.insert(section().viewpoint.space);
  }
}

std::string Module::fullName(const std::string& declared) const {
  return declared.starts_with("_root_.") ? declared.substr(7)
                                         : joinNames(sections_.back().viewpoint.space, declared);
}

// `def A.b` is read inside the namespace `A`.
Viewpoint Module::viewpointOf(const std::string& declared) const {
  Viewpoint viewpoint = sections_.back().viewpoint;
  if (!declared.starts_with("_root_.")) viewpoint.space = parentName(fullName(declared));
  return viewpoint;
}

void Module::checkExtensions(const Viewpoint& viewpoint, const Place& place) const {
  std::optional<Extension> found = wrapper_ ? wrapper_ : sections_.back().localExtension;
  for (const auto& [space, extension] : exports_.extensions)
    if (!found && activates(viewpoint, space)) found = extension;
  if (found)
    throw Unsupported(place, fmt::format("the `{}` at {} could change what this means",
                                         found->keyword, describe(found->place)));
}

// Every name is recorded, read or not, since it shadows others.
void Module::declare(const LeanCommand& command) {
  using Role = Declaration::Role;
  static const std::set<std::string> declaring{
      "def",      "abbrev", "theorem",         "lemma",     "axiom", "opaque",
      "instance", "alias",  "irreducible_def", "structure", "class", "inductive"};
  const std::string& keyword = command.keyword;
  if (keyword == "export") declareMembers(command, section().viewpoint.space);
  Cursor in = command.afterKeyword();
  in.accept("inductive");
  if (keyword == "instance" && in.peek(1).text == "priority") in.skipGroup();
  if (!declaring.contains(keyword) || !in.peek().isName()) return;
  const auto declaration = std::make_shared<Declaration>(Declaration{
      .name = fullName(in.peek().text),
      .role = statesTheorem(command) ? Role::proof : Role::unreadable,
      .module = names_.module,
      .isProtected = command.modifiers.contains("protected"),
      .isPrivate = command.modifiers.contains("private") ||
                   (isModule_ && !section().isPublic && !command.modifiers.contains("public")),
      .inPatterns = command.attributes.contains("match_pattern"),
      .cause =
          fmt::format("{}: `{}` is outside the claim language", describe(command.place), keyword)});
  const bool mayRecurse = !command.modifiers.contains("nonrec");
  if (mayRecurse) names_.own.add(declaration);
  if (keyword == "structure" || keyword == "class" || keyword == "inductive") {
    declaration->role = Role::dataType;
    declareMembers(command, declaration->name);
  } else if (keyword == "def" || keyword == "abbrev") {
    try {
      define(command, *declaration);
    } catch (const Unsupported& error) {
      const auto* inherited = dynamic_cast<const UnreadableName*>(&error);
      declaration->role = Role::unreadable;
      declareInnerHelpers(command, declaration->name);
      declaration->cause = inherited != nullptr && !inherited->cause.empty()
                               ? inherited->cause
                               : fmt::format("{}: {}", describe(error.place), error.what());
    }
  }
  if (!mayRecurse) names_.own.add(declaration);
}

// Constructors, fields and the names of an `export`.
void Module::declareMembers(const LeanCommand& command, const std::string& owner) {
  const auto add = [&](const std::string& member) {
    names_.own.add(std::make_shared<const Declaration>(
        Declaration{.name = joinNames(owner, member),
                    .module = names_.module,
                    .inPatterns = command.keyword == "inductive" || command.keyword == "export",
                    .cause = fmt::format("{}: `{}` is outside the claim language",
                                         describe(command.place), command.keyword)}));
  };
  Cursor in = command.afterKeyword();
  in.next();
  std::vector<std::string> run;
  while (!in.done()) {
    const bool afterBar = in.accept("|");
    if (in.startsLine() || !(in.peek().isName() || in.peek().isAny({":", "(", ")"}))) run.clear();
    if (afterBar && in.peek().isName()) add(in.peek().text);
    if (in.peek().is(command.keyword == "export" ? ")" : ":") && command.keyword != "inductive") {
      for (const std::string& member : std::exchange(run, {})) add(member);
    }
    if (in.peek().isName()) run.push_back(in.peek().text);
    in.next();
  }
}

// `where` and `let rec` declare their helpers in the namespace of the definition. Any name that
// stands where one could is recorded.
void Module::declareInnerHelpers(const LeanCommand& command, const std::string& owner) {
  bool begun = false;
  for (Cursor in = command.rest; !in.done();) {
    const Token& before = in.next();
    const bool opens = before.is("where") || before.text == "rec";
    begun = begun || opens;
    if (!begun || !in.peek().isName()) continue;
    const std::string name = joinNames(owner, in.peek().text);
    if ((opens || in.startsLine() || before.isAny({",", ";", "]"})) && !names_.find(name))
      names_.own.add(std::make_shared<const Declaration>(Declaration{
          .name = name,
          .module = names_.module,
          .cause =
              describe(in.place()) + ": `where` and `let rec` are outside the claim language"}));
  }
}

void Module::define(const LeanCommand& command, Declaration& declaration) {
  if (section().mutual || command.modifiers.contains("partial") ||
      command.modifiers.contains("unsafe"))
    throw Unsupported(command.place,
                      "`mutual`, `partial` and `unsafe` are outside the claim language");
  Cursor in = command.afterKeyword();
  const Viewpoint viewpoint = viewpointOf(in.next().text);
  checkExtensions(viewpoint, command.place);
  const std::size_t begin = in.index();
  Definition definition = parseDefinition(in);
  definition.abbreviation = command.keyword == "abbrev";
  Elaborator elaborator(names_, viewpoint, section().variables, command.place, stop_);
  elaborator.define(declaration, definition);
  declaration.warnings = std::move(elaborator.warnings);
  Source& source = elaborator.source;
  source.name = declaration.name;
  source.text = in.textFrom(begin);
  source.module = importedAs_;
  source.isType = declaration.role == Declaration::Role::type;
  source.recursive = declaration.helper && declaration.helper->recursive;
  declaration.source = std::make_shared<const Source>(std::move(source));
}

// Empty where the statement alone settles which section variables it has.
std::string Module::whyVariablesAreUnsure(const LeanCommand& command) const {
  if (command.keyword == "example")
    return "unlike a `theorem`, an `example` takes the variables that its proof uses";
  if (sections_.back().oldSectionVars)
    return "under `deprecated.oldSectionVars`, a theorem takes the variables that its proof uses";
  return sections_.back().mutual ? "the theorems of a `mutual` block share their variables" : "";
}

// Nothing tells where a user's own command begins, so it may lie within the one before it.
void Module::listOwnCommands(const LeanCommand& command, std::vector<Theorem>& theorems) const {
  if (exports_.commands.empty()) return;
  for (Cursor in = command.rest; !in.done(); in.skipGroup()) {
    const Token& word = in.peek();
    // A user's own `lemma` has been read as Mathlib's.
    if (!exports_.commands.contains(word.text) || word.is("lemma")) continue;
    const std::string& name = in.peek(1).isName() ? in.peek(1).text : word.text;
    Theorem theorem{name, fullName(name), "", in.place(), word.line, command.lastLine};
    theorem.statement = Unsupported(
        in.place(),
        fmt::format("`{}` is a command of your own, which may state a theorem", word.text));
    theorems.push_back(std::move(theorem));
  }
}

Theorem Module::readTheorem(const LeanCommand& command) {
  Cursor in = command.afterKeyword();
  const std::string name =
      command.keyword != "example" && in.peek().isName() ? in.next().text : "example";
  Theorem theorem{name,          fullName(name),    command.docstring,
                  command.place, command.firstLine, command.lastLine};
  if (command.keyword == "lemma" && !names_.hasMathlib)
    theorem.warnings.push_back(withoutMathlib("lemma", command.place));
  try {
    const Viewpoint viewpoint = viewpointOf(name);
    checkExtensions(viewpoint, command.place);
    const std::size_t bindersBegin = in.index();
    const std::vector<Binder> binders = parseBinders(in);
    const std::string bindersText = in.textFrom(bindersBegin);
    in.expect(":");
    const std::size_t conclusionBegins = in.index();
    const SyntaxPtr statement = quantified(Op::forall, binders, parseTerm(in));
    if (!in.done() && !in.peek().isAny({":=", "|", "where"})) in.refuse("`:=`");
    Elaborator elaborator(names_, viewpoint, section().variables, command.place, stop_);
    theorem.statement = elaborator.statement(*statement);
    if (const std::string why = whyVariablesAreUnsure(command); !why.empty())
      elaborator.ruleOutOtherVariables(why);
    theorem.warnings.insert(theorem.warnings.end(), elaborator.warnings.begin(),
                            elaborator.warnings.end());
    theorem.source = std::move(elaborator.source);
    std::vector<std::string> front = std::exchange(theorem.source.variables, {});
    if (!bindersText.empty()) front.push_back(bindersText);
    theorem.source.text = (front.empty() ? "" : fmt::format("∀ {}, ", fmt::join(front, " "))) +
                          in.textFrom(conclusionBegins);
    theorem.source.libraries = exports_.libraries;
    // The wall walk's module brings the other two of its game, and Mathlib.
    if (names_.snippet) theorem.source.libraries = {std::string(wall::walkModule.name)};
  } catch (const Unsupported& error) {
    theorem.statement = error;
  }
  return theorem;
}

Exports Module::publish(NameTable& library) const {
  for (const auto& [name, declarations] : names_.own.declarations)
    if (!declarations.back()->isPrivate) library.add(declarations.back());
  for (const auto& entry : names_.own.spaces) library.addSpace(entry.first, names_.module);
  Exports exports = exports_;
  for (const std::size_t module : exports.modules)
    if (!publicImports_.contains(module)) exports.hidden.insert(module);
  exports.modules.insert(names_.module);
  return exports;
}

TermPtr Module::readTerm(const TokenFile& text) {
  names_.snippet = true;
  std::set<std::string> spaces = entered_;
  for (const language::Module& module : games::modules) spaces.emplace(module.space);
  Viewpoint viewpoint;
  for (const std::string& space : spaces) viewpoint.opens.push_back({space});
  Cursor in(text, 0, text.tokens.size() - 1);
  const Place place = in.place();
  sections_.resize(1);
  checkExtensions(viewpoint, place);
  const SyntaxPtr syntax = parseTerm(in);
  if (!in.done()) in.refuse("the end of the term");
  const std::vector<SectionVariable> none;
  return Elaborator(names_, viewpoint, none, place, stop_).closedTerm(*syntax);
}

}  // namespace advocate::reader
