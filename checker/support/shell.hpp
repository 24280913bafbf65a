// Writing a command for people to paste into a shell.
#pragma once

#include <string>

namespace advocate {

/// One word, which a shell reads back exactly and a terminal shows as it is.
std::string quotedForShell(const std::string& word);

/// The same path, spelled so that it cannot be taken for an option or a list.
std::string asArgument(const std::string& path);

}  // namespace advocate
