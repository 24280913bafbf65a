#include "checker/interpreter/word.hpp"

#include <algorithm>

#include "checker/language/workload.hpp"

namespace advocate::interpreter {

Word Arena::cell(Tag tag, Int number, std::span<const Word> fields) {
  const Word made = cell(tag, number, fields.size());
  std::ranges::copy(fields, made.fields().begin());
  return made;
}

Word Arena::finset(std::vector<Word>& elements) {
  if (!std::ranges::is_sorted(elements, Before())) std::ranges::sort(elements, Before());
  const auto repeats =
      std::ranges::unique(elements, [](Word a, Word b) { return compare(a, b) == 0; });
  return cell(Tag::finset, 0, std::span(elements.begin(), repeats.begin()));
}

Word Arena::list(std::span<const Word> entries, Word rest) {
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
    rest = pair(1, *entry, rest);
  return rest;
}

void Arena::grow(std::size_t bytes) {
  constexpr std::size_t usualBytes = std::size_t{1} << 16U;
  constexpr std::size_t mostMegabytes = 256;
  do {
    top_ = {chunks_.empty() ? 0 : top_.chunk + 1, 0};
  } while (top_.chunk < chunks_.size() && chunks_[top_.chunk].size < bytes);
  if (top_.chunk < chunks_.size()) return;
  const std::size_t size = std::max({bytes, usualBytes, total_ / 4});
  if (total_ + size > mostMegabytes << 20U) {
    top_ = {};
    throw TooLarge(
        {}, fmt::format("the values of one instance are past the limit of {} MB", mostMegabytes));
  }
  total_ += size;
  chunks_.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
}

}  // namespace advocate::interpreter
