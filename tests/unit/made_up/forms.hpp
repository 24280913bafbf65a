// The operators of made-up claims that evaluate all their arguments.
#pragma once

#include <string_view>

#include "tests/unit/made_up/made_up.hpp"

namespace advocate::made_up {

struct Form {
  Sort sort;
  std::string_view pattern;  // `$Z` is an argument of that sort.
  Datum (*apply)(Scene& scene, const std::vector<Datum>& args);
  std::string_view families = "wbpds";  // By their initials.
  int weight = 1;
};

const std::vector<Form>& allForms();

inline Datum number(Int value) { return {value}; }

}  // namespace advocate::made_up
