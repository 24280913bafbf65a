#include "checker/language/alike.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace advocate::language {
namespace {

// A pair of helpers or of types is assumed alike while it is compared, so recursion comes to an
// end.
class Comparison {
 public:
  bool alike(const Term& a, const Term& b) {
    return a.op == b.op && a.value == b.value && a.general == b.general &&
           (a.op != Op::builtin || a.builtin == b.builtin) && alike(a.type, b.type) &&
           (a.op == Op::variable ? twins_[a.variable.get()] == b.variable.get()
                                 : alike(a.variable, b.variable)) &&
           (a.op != Op::call || alike(*a.helper, *b.helper)) && alike(a.patterns, b.patterns) &&
           alike(a.args, b.args);
  }

 private:
  template <class Thing>
  bool alike(const std::vector<Thing>& a, const std::vector<Thing>& b) {
    return std::ranges::equal(a, b, [&](const Thing& x, const Thing& y) { return alike(x, y); });
  }

  bool alike(const TermPtr& a, const TermPtr& b) { return alike(*a, *b); }

  // Where they are bound.
  bool alike(const VariablePtr& a, const VariablePtr& b) {
    if (!a || !b) return a == b;
    twins_[a.get()] = b.get();
    return alike(a->type, b->type);
  }

  bool alike(const Pattern& a, const Pattern& b) {
    return a.shape == b.shape && a.value == b.value && alike(a.variable, b.variable) &&
           alike(a.parts, b.parts);
  }

  bool alike(const Constructor& a, const Constructor& b) { return alike(a.data, b.data); }

  bool alike(const Type& a, const Type& b) {
    if (a.kind != b.kind || !alike(a.parts, b.parts)) return false;
    if (a.kind == Kind::opaque) return a.named == b.named;
    return a.kind != Kind::data || !met_.emplace(a.declared.get(), b.declared.get()).second ||
           alike(a.declared->constructors, b.declared->constructors);
  }

  bool alike(const Helper& a, const Helper& b) {
    if (!met_.emplace(&a, &b).second) return true;
    Twins outer = std::exchange(twins_, {});
    const bool isAlike = alike(a.parameters, b.parameters) && alike(a.body, b.body);
    twins_ = std::move(outer);
    return isAlike;
  }

  using Twins = std::map<const Variable*, const Variable*>;

  Twins twins_;
  std::set<std::pair<const void*, const void*>> met_;
};

}  // namespace

bool areAlike(const Term& one, const Term& other) { return Comparison().alike(one, other); }

}  // namespace advocate::language
