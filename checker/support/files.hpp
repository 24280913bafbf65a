// Reading and writing whole files. `-` is standard input or output. Failures throw `InputError`,
// and a wait on a pipe or a terminal that a signal cuts short throws `Stopped`.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace advocate {

/// How messages name this input.
std::string inputName(const std::string& path);

/// The file's bytes. A file of more than `limit` bytes is refused.
std::string readFile(const std::string& path, std::size_t limit);

/// The bytes of a file that we may be about to replace, and that is no input. Nothing unless it is
/// a regular file that can be read, of at most `limit` bytes.
std::optional<std::string> peekFile(const std::string& path,
                                    std::size_t limit = std::size_t{1} << 28U);

/// Every path that `readFile` has been given, so that a command can keep its outputs off them.
std::vector<std::string> filesRead();

/// Replaces the file in one step, so that it is never left half written. Links are followed, and a
/// read-only file or folder is refused, even to root.
void writeFile(const std::string& path, std::string_view bytes);

/// If this fails, `errno` has the cause.
bool writeAll(int descriptor, std::string_view bytes);

/// Throws what `writeFile` would, as far as that can be known beforehand.
void requireWritable(const std::string& path);

/// The absolute path, without links, of the file that `writeFile` would write.
std::string destinationOf(const std::string& path);

/// Makes the folder and those above it, where they are missing.
void makeFolder(const std::string& path);

/// Throws what `makeFolder` would, as far as that can be known beforehand.
void requireFolder(const std::string& path);

/// Writes to standard output at once, as `printableLines` shows the text.
void print(std::string_view text);

/// As `print`, to standard error. A failure is passed over, since nowhere is left to report it.
void printAside(std::string_view text);

/// Writes to standard output as it is. The caller has made the users' text within it printable.
void printColoured(std::string_view text);

}  // namespace advocate
