// The files of traces/draw/page, which are built into the program.
#pragma once

#include <algorithm>

#include "checker/support/embedded.hpp"

namespace advocate {

std::span<const EmbeddedFile> pageFiles();

inline std::string_view pageFile(std::string_view name) {
  return std::ranges::find(pageFiles(), name, &EmbeddedFile::name)->text;
}

}  // namespace advocate
