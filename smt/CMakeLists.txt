advocate_library(advocate_smt ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(advocate_smt PUBLIC advocate_engines PRIVATE PkgConfig::Z3)
