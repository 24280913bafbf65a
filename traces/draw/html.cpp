// The page is traces/draw/page/viewer.html. It computes nothing of the game: it is given it all.
#include <fmt/format.h>

#include "checker/rules/big_sigma.hpp"
#include "checker/support/error.hpp"
#include "traces/draw/draw.hpp"
#include "traces/draw/view.hpp"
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

std::string scriptOf(const Axis& axis) {
  std::vector<std::optional<Int>> slots(static_cast<std::size_t>(axis.size()));
  for (int slot = 0; slot < axis.size(); ++slot)
    slots[static_cast<std::size_t>(slot)] = axis.at(slot);
  return scriptOf(slots);
}

// The axes of a game that fits on the screen. The view of a larger one follows the Angel.
std::string fixedView(const Picture& picture) {
  if (picture.whole.width() > 30 || picture.whole.height() > 30) return "null";
  const View view(picture, picture.whole, 10);
  return fmt::format(R"({{"columns":{},"rows":{}}})", scriptOf(view.columns()),
                     scriptOf(view.rows()));
}

std::string gameData(const Picture& picture) {
  const Trace& trace = picture.trace;
  const Rules& rules = trace.rules;
  const Marks& marks = picture.marks;
  return fmt::format(
      R"({{"game":"{}","rules":{{"burns":{},"steps":{},"n":{},"s":{},"m":{},"edge":{}}},)"
      R"("result":"{}","move":{},"firstNotNice":{},"low":{},"high":{},"view":{},)"
      R"("marks":{{"walls":{},"moves":{},"squares":{}}},"burns":{},"walls":{},"angel":{}}})",
      nameOf(trace.game), rules.burns, rules.steps, rules.n, rules.s, rules.m, outerEdge(rules.n),
      nameOf(trace.outcome.result), trace.outcome.move, scriptOf(trace.outcome.firstNotNice),
      scriptOf(picture.whole.low), scriptOf(picture.whole.high), fixedView(picture),
      scriptOf(marks.walls), scriptOf(marks.moves), scriptOf(marks.squares), scriptOf(trace.burns),
      scriptOf(trace.walls), scriptOf(trace.angel));
}

}  // namespace

std::string drawHtml(const Trace& trace, const Marks& marks) {
  if (std::ssize(trace.angel) - 1 > maxHtmlRounds) {
    throw InputError(
        fmt::format("a page is limited to {} rounds, not {}; --rounds draws the first ones",
                    maxHtmlRounds, trace.angel.size() - 1));
  }
  const Picture picture(trace, marks);
  std::string notes;
  for (const std::string& note : picture.markNotes())
    notes += "<li>marked: " + escapeMarkup(note) + "</li>";
  return fmt::format(
      fmt::runtime(pageFile("viewer.html")),
      fmt::arg("title", escapeMarkup(marks.title.empty() ? gameInWords(trace) : marks.title)),
      fmt::arg("heading",
               escapeMarkup(marks.title.empty() ? outcomeInWords(trace) : picture.heading())),
      fmt::arg("notes", notes), fmt::arg("style", pageFile("viewer.css")),
      fmt::arg("data", gameData(picture)), fmt::arg("story", pageFile("story.js")),
      fmt::arg("board", pageFile("board.js")), fmt::arg("viewer", pageFile("viewer.js")));
}

}  // namespace advocate
