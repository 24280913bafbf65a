// The files that one run writes. None of them may be a file that the run reads, or another of them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace advocate::cli {

/// Refusals throw `InputError`. The path `-` is standard output.
class Outputs {
 public:
  /// `inputs` are the files that the run is yet to read. Those that it has read are known.
  explicit Outputs(std::vector<std::string> inputs = {}) : inputs_(std::move(inputs)) {}

  /// Before the work: refuses a file that `option` could not write, or must not.
  void reserve(const std::string& path, const std::string& option = "-o");

  /// As `reserve`, but leaves it to `write` to refuse an input.
  void reserveName(const std::string& path, const std::string& option);

  /// As `reserve`, and refuses the files of a Lean project as well: Lean and Lake read some that we
  /// never open, and a broken file hides its imports.
  void reserveReport(const std::string& path);

  /// An input is refused, unless it holds these very bytes.
  void write(const std::string& path, std::string_view bytes) const;

 private:
  void refuseInput(const std::string& path) const;

  std::vector<std::string> inputs_;
  std::map<std::string, std::string> reserved_;  ///< The option behind each destination.
};

/// Writes a report that took work. If that fails, it says why, prints the report instead, and
/// returns false.
[[nodiscard]] bool writeOrPrint(const Outputs& outputs, const std::string& path,
                                std::string_view text);

}  // namespace advocate::cli
