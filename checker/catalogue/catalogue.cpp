#include "checker/catalogue/catalogue.hpp"

#include "checker/reader/reader.hpp"

namespace advocate {

std::vector<language::Theorem> catalogue() {
  std::vector<language::Theorem> theorems;
  for (const EmbeddedFile& file : catalogueFiles()) {
    std::ranges::move(reader::Reader().readText("catalogue/" + std::string(file.name), file.text),
                      std::back_inserter(theorems));
  }
  return theorems;
}

}  // namespace advocate
