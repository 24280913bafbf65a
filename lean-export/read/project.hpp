// Where a Lean file's imports come from, and which Lean reads it.
#pragma once

#include <map>
#include <set>
#include <variant>

#include "checker/reader/reader.hpp"
#include "lean-export/run/toolchain.hpp"

namespace advocate::lean {

struct Project {
  /// The folder of `--workspace`, or else the nearest Lake project above the file, if any.
  std::filesystem::path folder;
  bool isNamed = false;  ///< By `--workspace`, and then the only source of the games' modules.
  /// The folders above the file, nearest first. Within a Lake project they go from its top down.
  std::vector<std::filesystem::path> above;

  friend bool operator<(const Project& a, const Project& b) {
    return std::tie(a.folder, a.above) < std::tie(b.folder, b.above);
  }
};

/// Either may be empty. A text that is no file, such as the catalogue's, has no folders above it.
Project projectOf(const std::string& file, const std::string& workspace);

/// Of the file that the theorem was read from.
Project projectOf(const language::Theorem& theorem, const std::string& workspace);

/// Finds the Lean and the libraries once for each project.
class Toolchains {
 public:
  explicit Toolchains(Stop stop) : stop_(std::move(stop)) {}

  /// A Lake project that is not set up is taken as a bare folder, with a warning. Throws
  /// `Unavailable`, or `Stopped`.
  Toolchain of(const Project& project);

  /// A toolchain for its folders alone, where possible without running anything.
  Toolchain foldersOf(const Project& project);

  /// A built-in reader that takes each import from where Lean would.
  reader::Reader readerFor(const Project& project, const Stop& stop);

  /// Whether Lean has had the stand-in for Mathlib because this project is not set up.
  [[nodiscard]] bool stoodInFor(const Project& project) const {
    return stoodIn_.contains(project.folder);
  }

  [[nodiscard]] const std::vector<language::Warning>& warnings() const { return warnings_; }

  /// A sentence for each `lean-toolchain` that names another release than the one that was used,
  /// and for each package that is at another commit than its manifest's.
  [[nodiscard]] const std::set<std::string>& unmetPins() const { return unmetPins_; }

 private:
  Toolchain find(const Project& project);
  void notePin(const Project& project, const Installation& lean);

  Stop stop_;
  std::map<std::filesystem::path, std::variant<Toolchain, Unavailable>> found_;
  std::vector<language::Warning> warnings_;
  std::set<std::string> unmetPins_;
  std::set<std::filesystem::path> stoodIn_;
};

}  // namespace advocate::lean
