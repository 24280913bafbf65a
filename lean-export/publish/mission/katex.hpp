// Formulas within prose, in the notation that Prove2Me renders.
#pragma once

#include <string>
#include <string_view>

namespace advocate::lean {

/// Turns each plain formula, such as `⌈n/2⌉ ≤ k`, into KaTeX between dollar signs. What is between
/// dollar signs or backticks already stays as it is, and so does anything that may not be a
/// formula.
std::string withKatex(std::string_view prose);

}  // namespace advocate::lean
