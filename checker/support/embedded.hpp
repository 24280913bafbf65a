// A file that is built into the program by CMake's `advocate_embed`.
#pragma once

#include <span>
#include <string_view>

namespace advocate {

struct EmbeddedFile {
  std::string_view name;  ///< Its path below the embedded folder.
  std::string_view text;
};

}  // namespace advocate
