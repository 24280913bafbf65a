// Making up terms and helpers. Parts are made in order, so that every compiler makes the same.
#pragma once

#include <memory>

#include "checker/rules/random.hpp"
#include "tests/unit/made_up/forms.hpp"

namespace advocate::made_up {

class PhraseMaker {
 public:
  PhraseMaker(Random& random, MadeUp& claim) : random_(random), claim_(claim) {}

  // From now on, terms may mention this.
  void offer(Sort sort, Phrase variable) { scope_.emplace_back(sort, std::move(variable)); }
  // The `def` of a helper that later terms may call.
  std::string helper();
  // `sign` is 1 as a conclusion, -1 as a hypothesis, and 0 where no quantifier can move out.
  Phrase formula(int depth, int sign);

 private:
  struct Binder {
    std::string name;
    std::size_t slot;
  };
  struct Helper {
    std::string head;
    Sort sort;
    std::vector<std::pair<Sort, Binder>> parameters;
    Phrase body;
    std::optional<Phrase> step;  // A recursion on its last parameter, for which `body` is at 0.
  };

  static Datum run(const Helper& helper, Scene& scene, const std::vector<Datum>& args);

  Phrase term(Sort sort, int depth);
  Phrase applied(Sort sort, int depth);
  Phrase call(const Helper& helper, int depth);
  Phrase matching(Sort sort, int depth);
  Phrase connected(int depth, int sign);
  Phrase quantified(int depth, int sign);
  Phrase overWindow(bool forall, int depth, int sign);
  Phrase overList(bool forall, int depth, int sign);
  Phrase throughAnother(bool forall, int depth);
  Phrase overAllIntegers(bool forall, int depth);
  Binder bind(Sort sort);
  [[nodiscard]] bool hasPlay() const { return claim_.family <= Family::path; }

  Random& random_;
  MadeUp& claim_;
  std::vector<std::pair<Sort, Phrase>> scope_;
  std::vector<std::shared_ptr<Helper>> helpers_;
};

Phrase mention(const std::string& name, std::size_t slot);

}  // namespace advocate::made_up
