// The page is traces/draw/page/viewer.html. It plays nothing of the game: it is given every move.
#include <fmt/format.h>

#include "checker/rules/big_sigma.hpp"
#include "checker/support/error.hpp"
#include "traces/draw/draw.hpp"
#include "traces/draw/picture.hpp"
#include "traces/words.hpp"
#include "traces/write.hpp"

namespace advocate {
namespace {

// JavaScript's numbers are exact only up to 2^53, so a larger one is given as its digits.
std::string scriptOf(Int number) {
  return jump(Int{1} << 52, origin, {number, 0}) ? std::to_string(number)
                                                 : fmt::format("\"{}\"", number);
}

std::string scriptOf(Point v) { return "[" + scriptOf(v.x) + "," + scriptOf(v.y) + "]"; }

std::string scriptOf(const Wall& wall) { return jsonOf(wall); }

std::string scriptOf(const Note& note);

template <class Value>
std::string scriptOf(const std::optional<Value>& value) {
  return value ? scriptOf(*value) : "null";
}

template <class Entry>
std::string scriptOf(const std::vector<Entry>& entries) {
  std::string list = "[";
  for (const Entry& entry : entries)
    list.append(list.size() > 1 ? "," : "").append(scriptOf(entry));
  return list + "]";
}

// The words of a note are the program's own, and have nothing that needs escaping.
std::string scriptOf(const Note& note) {
  constexpr std::array kinds{"wall", "move", "square", "notNice", "blocked", "trap"};
  return fmt::format(R"({{"kind":"{}","step":{},"squares":{},"words":"{}"}})",
                     kinds[static_cast<std::size_t>(note.kind)], scriptOf(note.step),
                     scriptOf(note.squares), note.words);
}

std::string gameData(const Picture& picture) {
  const Trace& trace = picture.trace;
  const Rules& rules = trace.rules;
  return fmt::format(
      R"({{"game":"{}","rules":{{"burns":{},"steps":{},"n":{},"s":{},"m":{},"edge":{}}},)"
      R"("result":"{}","low":{},"high":{},"asked":{},)"
      R"("reasons":{},"burns":{},"walls":{},"angel":{}}})",
      nameOf(trace.game), rules.burns, rules.steps, rules.n, rules.s, rules.m, outerEdge(rules.n),
      nameOf(trace.outcome.result), scriptOf(picture.whole.low), scriptOf(picture.whole.high),
      scriptOf(picture.askedNotes), scriptOf(picture.reasons), scriptOf(trace.burns),
      scriptOf(trace.walls), scriptOf(trace.angel));
}

}  // namespace

std::string drawHtml(const Trace& trace, const Marks& marks) {
  constexpr Int maxHtmlRounds = 1'000'000;
  if (std::ssize(trace.angel) - 1 > maxHtmlRounds) {
    throw InputError(
        fmt::format("a page is limited to {} rounds, not {}; --rounds draws the first ones",
                    maxHtmlRounds, trace.angel.size() - 1));
  }
  const Picture picture(trace, marks);
  return fmt::format(
      fmt::runtime(pageFile("viewer.html")),
      fmt::arg("title", escapeMarkup(marks.title.empty() ? gameInWords(trace) : marks.title)),
      fmt::arg("heading",
               escapeMarkup(marks.title.empty() ? outcomeInWords(trace) : inWords(trace))),
      fmt::arg("style", pageFile("viewer.css")), fmt::arg("data", gameData(picture)),
      fmt::arg("story", pageFile("story.js")), fmt::arg("axis", pageFile("axis.js")),
      fmt::arg("pen", pageFile("pen.js")), fmt::arg("board", pageFile("board.js")),
      fmt::arg("viewer", pageFile("viewer.js")));
}

}  // namespace advocate
