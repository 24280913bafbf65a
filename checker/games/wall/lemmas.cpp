#include "checker/games/wall/lemmas.hpp"

#include "checker/support/embedded.hpp"

namespace advocate {

std::span<const EmbeddedFile> wallLemmaFiles();

std::string_view wall::invariantsText() { return wallLemmaFiles().front().text; }
std::string_view wall::rulesText() { return wallLemmaFiles().back().text; }

}  // namespace advocate
