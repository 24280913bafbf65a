// Finding the files below a folder.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checker/support/error.hpp"

namespace advocate {

struct FoundFiles {
  std::vector<std::string> files;  ///< In order.
  std::vector<InputError> errors;  ///< For each link or folder that could not be followed.
};

/// The files whose names are `wanted`. Links are followed, and no folder is entered twice. Hidden
/// names are passed over: folders such as `.lake` hold other people's files.
FoundFiles filesBelow(const std::string& folder,
                      const std::function<bool(const std::string& name)>& wanted);

}  // namespace advocate
