#include "cli/mission/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/support/printable.hpp"
#include "traces/words.hpp"

namespace advocate::cli {

std::string summaryOf(const std::map<std::string, std::string>& files,
                      const MissionRequest& request) {
  const auto countIn = [&](std::string_view folder) {
    return std::ranges::count_if(files,
                                 [&](const auto& file) { return file.first.starts_with(folder); });
  };
  const auto importsPublished = [](const auto& file) {
    return file.first.starts_with("Theorems/") &&
           file.second.find("import Definitions.") != std::string::npos;
  };
  std::string counts = countIn("Definitions/") == 0 && std::ranges::any_of(files, importsPublished)
                           ? "for the published Definitions"
                           : counted(countIn("Definitions/"), "definition module");
  counts += ", " + counted(countIn("Theorems/"), "theorem");
  if (countIn("Solutions/") > 0) counts += ", " + counted(countIn("Solutions/"), "solution");
  if (countIn("Disproofs/") > 0) counts += ", " + counted(countIn("Disproofs/"), "disproof");
  return fmt::format("{}: {}. Nothing was uploaded.\n", printable(request.out), counts);
}

}  // namespace advocate::cli
