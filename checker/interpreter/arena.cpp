#include "checker/interpreter/arena.hpp"

#include <functional>

namespace advocate::interpreter {

Word Arena::cell(Tag tag, Int number, std::span<const Word> fields) {
  const Word made = cell(tag, number, fields.size());
  std::ranges::copy(fields, made.fields().begin());
  return made;
}

Word Arena::finset(std::span<Word> elements) {
  if (std::ranges::adjacent_find(elements, std::not_fn(Before())) == elements.end())
    return cell(Tag::finset, 0, elements);
  std::ranges::sort(elements, Before());
  const auto repeats =
      std::ranges::unique(elements, [](Word a, Word b) { return compare(a, b) == 0; });
  return cell(Tag::finset, 0, std::span(elements.begin(), repeats.begin()));
}

Word Arena::list(std::span<const Word> entries, Word rest) {
  for (std::size_t i = entries.size(); i-- > 0;) rest = pair(1, entries[i], rest);
  return rest;
}

void Arena::grow(std::size_t bytes) {
  constexpr std::size_t usualBytes = std::size_t{1} << 16U;
  constexpr std::size_t mostMegabytes = 256;
  std::size_t next = chunks_.empty() ? 0 : top_.chunk + 1;
  while (next < chunks_.size() && chunks_[next].size < bytes) ++next;
  if (next == chunks_.size()) {
    const std::size_t size = std::max({bytes, usualBytes, total_ / 4});
    if (total_ + size > mostMegabytes << 20U) {
      throw TooLarge(
          {}, fmt::format("the values of one instance are past the limit of {} MB", mostMegabytes));
    }
    chunks_.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
    total_ += size;
  }
  top_ = {next, 0};
}

#ifdef __SANITIZE_ADDRESS__
void Arena::poisonFrom(Mark mark) {
  for (; mark < top_; mark = {mark.chunk + 1, 0}) {
    const Chunk& chunk = chunks_[mark.chunk];
    const std::size_t end = mark.chunk == top_.chunk ? top_.used : chunk.size;
    __asan_poison_memory_region(chunk.bytes.get() + mark.used, end - mark.used);
  }
}
#endif

}  // namespace advocate::interpreter
