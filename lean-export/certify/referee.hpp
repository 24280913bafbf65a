// The catalogue's statements about whole games, which no engine can decide. They, and any copy of
// them, are `proved` once Lean has accepted our proof for that very statement. Lean gets a text
// that is put together from the user's, and might come to mean something else. So the statement as
// it was read must also be ours, down to the last definition.
#pragma once

#include "checker/engines/verdict.hpp"
#include "lean-export/certify/kernel.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::lean {

inline constexpr std::string_view paperEngine = "paper";

/// Whether it is one of those of the catalogue, even if it has not been read.
bool isOfWholeGames(const language::Theorem& theorem);

class PaperReferee {
 public:
  /// The readers must outlive it. `workspace` may be empty.
  PaperReferee(Readers& readers, std::string workspace)
      : readers_(readers), kernel_(std::move(workspace)) {}

  /// Under the default rules. Nothing, unless Lean accepts a proof.
  std::optional<engines::Finding> decide(const language::Theorem& theorem, const Stop& stop);

 private:
  Readers& readers_;
  Kernel kernel_;
  std::optional<std::vector<language::Theorem>> stated_;
};

}  // namespace advocate::lean
