#include "traces/draw/view.hpp"

#include <limits>

#include "checker/rules/wall_devils.hpp"
#include "tests/catch.hpp"
#include "traces/draw/draw.hpp"

using namespace advocate;

TEST_CASE("the squares shown as protected are those that Nice forbids") {
  const Trace trace = playWall({}, niceDevil({}, 30, 3));
  const Picture picture(trace, {});
  const View view(picture, picture.whole, 0);
  for (Int x = 0; x <= picture.whole.high.x; ++x) {
    for (Int y = picture.whole.low.y; y <= picture.whole.high.y; ++y) {
      REQUIRE((view.at(view.slotOf({x, y}).value()).ground == Ground::spared) ==
              niceForbids(wallPower, trace.angel, {x, y}));
    }
  }
}

TEST_CASE("each burn of the first round that is not Nice has its reason and its step") {
  const std::vector<Burn> burns{{}, {}, {}, {}, {}, {}, origin, Point{9, 9}, Point{0, 2}};
  const std::vector<Note> notes = outcomeNotes(playWall({.burns = 3}, burns));
  REQUIRE(notes.size() == 2);
  CHECK(notes[0].words == "burning (0, 0) in round 3 is not Nice: it is the origin");
  CHECK(notes[1].words ==
        "burning (0, 2) in round 3 is not Nice: it is within 2 of (0, 0), where she started");
  CHECK(notes[1].step == 5);
}

TEST_CASE("a marked square has the step of its burn, and a marked move that of its landing") {
  const Trace trace = playWall({}, std::vector<Burn>{std::nullopt, Point{5, 5}});
  const std::vector<Note> notes = notesOn(trace, {.moves = {2}, .squares = {{5, 5}, {6, 6}}});
  REQUIRE(notes.size() == 3);
  CHECK(notes[0].step == 4);
  CHECK(notes[1].step == 3);
  CHECK_FALSE(notes[2].step.has_value());
}

TEST_CASE("a far burn adds a break and one row and column to the picture") {
  const Point far{std::numeric_limits<Int>::max(), std::numeric_limits<Int>::min()};
  const Trace trace = playWall({}, std::vector<Burn>{std::nullopt, far});
  const Picture picture(trace, {});
  const View view(picture, picture.whole, 8);
  CHECK(view.columns().size() == picture.whole.width() + 2);
  CHECK(view.rows().size() == picture.whole.height() + 2);
  CHECK(view.at(view.slotOf(far).value()).burned == 2);
  CHECK(view.omissions().empty());
}

TEST_CASE("far burns that find no room are counted") {
  std::vector<Burn> burns;
  for (Int i = 1; i <= 7; ++i) burns.emplace_back(Point{1000 * i, 3});
  const Trace trace = playWall({}, burns);
  const Picture picture(trace, {});
  CHECK(View(picture, picture.whole, 4).omissions() == "outside the picture: 5 burns");
}

TEST_CASE("the close-up of a long game shows the marked wall") {
  const Trace trace = playWall({}, niceDevil({}, 500, 1));
  const Picture picture(trace, {.walls = {300, 5000, -1}});
  CHECK(picture.marks.walls == std::vector<Int>{300});
  CHECK(picture.closeUp(15, 15).contains(trace.walls[300].square));
}

TEST_CASE("a title stays text") {
  const Trace trace = playWall({}, {});
  const Marks marks{.title = "</title><img src='x'>&{title}"};
  for (const std::string& page : {drawSvg(trace, marks), drawHtml(trace, marks)}) {
    CHECK(page.find("<img") == std::string::npos);
    CHECK(page.find("&#60;img src=&#39;x&#39;&#62;&#38;{title}") != std::string::npos);
  }
}

TEST_CASE("a title brings nothing into a picture that XML forbids") {
  const Trace trace = playWall({}, {});
  const Marks marks{.title = "é\x1b[2J\xff\xef\xbf\xbf\xed\xa0"};
  for (const std::string& page : {drawSvg(trace, marks), drawHtml(trace, marks)})
    CHECK(page.find(">é\\u001b[2J�\\uffff��<") != std::string::npos);
}

TEST_CASE("the terminal's board has escape codes only when asked") {
  const Trace trace = playWall({}, niceDevil({}, 3, 1));
  CHECK(drawText(trace).find('\x1b') == std::string::npos);
  CHECK(drawText(trace, {}, true).find('\x1b') != std::string::npos);
}
