// Judging the product's finding on a made-up claim by trying every instance.
#pragma once

#include "checker/engines/verdict.hpp"
#include "tests/unit/made_up/made_up.hpp"

namespace advocate::made_up {

// What is wrong with the finding, or nothing. `read` gives only the names of an example's values.
std::string faultOf(const MadeUp& claim, const language::Claim& read,
                    const engines::Finding& finding);

}  // namespace advocate::made_up
