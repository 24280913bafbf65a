// The one rule for all that we write. A file is replaced only if we wrote it and it is unchanged,
// or if it is a trace, report or picture that `-o` names. `--force` overrides this, but never for a
// file that the run reads.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace advocate::cli {

Option forceOption(bool& force);

/// The files of one run. Refusals throw `InputError`. The path `-` is standard output.
class Outputs {
 public:
  /// `inputs` are the files that the run is yet to read. Those that it has read are known.
  explicit Outputs(bool force = false, std::vector<std::string> inputs = {})
      : force_(force), inputs_(std::move(inputs)) {}

  /// Before the work: refuses the file of `-o`, if it could not be written or must not. Lean text
  /// may be there already without a seal, which only `write` can tell.
  void reserveOut(const std::string& path, bool isLean = false);

  /// Before the work: refuses a file that `option` could not write, or that the run has already.
  void reserve(const std::string& path, const std::string& option);

  /// As `reserve`, but leaves it to `write` to refuse an input.
  void reserveName(const std::string& path, const std::string& option);

  /// The file has no seal, but other evidence shows that it is as we wrote it.
  void vouchFor(const std::string& path) { vouched_.insert(path); }

  /// Refuses unless these bytes may take the file's place. They always may if it holds them.
  void requireReplaceable(const std::string& path, std::string_view bytes) const;

  /// Seals a file of Lean text, and any SVG or SMT-LIB that `-o` does not name.
  void write(const std::string& path, std::string_view bytes) const;

  [[nodiscard]] bool isInput(const std::string& path) const { return !inputAt(path).empty(); }

 private:
  [[nodiscard]] std::string inputAt(const std::string& path) const;
  void refuseInput(const std::string& path) const;
  void refuseForeign(const std::string& path) const;
  [[nodiscard]] std::string withSeal(const std::string& path, std::string_view bytes) const;

  bool force_;
  std::vector<std::string> inputs_;
  std::map<std::string, std::string> reserved_;  ///< The option behind each destination.
  std::set<std::string> vouched_;
  std::string out_;
  bool outIsLean_ = false;
};

/// Writes a report that took work. If that fails, it says why, prints the report instead, and
/// returns false.
[[nodiscard]] bool writeOrPrint(const Outputs& outputs, const std::string& path,
                                std::string_view text);

}  // namespace advocate::cli
