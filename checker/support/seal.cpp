#include "checker/support/seal.hpp"

#include <fmt/format.h>
#define XXH_INLINE_ALL  // The program then needs no further library.
#include <xxhash.h>

#include <algorithm>
#include <array>

namespace advocate {
namespace {

std::string withUnixLines(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i)
    if (!text.substr(i).starts_with("\r\n")) plain += text[i];
  return plain;
}

std::string sealLine(std::string_view text, CommentMarks marks) {
  return fmt::format(
      "{}advocate wrote this file, and replaces it only while it is unchanged: {}{}\n", marks.open,
      digestOf(text), marks.close);
}

}  // namespace

std::string hashOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string digestOf(std::string_view text) { return hashOf(withUnixLines(text)); }

std::string sealed(std::string_view text, CommentMarks marks) {
  std::string whole(text);
  if (!whole.ends_with('\n')) whole += '\n';
  return whole + sealLine(whole, marks);
}

bool isSealed(std::string_view text) {
  if (text.size() < 2) return false;
  const std::size_t lastLine = text.rfind('\n', text.size() - 2) + 1;
  const std::string seal = withUnixLines(text.substr(lastLine));
  return std::ranges::any_of(std::array{leanComment, smtComment, svgComment}, [&](auto marks) {
    return seal.starts_with(marks.open) && seal == sealLine(text.substr(0, lastLine), marks);
  });
}

}  // namespace advocate
