// The part of the user's files that some statements need.
#pragma once

#include "lean-export/publish/mission/outline.hpp"

namespace advocate::lean {

/// Commands, with all those that they need.
class Slice {
 public:
  /// Adds these and what they need. If Prove2Me would refuse any of that, it adds nothing, and
  /// returns the place and the reason.
  std::optional<InputError> add(const Uses& uses);
  void merge(const Slice& other);
  /// Its commands in this file, and those of its others that they need.
  [[nodiscard]] Slice partFor(const FileOutline& file) const;

  [[nodiscard]] const Uses& uses() const { return uses_; }
  [[nodiscard]] bool has(const CommandRef& ref) const { return uses_.commands.contains(ref); }
  [[nodiscard]] bool touches(const FileOutline& file) const;

  /// The file's commands that are in the slice, within their namespaces and after their settings.
  [[nodiscard]] std::string textOf(const FileOutline& file) const;

 private:
  std::optional<InputError> addCommand(const CommandRef& ref);
  void addContextOf(const CommandRef& ref);
  [[nodiscard]] bool keepsSetting(const CommandOutline& command, bool isFollowed) const;
  [[nodiscard]] bool hasEmptied(const std::string& space, const FileOutline& file) const;

  Uses uses_;
};

/// The file, and the user's files that it imports directly or not, each after its own imports.
std::vector<const FileOutline*> filesBehind(const FileOutline& file);

}  // namespace advocate::lean
