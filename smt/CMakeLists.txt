advocate_library(advocate_smt . -O1)
advocate_embed(advocate_smt inductionFiles sigma/induction *.lean)
target_link_libraries(advocate_smt PUBLIC advocate_reader PRIVATE PkgConfig::Z3)
