#include "checker/support/memory.hpp"

#include <map>

#include "checker/support/files.hpp"
#include "lean-export/run/scratch.hpp"
#include "tests/catch.hpp"

namespace advocate {
namespace {

Int usualMegabytesWith(const std::map<std::string, std::string>& files) {
  const lean::ScratchFolder root;
  for (const auto& [path, text] : files) {
    std::filesystem::create_directories((root.path() / path).parent_path());
    writeFile(root.path() / path, text);
  }
  return usualMemoryLimit(root.path()) / megabyte;
}

}  // namespace

TEST_CASE("the usual memory limit is half of the tightest control group's") {
  CHECK(usualMegabytesWith({{"proc/self/cgroup", "0::/a/b\n"},
                            {"sys/fs/cgroup/a/b/memory.max", "max\n"},
                            {"sys/fs/cgroup/a/memory.max", "209715200\n"}}) == 100);
  CHECK(usualMegabytesWith({{"proc/self/cgroup", "5:cpu:/\n4:memory:/docker/unseen\n0::/\n"},
                            {"sys/fs/cgroup/memory/memory.limit_in_bytes", "629145600\n"}}) == 300);
  const Int unbound =
      usualMegabytesWith({{"proc/self/cgroup", "4:memory:/\n"},
                          {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"}});
  CHECK(unbound > 300);
  CHECK(unbound <= 8192);
}

}  // namespace advocate
