#include "checker/catalogue/catalogue.hpp"

#include "checker/reader/reader.hpp"

namespace advocate {

std::vector<language::Theorem> catalogue() {
  std::vector<language::Theorem> theorems;
  for (const EmbeddedFile& file : catalogueFiles()) {
    for (language::Theorem& theorem :
         reader::Reader().readText("catalogue/" + std::string(file.name), file.text)) {
      theorems.push_back(std::move(theorem));
    }
  }
  return theorems;
}

}  // namespace advocate
