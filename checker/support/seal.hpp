// How we know, on any machine and in any later release, that a file is as we wrote it.
#pragma once

#include <string>
#include <string_view>

namespace advocate {

/// XXH3 in 32 hex digits.
std::string hashOf(std::string_view bytes);

/// That of a text. Git may turn LF into CRLF, so the two count alike.
std::string digestOf(std::string_view text);

/// How a format writes a comment.
struct CommentMarks {
  std::string_view open;
  std::string_view close;
};

inline constexpr CommentMarks leanComment{"-- ", ""};
inline constexpr CommentMarks smtComment{"; ", ""};
inline constexpr CommentMarks svgComment{"<!-- ", " -->"};

/// The text and then its seal: a line of comment that holds its digest.
std::string sealed(std::string_view text, CommentMarks marks);

/// Whether this is what `sealed` gave for some text.
bool isSealed(std::string_view text);

}  // namespace advocate
