advocate_library(advocate_lean .)
advocate_embed(advocate_lean leanModuleFiles modules *.lean)
target_link_libraries(advocate_lean PUBLIC advocate_support PRIVATE nlohmann_json::nlohmann_json)
