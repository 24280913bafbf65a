// Numbers for the functions that Z3 knows only by name. Two definitions get one number only if they
// are the same in every part, since theorems from different files may use one name for two things.
#pragma once

#include <map>
#include <set>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

class Symbols {
 public:
  /// A term as a function of its free variables.
  struct Shape {
    Int symbol;
    std::vector<VariablePtr> free;
  };

  Int named(const std::string& name);
  /// An operation has a number of its own at each type.
  Int named(std::string_view name, const Type& type);
  Int of(const Helper& helper);
  /// `within` is the helper that it is a part of, if any. The term is kept alive.
  const Shape& of(const TermPtr& term, const Helper* within);

  /// Whether its equation has exactly one solution on all values of its parameters' types. That of
  /// a well-founded recursion may have none, once the proofs among its parameters are erased.
  bool isStructural(const Helper& helper);

 private:
  struct Writer;

  std::map<std::string, Int> numbers_;
  std::map<const Helper*, Int> helpers_;
  std::map<TermPtr, Shape> shapes_;
  std::vector<const Helper*> open_;
  std::set<const Helper*> mutual_;
};

}  // namespace advocate::smt
