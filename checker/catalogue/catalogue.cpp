#include "checker/catalogue/catalogue.hpp"

#include "checker/reader/reader.hpp"

namespace advocate::claims {

std::vector<Theorem> catalogue() {
  std::vector<Theorem> theorems;
  for (const EmbeddedFile& file : catalogueFiles()) {
    for (Theorem& theorem : Reader().readText("catalogue/" + std::string(file.name), file.text)) {
      theorems.push_back(std::move(theorem));
    }
  }
  return theorems;
}

}  // namespace advocate::claims
