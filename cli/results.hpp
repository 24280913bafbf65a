// Telling a trace, a report or a picture from any other file, by its content.
#pragma once

#include <string>

namespace advocate::cli {

/// One that was cut off or reformatted counts too.
bool isResult(const std::string& path);

}  // namespace advocate::cli
