advocate_library(advocate_rules rules)
target_compile_features(advocate_rules PUBLIC cxx_std_20)

advocate_library(advocate_support support)
target_link_libraries(advocate_support PUBLIC advocate_rules fmt::fmt Threads::Threads)

advocate_library(advocate_claims claims)
target_link_libraries(advocate_claims PUBLIC advocate_support)
advocate_embed(advocate_claims catalogueFiles claims/catalogue *.lean)

advocate_library(advocate_engines engines)
target_link_libraries(advocate_engines PUBLIC advocate_claims)
