#include "checker/support/printable.hpp"

#include <nlohmann/json.hpp>

#include "tests/catch.hpp"

using namespace advocate;

TEST_CASE("ordinary text is printed as it is") {
  const std::string text = "«σ_n» ≤ 𝔸 \\x1b \"é\" ~";
  CHECK(printable(text) == text);
  CHECK(printablePrefix(text + "\x1b") == text.size());
}

TEST_CASE("what a terminal would obey is spelled out") {
  CHECK(printable("a\x1b]0;b\a\r\x7f") == R"(a\u001b]0;b\u0007\u000d\u007f)");
  CHECK(printable(std::string("\0", 1) + "\u009b\u2028\uffff") == R"(\u0000\u009b\u2028\uffff)");
  CHECK(printable("a\n\tb") == R"(a\u000a\u0009b)");
  CHECK(printableLines("a\n\tb") == "a\n\tb");
}

TEST_CASE("each byte of a malformed character is replaced") {
  CHECK(printable("\x9b") == "�");
  CHECK(printable("\xc0\x9b") == "��");            // ESC, overlong
  CHECK(printable("\xed\xa0\x80") == "���");       // A surrogate
  CHECK(printable("\xf4\x90\x80\x80") == "����");  // Past U+10FFFF
  CHECK(printable("\xe2\x89z\xe2") == "��z�");     // Cut short
}

TEST_CASE("JSON means the same once it is printable") {
  const nlohmann::json value{{"name", "\\\u009b\x7f\u2028\x1b\uffff é"}};
  const std::string shown = printableLines(value.dump());
  CHECK(shown != value.dump());
  CHECK(nlohmann::json::parse(shown) == value);
}
