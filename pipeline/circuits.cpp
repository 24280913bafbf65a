#include "pipeline/circuits.hpp"

namespace advocate::pipeline {

using namespace engines;

void Engines::makeRoom() {
  if (heldMemory() > memoryLimit() / 4) search = {};
}

BoundedCheck::BoundedCheck(Engines& all, const Claim& claim, const Request& request,
                           const Stop& stop)
    : instead_([&, stop] { return all.z3.begin(claim, request, stop); }) {
  if (request.engine == all.random.name()) {
    turns_ = all.random.begin(claim, request, stop);
  } else if (request.engine == all.search.name() || (request.engine == "auto" && claim.player())) {
    turns_ = all.search.begin(claim, request, stop, request.engine == "auto");
  } else {
    turns_ = instead_();
  }
}

Finding BoundedCheck::until(const Stop& turn) {
  if (std::optional<Finding> finding = turns_(turn)) return *std::move(finding);
  turns_ = instead_();
  return turns_(turn).value();
}

}  // namespace advocate::pipeline
