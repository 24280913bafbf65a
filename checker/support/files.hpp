// Reading and writing whole files. `-` is standard input or output. Failures throw `InputError`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace advocate {

/// How messages name this input.
std::string inputName(const std::string& path);

/// The file's bytes. A file of more than `limit` bytes is refused.
std::string readFile(const std::string& path, std::size_t limit);

/// Replaces the file in one step, so that it is never left half written.
void writeFile(const std::string& path, std::string_view bytes);

/// Writes to standard output at once.
void print(std::string_view text);

}  // namespace advocate
