// What Prove2Me has already, and what it asks of a request.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "lean-export/certify/submission.hpp"

namespace advocate::lean {

inline constexpr std::string_view noReturnOnProve2Me = "AngelDevil.wallTrace_never_returns";

inline constexpr std::size_t longestTitle = 200;  ///< In characters.

/// Whether Prove2Me has this module of the Angel and Devil game already.
bool isPublished(std::string_view module);

/// The text without its comments, spacing and theorems.
std::string definingWords(std::string_view text);

/// Whether the text has the defining words of this published module, or of our model of it.
bool isPublishedText(std::string_view module, std::string_view text);

/// `NAME` for `Definitions.Def_NAME`.
std::string definitionNameOf(std::string_view module);

bool isTitle(std::string_view text);
/// Whether JSON can hold the text, which takes UTF-8.
bool fitsInBody(const std::string& text);

/// Prove2Me names an environment by its commit of Mathlib, in full.
bool isRevision(std::string_view text);
/// The commit of Mathlib that this Lake project has pinned, if any.
std::optional<std::string> mathlibRevisionOf(const std::filesystem::path& project);

}  // namespace advocate::lean
