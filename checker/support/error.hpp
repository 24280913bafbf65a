// Places in users' files, and the error for input that cannot be used.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace advocate {

/// Lines and columns count from 1, columns in characters. 0 stands for none.
struct Place {
  // As an aggregate within another, g++ 12 would destroy it twice when a later member throws.
  Place() = default;
  Place(std::string name, int atLine = 0, int atColumn = 0)
      : file(std::move(name)), line(atLine), column(atColumn) {}

  std::string file;
  int line = 0;
  int column = 0;
};

/// `file:line:column`, as far as it is known.
inline std::string describe(const Place& place) {
  std::string text = place.file;
  if (place.line > 0) text += ":" + std::to_string(place.line);
  if (place.line > 0 && place.column > 0) text += ":" + std::to_string(place.column);
  return text;
}

/// Unusable input, arguments or output. The program prints it and exits with 2.
struct InputError : std::runtime_error {
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  InputError(Place where, const std::string& cause)
      : std::runtime_error(cause), place(std::move(where)) {}

  Place place;
};

}  // namespace advocate
