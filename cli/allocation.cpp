// `new` keeps to the memory limit. Polling alone would not: a vector doubles in one step, and much
// work polls nothing. AddressSanitizer needs its own `new`.
#ifndef __SANITIZE_ADDRESS__

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <limits>
#include <new>

#include "checker/support/memory.hpp"

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  thread_local std::size_t sinceLastLook = 0;
  sinceLastLook += bytes;
  // A destructor that runs for an earlier refusal may need a little, and must not throw.
  if (sinceLastLook >= advocate::megabyte && std::uncaught_exceptions() == 0) {
    sinceLastLook = 0;
    const std::size_t asked =
        std::min<std::size_t>(bytes, std::numeric_limits<advocate::Int>::max());
    if (!advocate::mayAllocate(static_cast<advocate::Int>(asked))) throw std::bad_alloc();
  }
  void* block = std::malloc(std::max<std::size_t>(bytes, 1));
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }

[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  std::free(block);
}

#endif
