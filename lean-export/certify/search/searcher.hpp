// Has Lean look for the proof of a theorem where it stands, by Search.lean. What it finds is only
// an attempt, until the kernel check has accepted its file.
#pragma once

#include "checker/engines/request.hpp"
#include "lean-export/certify/proof/proof_book.hpp"
#include "lean-export/read/lean_reader.hpp"

namespace advocate::lean {

struct SearchedProof {
  Attempt attempt;
  engines::Proof proof;  ///< Only its lemmas.
};

class Searcher {
 public:
  /// The folder of `--workspace`, which may be empty.
  explicit Searcher(std::string workspace) : named_(std::move(workspace)) {}
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;

  struct Task {
    const language::Theorem& theorem;
    std::vector<const Entry*> lemmas;  ///< In the order in which they were stated.
    std::vector<std::string> needed;   ///< The names of those that Z3 needed, and of the game's.
    const engines::Request& request;
  };
  /// Nothing, also if Lean is missing, fails or is stopped.
  std::optional<SearchedProof> search(const Task& task, const Stop& stop);

 private:
  nlohmann::json ask(const Task& task, const Stop& stop);

  std::string named_;
  Stop latest_;  ///< That of the search at hand, which the readers outlive.
  std::function<bool()> isWanted_ = [this] { return !latest_.cause(); };
  std::map<Project, LeanReader> readers_;
};

}  // namespace advocate::lean
