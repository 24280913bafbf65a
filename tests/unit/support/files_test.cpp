#include "checker/support/files.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <thread>

#include "checker/support/draft.hpp"
#include "checker/support/folders.hpp"
#include "lean-export/run/process.hpp"
#include "tests/catch.hpp"

using namespace advocate;
namespace fs = std::filesystem;

TEST_CASE("threads that write into one folder do not mix their files") {
  const lean::ScratchFolder folder;
  const auto textOf = [](char name) { return std::string(100'000, name); };
  const auto pathOf = [&](char name) { return folder.path() / std::string(1, name); };
  {
    std::vector<std::jthread> writers;
    for (const char name : {'a', 'b', 'c', 'd'}) {
      writers.emplace_back([&, name] {
        for (int copy = 0; copy < 5; ++copy) writeFile(pathOf(name), textOf(name));
      });
    }
  }
  for (const char name : {'a', 'b', 'c', 'd'})
    CHECK((readFile(pathOf(name), 1U << 20U) == textOf(name)));
}

TEST_CASE("a process that ends during a write can take its draft with it") {
  const bool abandons = GENERATE(false, true);
  const lean::ScratchFolder folder;
  const pid_t child = fork();
  if (child == 0) {
    const Draft draft(folder.path());
    if (abandons) abandonDrafts();
    _exit(0);
  }
  REQUIRE(waitpid(child, nullptr, 0) == child);
  CHECK(fs::is_empty(folder.path()) == abandons);
}

TEST_CASE("an unreadable subfolder is an error, and hides no other") {
  const lean::ScratchFolder folder;
  const fs::path& root = folder.path();
  for (const char* name : {"a", "b", "c"}) {
    fs::create_directory(root / name);
    writeFile(root / name / "file", "");
    fs::permissions(root / name, fs::perms::all);
  }
  fs::permissions(root, fs::perms::all);
  fs::permissions(root.parent_path(), fs::perms::all);
  fs::permissions(root / "b", fs::perms::none);
  constexpr uid_t nobody = 65534;
  const uid_t self = geteuid();
  REQUIRE(seteuid(self == 0 ? nobody : self) == 0);  // Root can read any folder.
  const FoundFiles found = filesBelow(root, [](const std::string&) { return true; });
  REQUIRE(seteuid(self) == 0);
  fs::permissions(root / "b", fs::perms::all);
  CHECK(found.files == std::vector<std::string>{root / "a/file", root / "c/file"});
  REQUIRE(found.errors.size() == 1);
  CHECK(found.errors[0].place.file == root / "b");
  CHECK(found.errors[0].what() == std::string("cannot read this folder: Permission denied"));
}
