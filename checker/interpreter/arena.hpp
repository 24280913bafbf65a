// The heap of words: a bump allocator, which gives memory back from the top, all at once.
#pragma once

#include <memory>

#include "checker/interpreter/word.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace advocate::interpreter {

class Arena {
 public:
  struct Mark {
    std::size_t chunk = 0;
    std::size_t used = 0;
    friend auto operator<=>(const Mark&, const Mark&) = default;
  };

  [[nodiscard]] Mark top() const { return top_; }
  void release(Mark mark) {
#ifdef __SANITIZE_ADDRESS__
    poisonFrom(mark);
#endif
    top_ = mark;
  }

  template <class Thing>
  Thing* make(const Thing& thing, std::size_t extraWords = 0) {
    const std::size_t bytes = sizeof(Thing) + extraWords * sizeof(Word);
    if (top_.chunk >= chunks_.size() || top_.used + bytes > chunks_[top_.chunk].size) grow(bytes);
    std::byte* place = chunks_[top_.chunk].bytes.get() + top_.used;
    top_.used += bytes;
#ifdef __SANITIZE_ADDRESS__
    __asan_unpoison_memory_region(place, bytes);
#endif
    return new (place) Thing(thing);
  }

  /// Its fields are still to be filled in.
  Word cell(Tag tag, Int number, std::size_t size) {
    return {number, make(Node{tag, 0, static_cast<std::uint32_t>(size)}, size)};
  }
  Word cell(Tag tag, Int number, std::span<const Word> fields);
  Word pair(Int number, Word first, Word second) {
    const Word made = cell(Tag::cell, number, 2);
    made[0] = first;
    made[1] = second;
    return made;
  }
  /// Sorts the elements, and drops repeats.
  Word finset(std::span<Word> elements);
  Word list(std::span<const Word> entries, Word rest = no);

 private:
  struct Chunk {
    std::unique_ptr<std::byte[]> bytes;
    std::size_t size;
  };

  /// Throws `TooLarge` past the limit.
  void grow(std::size_t bytes);
  /// Lets AddressSanitizer see any use of what has been given back.
  void poisonFrom(Mark mark);

  std::vector<Chunk> chunks_;
  std::size_t total_ = 0;
  Mark top_;
};

}  // namespace advocate::interpreter
