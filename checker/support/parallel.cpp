#include "checker/support/parallel.hpp"

#include <exception>
#include <thread>
#include <vector>

namespace advocate {

void runOnThreads(Int threads, const std::function<void()>& work,
                  const std::function<void()>& onFailure) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&] {
    try {
      work();
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      onFailure();
    }
  };
  {
    std::vector<std::jthread> others;
    for (Int i = 1; i < threads; ++i) others.emplace_back(guarded);
    guarded();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace advocate
