advocate_library(advocate_smt ${CMAKE_CURRENT_SOURCE_DIR})
advocate_embed(advocate_smt inductionFiles sigma/induction *.lean)
target_link_libraries(advocate_smt PUBLIC advocate_engines PRIVATE PkgConfig::Z3)
