// What our own two missions hold.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "checker/catalogue/catalogue.hpp"
#include "checker/reader/reader.hpp"
#include "lean-export/certify/proof/paper.hpp"
#include "lean-export/library/declarations.hpp"
#include "lean-export/library/games/document.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/publish/mission/katex.hpp"
#include "lean-export/publish/mission/mission.hpp"
#include "lean-export/publish/prove2me.hpp"
#include "lean-export/publish/vectors/coverage.hpp"
#include "lean-export/publish/vectors/vectors.hpp"
#include "traces/words.hpp"

namespace advocate::lean {
namespace {

constexpr std::string_view paperSource =
    "Cameron Bernstein, Logan Crone, Alexandria Kwon and Sydney Le, Sneaky Angel and Devil Game "
    "(2021), https://arxiv.org/abs/2110.05485";
constexpr std::string_view wallSource =
    "András Máthé, The Angel of power 2 wins (2007), https://doi.org/10.1017/S0963548306008303, in "
    "the definitions of Yuxuan Xu's AngelDevil_WallWalk";
constexpr std::string_view openEnding = ":= by sorry";

// What differs between the two missions.
struct Subject {
  std::string_view space;
  std::string_view source;
  std::vector<Game> games;
};

// A preamble may hold no `def`, so the helpers of a catalogue file become a module of their own.
MissionDefinition helpersOf(const EmbeddedFile& file, std::string_view imported,
                            const Subject& subject) {
  std::string stem = std::filesystem::path(file.name).stem();
  stem.front() = static_cast<char>(std::toupper(stem.front()));
  std::string helpers;
  for (const Passage& passage : passagesOf(file.text))
    if (passage.keyword == "def") helpers += "\n" + passage.text + "\n";
  return {fmt::format("Definitions.Def_{}_{}", subject.space, stem),
          fmt::format("import {}\n{}", imported, inNamespace(subject.space, helpers)),
          Description{fmt::format("{}: abbreviations", stem),
                      "Abbreviations that several statements share.", std::string(subject.source)}};
}

// The names in the brackets that a signature begins with.
std::string binderNames(std::string_view signature) {
  const reader::TokenFile file = reader::tokenize("", signature, Stop());
  std::string names;
  for (reader::Cursor in(file, 0, file.tokens.size() - 1); in.peek().is("(");) {
    reader::Cursor binder = in.skipGroup();
    for (binder.next(); binder.peek().isName() || binder.peek().is("_");)
      names += " " + binder.next().text;
  }
  return names;
}

// Empty if the paper's proofs lack the theorem.
std::string solutionOf(const language::Theorem& theorem, const std::string& signature,
                       std::string_view module, const Subject& subject) {
  std::optional<Script> script = citingPaper(theorem.name, Bringing::inFull);
  if (!script) return "";
  script->imports.emplace(module);
  return fmt::format("import {}\n{}\nopen {}\n\ntheorem {}{}:=\n  {}{}\n",
                     fmt::join(script->imports, "\nimport "), fmt::join(script->parts, ""),
                     subject.space, solutionName, signature, paperNameOf(theorem.name),
                     binderNames(signature));
}

Problem problemOf(const language::Theorem& theorem, const std::vector<std::string>& lines,
                  std::string_view module, const Subject& subject) {
  const std::string written = fmt::format("{}", fmt::join(lines.begin() + theorem.place.line - 1,
                                                          lines.begin() + theorem.lastLine, "\n"));
  const std::size_t start = written.find(theorem.name) + theorem.name.size();
  const std::string binders = written.substr(start, written.rfind(openEnding) - start);
  const std::size_t titleEnd = theorem.docstring.find('\n');
  const std::string title = theorem.docstring.substr(0, titleEnd);
  const std::string words =
      theorem.docstring.substr(theorem.docstring.find_first_not_of('\n', titleEnd));
  const std::size_t colon = title.find(':');  // What precedes it is the place in the source.
  return {theorem.fullName, fmt::format("import {}\nopen {}", module, subject.space),
          fmt::format("theorem {}{}{}", theorem.fullName, binders, openEnding),
          Description{withKatex(title), withKatex(replaced(words, "\n", " ")),
                      colon == std::string::npos
                          ? std::string(subject.source)
                          : fmt::format("{}, {}", subject.source, title.substr(0, colon))},
          solutionOf(theorem, binders, module, subject)};
}

void addCatalogue(MissionContents& contents, const Subject& subject) {
  for (const EmbeddedFile& file : catalogueFiles()) {
    const std::string imported = importsOf(file.text).at(0);
    if (!definitionNameOf(imported).starts_with(subject.space)) continue;
    const MissionDefinition helpers = helpersOf(file, imported, subject);
    const std::vector<std::string> lines = splitAt(file.text, "\n");
    bool needed = false;
    for (const language::Theorem& theorem :
         reader::Reader().readText(std::string(file.name), file.text)) {
      if (theorem.name == "no_return") continue;  // Prove2Me has it, with a proof.
      const bool helped = !theorem.source.helpers.empty() ||
                          std::holds_alternative<language::Unsupported>(theorem.statement);
      needed = needed || helped;
      contents.problems.push_back(
          problemOf(theorem, lines, helped ? helpers.module : imported, subject));
    }
    if (needed) contents.definitions.push_back(helpers);
  }
}

std::string vectorInWords(const Trace& trace) {
  const auto squares = [](const auto& list) {
    return replaced(replaced(fmt::format("{}", fmt::join(literals(list), ", ")), "some ", ""),
                    "none", "a pass");
  };
  if (trace.game == Game::wall) {
    return fmt::format(
        "If the Devil's moves are {}, in this order, then the wall-following Angel visits {}. The "
        "statement also lists every wall that she follows.",
        squares(trace.burns), squares(trace.angel));
  }
  // A rule with a name, unlike n or s, is no formula.
  std::string game = gameInWords(trace);
  for (const std::string_view name : ruleNames(trace.game)) {
    const std::string rule = fmt::format("{}={}", name, ruleText(trace.rules, name));
    if (name.size() > 1) game = replaced(game, rule, fmt::format("with the rule `{}`", rule));
  }
  return fmt::format(
      "In the {}, if the Devil sees the Angel on {}, then he deletes {}, in this order.", game,
      squares(std::span(trace.angel).first(trace.burns.size())), squares(trace.burns));
}

// `add` puts the theorem `solution` into a document, and returns its statement.
template <class Add>
Problem vectorProblem(const Subject& subject, const std::string& name, const std::string& title,
                      const std::string& words, Add add) {
  Document document(maxLeanRounds);
  const std::string statement = add(document);
  const std::string fullName = fmt::format("{}.{}", subject.space, name);
  return {fullName, fmt::format("{}open {}", document.imports(), subject.space),
          fmt::format("theorem {} :\n{} {}", fullName, statement, openEnding),
          Description{title, withKatex(words),
                      fmt::format("Computed by advocate from {}", subject.source)},
          document.text()};
}

void addVectors(MissionContents& contents, const Subject& subject) {
  for (const Game game : subject.games) {
    int number = 0;
    for (const Trace& trace : showcase(game)) {
      const std::string title =
          fmt::format("Test vector {} of the {} game", ++number, nameOf(game));
      contents.problems.push_back(vectorProblem(
          subject, fmt::format("{}_vector_{}", nameOf(game), number), title, vectorInWords(trace),
          [&](Document& document) { return document.addGame("solution", title, trace); }));
    }
    if (game != Game::wall) continue;
    contents.problems.push_back(vectorProblem(
        subject, "wall_vector_steps", "Test vectors of single wall transitions",
        "The next and the previous wall, from each of the four sides of a square, for each way in "
        "which the square beside it and the square diagonal to it can be occupied.",
        [](Document& document) {
          return document.addSingleSteps("solution", {}, coveringSteps(Corner::sideFirst));
        }));
  }
}

}  // namespace

std::vector<MissionDefinition> paperDefinitions() {
  const auto definition = [](std::string_view module, const char* title, const char* place,
                             const char* words) {
    return MissionDefinition{std::string(module), std::string(builtInModule(module).value()),
                             Description{title, words, fmt::format("{}, {}", paperSource, place)}};
  };
  return {
      definition(
          sigmaModule, R"(The Devil's strategy $\sigma_n$)", "Definition 3",
          R"(A king climbs towards row $n$, and a Devil who sees only her column $x$ deletes squares of that row. For his first $\lceil n/2 \rceil$ deletions he takes the column nearest to $x$ that is at least 2 from all his earlier ones, and the left one of two. After those he takes the nearest column that is not yet deleted. Of two he then takes the right one if, at the first such deletion, $x$ exceeded the mean of the earlier columns, and otherwise the left one.

**Formalization Note** The first stage has the length that the paper's prose gives it. The inequalities of Definition 3 would end it one deletion sooner, and Lemmas 5 and 7 would then fail. The second stage goes on without end.)"),
      definition(
          sidewaysModule, R"(The Devil's strategy $\hat\sigma_n$)", "Lemma 11",
          R"(The king is between walls in the columns $\pm m$, and may also step sideways. The Devil runs $\sigma_n$ on her columns, and deletes its pick if that is an undeleted square between the walls. Otherwise he deletes the leftmost undeleted square of row $n$ between them. Once that row is gone, he deletes the rows $0$ to $n - 1$ in order, each from the left.)"),
      definition(
          freeModule, R"(The Devil's strategy $\Sigma_n$)", "Theorem 4",
          R"(The king may make any move. The Devil first deletes the $8n + 4$ squares that form the corners of a frame between the boxes $[-9n, 9n]^2$ and $[-10n, 10n]^2$. While he sees her beyond one side of the inner box, he feeds her other coordinate to that side's own run of $\sigma_n$, and deletes its pick on the outer line. When that square is already deleted or outside the box, and whenever he sees her in the inner box, he deletes the first undeleted square of the outer box, row by row.

**Formalization Note** The paper does not say what becomes of a run when she comes back to its side. The parameter `Reentry` either starts a fresh run or resumes the old one.)")};
}

std::map<std::string, std::string> missionFiles(Mission mission, const Destination& destination) {
  const bool wall = mission == Mission::wall;
  const Subject subject =
      wall ? Subject{"AngelDevil", wallSource, {Game::wall}}
           : Subject{"SneakyAngel", paperSource, {Game::upward, Game::sideways, Game::free}};
  MissionContents contents;
  if (!wall) contents.definitions = paperDefinitions();
  addCatalogue(contents, subject);
  addVectors(contents, subject);
  return filesOf(contents, destination);
}

}  // namespace advocate::lean
