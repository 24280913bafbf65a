advocate_library(advocate_rules rules)
target_compile_features(advocate_rules PUBLIC cxx_std_20)

advocate_library(advocate_support support)
target_link_libraries(advocate_support PUBLIC advocate_rules fmt::fmt Threads::Threads)

advocate_library(advocate_engines language reader circuit games engines catalogue)
advocate_embed(advocate_engines catalogueFiles catalogue *.lean)
target_link_libraries(advocate_engines PUBLIC advocate_support)
