// Whether a relation leads from one value to another, by breadth-first search. A relation is often
// asked about every pair of a set, so what has been seen of its graph is kept for the region.
#pragma once

#include <functional>
#include <map>

#include "checker/interpreter/state.hpp"

namespace advocate::interpreter {

class Paths {
 public:
  /// `successors` is a closure, and `apply` gives its finset for a value.
  Word reaches(State& state, Word successors, const std::function<Word(Word)>& apply, Word start,
               Word goal, bool needsStep);
  void forget() { graphs_.clear(); }

 private:
  struct Graph {
    Word successors;
    std::map<Word, std::size_t, Before> indices;
    std::vector<Word> nodes;
    std::vector<std::optional<std::vector<std::size_t>>> edges;
  };

  std::shared_ptr<Graph> graphOf(State& state, Word successors);

  std::vector<std::shared_ptr<Graph>> graphs_;
};

}  // namespace advocate::interpreter
